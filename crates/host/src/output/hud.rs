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

#[derive(Component, Default)]
pub(crate) struct Hud {
    pub(super) sidebar: Sidebar,
    bars: HashMap<&'static str, Bar<Styled>>,
    /// Ticks left, and the progress lost in each.
    effect_bar: Option<(u32, f32)>,
    action_bar: Option<(Styled, u32)>,
    tab_list: (Styled, Styled),
    experience: (i32, f32),
}

pub(super) fn with(world: &mut World, entity: Entity, change: impl FnOnce(&mut Hud, &mut Client)) {
    let Some(mut hud) = world
        .get_mut::<Hud>(entity)
        .map(|mut it| std::mem::take(&mut *it))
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

pub(crate) fn age(mut clients: Query<(&mut Hud, &mut Client)>) {
    for (mut hud, mut client) in &mut clients {
        if let Some((text, ticks)) = hud
            .action_bar
            .take()
            .filter(|(_, ticks)| *ticks > ACTION_BAR_TICKS)
        {
            if (ticks - 1).is_multiple_of(ACTION_BAR_TICKS) {
                client.send_action_bar_message(text.to_text());
            }
            hud.action_bar = Some((text, ticks - 1));
        }
        if let Some((ticks, loss)) = hud.effect_bar.take() {
            let bar = hud.bars.get(EFFECT_BAR).filter(|_| ticks > 0);
            let bar = bar.map(|bar| Bar {
                progress: (bar.progress - loss).max(0.0),
                ..bar.clone()
            });
            hud.set_bar(&mut client, EFFECT_BAR, bar.as_ref());
            hud.effect_bar = ticks.checked_sub(1).map(|ticks| (ticks, loss));
        }
    }
}

impl Hud {
    pub(super) fn set_action_bar(&mut self, client: &mut Client, text: &Styled, ticks: u32) {
        client.send_action_bar_message(text.to_text());
        self.action_bar = Some((text.clone(), ticks));
    }

    pub(super) fn set_effect_bar(
        &mut self,
        client: &mut Client,
        bar: &Bar<Styled>,
        ticks: u32,
        drains: bool,
    ) {
        self.set_bar(client, EFFECT_BAR, Some(bar));
        self.effect_bar = Some((
            ticks,
            if drains {
                bar.progress / ticks as f32
            } else {
                0.0
            },
        ));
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
                let (title, health, (color, division)) =
                    (bar.text.to_text().into(), bar.progress, style(bar));
                send(BossBarAction::Add {
                    title,
                    health,
                    color,
                    division,
                    flags: Default::default(),
                });
            }
        }
    }

    pub(super) fn set_experience(&mut self, client: &mut Client, level: i32, bar: f32) {
        if std::mem::replace(&mut self.experience, (level, bar)) != (level, bar) {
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
        if (header, footer) != (&self.tab_list.0, &self.tab_list.1) {
            self.tab_list = (header.clone(), footer.clone());
            let (header, footer) = (header.to_text().into(), footer.to_text().into());
            client.write_packet(&PlayerListHeaderS2c { header, footer });
        }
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
