//! The variables that are stored for each player.

use std::time::Duration;

use rungstone_core::commands::args;
use rungstone_core::model::duration;
use rungstone_core::prelude::*;

pub(super) const MILLIS_PLAYED: &str = "playtime.millis";
/// How many rewards the player has ever claimed. A reset leaves it.
pub(super) const TOTAL_CLAIMS: &str = "playtime.rewards";
/// Followed by the id of a reward that the player has claimed.
pub(super) const CLAIMED_PREFIX: &str = "playtime.claimed.";

pub(super) fn played(world: &World, player: Player) -> Duration {
    duration::from_millis(player.count(world, MILLIS_PLAYED))
}

pub(super) fn counters(_: &World) -> Vec<String> {
    args::words(&[MILLIS_PLAYED, TOTAL_CLAIMS])
}
