//! What stays on a player's screen: boss bars, the action bar, the experience bar, the sidebar and
//! the tab list.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use rungstone_core::text::Styled;
use rungstone_core::view::effect::{Bar, BarColour, BarOverlay};
use valence::prelude::*;
use valence::protocol::WritePacket;
use valence::protocol::packets::play::boss_bar_s2c::{
    BossBarAction, BossBarColor, BossBarDivision,
};
use valence::protocol::packets::play::{BossBarS2c, ExperienceBarUpdateS2c, PlayerListHeaderS2c};

use super::sidebar::Sidebar;

/// The bar of effect blocks. A new one replaces the last.
const EFFECT_BAR: &str = "effect";
/// The client starts to fade the action bar after this long.
const ACTION_BAR_TICKS: u32 = 40;

/// What a client's screen shows now, so that only changes are sent.
#[derive(Component, Default)]
pub(crate) struct Hud {
    pub(super) sidebar: Sidebar,
    bars: HashMap<&'static str, Bar<Styled>>,
    effect_bar: Option<BarTimer>,
    /// The text, and the ticks for which it stays.
    action_bar: Option<(Styled, u32)>,
    tab_header: Styled,
    tab_footer: Styled,
    /// The level, and the progress towards the next.
    experience: (i32, f32),
}

/// Counts down to the removal of the effect bar.
struct BarTimer {
    ticks_left: u32,
    loss_per_tick: f32,
}

/// Calls `change` with a client's `Hud` and its connection.
pub(super) fn with(world: &mut World, entity: Entity, change: impl FnOnce(&mut Hud, &mut Client)) {
    let Some(mut hud) = world
        .get_mut::<Hud>(entity)
        .map(|mut hud| std::mem::take(&mut *hud))
    else {
        return;
    };
    if let Some(mut client) = world.get_mut::<Client>(entity) {
        change(&mut hud, &mut client);
    }
    if let Some(mut kept) = world.get_mut::<Hud>(entity) {
        *kept = hud;
    }
}

/// Runs the timers of action bars and effect bars.
pub(crate) fn count_down(mut clients: Query<(&mut Hud, &mut Client)>) {
    for (mut hud, mut client) in &mut clients {
        hud.count_down_action_bar(&mut client);
        hud.count_down_effect_bar(&mut client);
    }
}

impl Hud {
    pub(super) fn set_action_bar(&mut self, client: &mut Client, text: &Styled, ticks: u32) {
        client.send_action_bar_message(text.to_text());
        self.action_bar = Some((text.clone(), ticks));
    }

    /// Sends the action bar again before the client would fade it.
    fn count_down_action_bar(&mut self, client: &mut Client) {
        let Some((text, ticks)) = self.action_bar.take() else {
            return;
        };
        if ticks <= ACTION_BAR_TICKS {
            return;
        }
        if (ticks - 1).is_multiple_of(ACTION_BAR_TICKS) {
            client.send_action_bar_message(text.to_text());
        }
        self.action_bar = Some((text, ticks - 1));
    }

    pub(super) fn set_effect_bar(
        &mut self,
        client: &mut Client,
        bar: &Bar<Styled>,
        ticks: u32,
        drains: bool,
    ) {
        self.set_bar(client, EFFECT_BAR, Some(bar));
        let loss_per_tick = if drains {
            bar.progress / ticks as f32
        } else {
            0.0
        };
        self.effect_bar = Some(BarTimer {
            ticks_left: ticks,
            loss_per_tick,
        });
    }

    fn count_down_effect_bar(&mut self, client: &mut Client) {
        let Some(mut timer) = self.effect_bar.take() else {
            return;
        };
        if timer.ticks_left == 0 {
            self.set_bar(client, EFFECT_BAR, None);
            return;
        }

        let drained = self.bars.get(EFFECT_BAR).map(|bar| Bar {
            progress: (bar.progress - timer.loss_per_tick).max(0.0),
            ..bar.clone()
        });
        self.set_bar(client, EFFECT_BAR, drained.as_ref());
        timer.ticks_left -= 1;
        self.effect_bar = Some(timer);
    }

    pub(super) fn set_bar(
        &mut self,
        client: &mut Client,
        name: &'static str,
        bar: Option<&Bar<Styled>>,
    ) {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        let id = Uuid::from_u64_pair(0, hasher.finish());
        let mut send = |action| client.write_packet(&BossBarS2c { id, action });
        let before = match bar {
            Some(bar) => self.bars.insert(name, bar.clone()),
            None => self.bars.remove(name),
        };
        match (before, bar) {
            (None, None) => {}
            (Some(_), None) => send(BossBarAction::Remove),
            (Some(before), Some(bar)) if style(&before) == style(bar) => {
                if before.text != bar.text {
                    send(BossBarAction::UpdateTitle(bar.text.to_text().into()));
                }
                if before.progress != bar.progress {
                    send(BossBarAction::UpdateHealth(bar.progress));
                }
            }
            (_, Some(bar)) => {
                let (color, division) = style(bar);
                send(BossBarAction::Add {
                    title: bar.text.to_text().into(),
                    health: bar.progress,
                    color,
                    division,
                    flags: Default::default(),
                });
            }
        }
    }

    pub(super) fn set_experience(&mut self, client: &mut Client, level: i32, bar: f32) {
        let before = std::mem::replace(&mut self.experience, (level, bar));
        if before != (level, bar) {
            client.write_packet(&ExperienceBarUpdateS2c {
                bar,
                level: level.into(),
                total_xp: 0.into(),
            });
        }
    }

    pub(super) fn resend_experience(&mut self, client: &mut Client) {
        let (level, bar) = std::mem::take(&mut self.experience);
        self.set_experience(client, level, bar);
    }

    pub(super) fn set_tab_list(&mut self, client: &mut Client, header: &Styled, footer: &Styled) {
        if *header == self.tab_header && *footer == self.tab_footer {
            return;
        }
        self.tab_header = header.clone();
        self.tab_footer = footer.clone();
        client.write_packet(&PlayerListHeaderS2c {
            header: header.to_text().into(),
            footer: footer.to_text().into(),
        });
    }
}

fn style(bar: &Bar<Styled>) -> (BossBarColor, BossBarDivision) {
    let colour = match bar.colour {
        BarColour::Pink => BossBarColor::Pink,
        BarColour::Blue => BossBarColor::Blue,
        BarColour::Red => BossBarColor::Red,
        BarColour::Green => BossBarColor::Green,
        BarColour::Yellow => BossBarColor::Yellow,
        BarColour::Purple => BossBarColor::Purple,
        BarColour::White => BossBarColor::White,
    };
    let division = match bar.overlay {
        BarOverlay::Smooth => BossBarDivision::NoDivision,
        BarOverlay::Six => BossBarDivision::SixNotches,
        BarOverlay::Ten => BossBarDivision::TenNotches,
        BarOverlay::Twelve => BossBarDivision::TwelveNotches,
        BarOverlay::Twenty => BossBarDivision::TwentyNotches,
    };
    (colour, division)
}
