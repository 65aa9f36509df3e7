//! What happens without a command: a reminder on joining, and automatic rank-ups.

use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};

use super::climb;
use super::config::Ladder;
use super::progress::RANK;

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
        notice("rankup.ready")
            .with("rank", &rank.card.name)
            .send(world, player);
    }
}

/// Takes a player up every automatic rank whose requirements they meet.
pub(super) fn promote(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let ladder = world.config::<Ladder>();
    if ladder.ranks.iter().any(|rank| rank.is_automatic) && !saving::is_stalled(world) {
        _ = climb::climb_while(world, player, &ladder, |rank| rank.is_automatic);
    }
}
