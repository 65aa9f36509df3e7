//! Keeping a player from speaking.

use rungstone_core::model::duration;
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;

/// The player variable that says when a mute ends.
pub(super) const MUTE_ENDS: &str = "chat.mute-ends";
pub(super) const NEVER: i64 = i64::MAX;

/// Refuses a player who is muted.
pub(super) fn check(world: &World, player: Player) -> Outcome {
    let ends = player.count(world, MUTE_ENDS);
    if ends == NEVER {
        return Err(notice("chat.mute.told"));
    }
    let left = clock::now(world).until(Timestamp(ends));
    if left.is_zero() {
        return Ok(());
    }
    Err(notice("chat.mute.told-timed").with("time", duration::show_left(left)))
}
