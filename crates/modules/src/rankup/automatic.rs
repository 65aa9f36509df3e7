//! What happens without a command: reminders that a rank is ready, and automatic rank-ups.

use bevy_ecs::component::Component;
use rungstone_core::model::minecraft::{Sound, SoundCategory};
use rungstone_core::prelude::*;
use rungstone_core::runtime::game_rules::GameRules;
use rungstone_core::saving;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};
use rungstone_core::view::effect::{Effect, SoundEffect};
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

use super::config::Ladder;
use super::progress::{PRESTIGE, RANK};
use super::{climb, prestige};

const CHIME: SoundEffect = SoundEffect {
    sound: Sound::BlockNoteBlockChime,
    volume: 1.0,
    pitch: 1.5,
    category: SoundCategory::Master,
};

/// Where a player stood when they were last told that they could go on.
#[derive(Component, PartialEq)]
struct Told {
    height: usize,
    prestige: i64,
}

impl Told {
    fn now(world: &World, player: Player, ladder: &Ladder) -> Self {
        Self {
            height: climb::height(world, player, ladder).unwrap_or(0),
            prestige: player.count(world, PRESTIGE),
        }
    }
}

/// Tells a player who joins that they can rank up, or that their rank has gone from the file.
pub(super) fn remind(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let ladder = world.config::<Ladder>();
    if let Err(refusal) = climb::height(world, player, &ladder) {
        let name = player.name(world);
        let rank = player.text(world, RANK).unwrap_or_default();
        tracing::warn!("{name} has the rank `{rank}`, which ranks.yml lacks; use /rankupadmin set");
        refusal.send(world, player);
    } else if let Ok((rank, _)) = climb::check(world, player, &ladder)
        && ladder.notify_on_login
        && !rank.is_automatic
    {
        tell_once(
            world,
            player,
            &ladder,
            notice("rankup.ready").with("rank", &rank.card.name),
        );
    }
}

/// Tells a player as soon as they can rank up, or take prestige.
pub(super) fn announce(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let ladder = world.config::<Ladder>();
    let was_told = world.get(player.entity()) == Some(&Told::now(world, player, &ladder));
    if was_told || !world.config::<GameRules>().announces_ready_ranks {
        return;
    }
    // Measuring is quicker than a check, which words its refusal.
    let is_near = |rank| climb::mean_share(&climb::measure(world, player, &ladder, rank)) >= 1.0;
    let news = match climb::next(world, player, &ladder) {
        Ok(rank)
            if is_near(rank)
                && !rank.is_automatic
                && climb::check(world, player, &ladder).is_ok() =>
        {
            notice("rankup.ready").with("rank", &rank.card.name)
        }
        Err(_) if prestige::check(world, player, &ladder).is_ok() => {
            notice("rankup.prestige.ready")
        }
        _ => return,
    };
    tell_once(world, player, &ladder, news);
    outbox::send(world, player, Output::Effect(Effect::Sound(CHIME)));
}

fn tell_once(world: &mut World, player: Player, ladder: &Ladder, news: Notice) {
    player.insert(world, Told::now(world, player, ladder));
    news.send(world, player);
}

/// Takes a player up every automatic rank whose requirements they meet.
pub(super) fn promote(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let ladder = world.config::<Ladder>();
    if ladder.ranks.iter().any(|rank| rank.is_automatic) && !saving::is_stalled(world) {
        _ = climb::climb_while(world, player, &ladder, |rank| rank.is_automatic);
    }
}
