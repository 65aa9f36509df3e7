//! Turns back a move that the game's own client could not have made. Each rule counts packets or
//! allows a burst, so a player who lags is never mistaken for one who cheats.
//!
//! - `surroundings` looks at the blocks around a move.
//! - `flight` works out how high a player can be.
//! - `checks` gives the verdict on a move, and acts on it.

mod checks;
mod flight;
mod surroundings;

use rungstone_core::Extend;
use rungstone_host::MoveCheck;
use valence::prelude::*;

pub(crate) struct MovementPlugin;

impl Plugin for MovementPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(MoveCheck(checks::check))
            .on(checks::start_again);
    }
}
