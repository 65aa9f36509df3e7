//! Who sees whom. Valence sends every move of every entity to everyone in view, 20 times a second.
//! Here moves go out in every second tick as in the game, and less often from afar. In a crowd a
//! player is shown only the nearest. Each packet is encoded once, for all who get it.
//!
//! - `index` finds what is near a place.
//! - `bodies` has each player and mob, with this tick's packets about it.
//! - `sight` chooses the bodies that one client is shown, and `delivery` writes their packets to it.

mod bodies;
mod delivery;
pub(crate) mod index;
pub(crate) mod sight;

use valence::prelude::*;

pub use self::bodies::TrackedLayer;
pub(crate) use self::bodies::{Bodies, tell_watchers};

/// Runs after Valence has spawned the entities of its own layers, and before it forgets what has
/// changed in this tick.
pub(crate) fn systems() -> valence::ecs::schedule::SystemConfigs {
    (bodies::gather, delivery::deliver).chain()
}
