//! The variables that are stored for each player.

use rungstone_core::commands::args;
use rungstone_core::prelude::*;

/// The id of the player's rank. It is not set before their first.
pub(super) const RANK: &str = "rankup.rank";
/// The player's prestige level, which staff can set.
pub(super) const PRESTIGE: &str = "rankup.prestige";
/// How many times the player has ever ranked up.
pub(super) const RANKS_CLIMBED: &str = "rankup.ranks";
/// How many times the player has ever taken prestige.
pub(super) const PRESTIGES_TAKEN: &str = "rankup.prestiges";

/// Set once the player has reached a rank, so that its first reward is paid only once. It holds
/// their playtime then, in milliseconds, or 1 if that is not known.
pub(super) fn reached(rank_id: &str) -> String {
    format!("rankup.first.{rank_id}")
}

pub(super) fn counters(_: &World) -> Vec<String> {
    args::words(&[RANKS_CLIMBED, PRESTIGES_TAKEN, PRESTIGE])
}
