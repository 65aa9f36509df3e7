//! Animals that wander, and can be hunted. They are not saved: regions restock themselves.
//!
//! - `mob` is what the server knows of each, and `cries` has their sounds.
//! - `wandering` moves them, `spawning` makes them, and `combat` hurts them.

mod combat;
mod cries;
mod mob;
mod spawning;
mod wandering;

use rungstone_core::Extend;
use valence::prelude::{App, Plugin};

pub(crate) use self::combat::hurt;
pub(crate) use self::mob::{MAX_MOBS, all};
pub(crate) use self::spawning::summon;

pub(crate) struct MobsPlugin;

impl Plugin for MobsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<mob::Mobs>()
            .on(spawning::restock)
            .on(wandering::wander)
            .on(combat::attack);
    }
}
