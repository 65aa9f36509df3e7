//! Players, and what is known about them.
//!
//! - [`presence`] is where an online player is.
//! - [`player`] is the handle to a profile, and the list of those who are here.
//! - [`events`] are the things that happen to players, and [`teleport`] moves one.
//! - `lineage` says which chain of tokens caused what is happening now.
//! - [`changes`] tells modules when a number that they watch is written.
//! - `names` keeps each variable's name once.
//! - [`holder`] has the variables, which are all that is stored about a player or the server.
//! - [`perks`] are what a player's upgrades do to their digging.
//! - `progress` lists the variables that a reset deletes.
//! - [`base_world`], [`bound_blocks`] and [`rooms`] are the places that modules know about.

pub mod base_world;
pub mod bound_blocks;
pub mod changes;
pub mod events;
pub mod holder;
pub(crate) mod lineage;
pub(crate) mod names;
pub mod perks;
pub mod player;
pub mod presence;
pub(crate) mod progress;
pub mod rooms;
mod teleport;

use bevy_app::{App, Plugin};

pub use self::teleport::teleport;

pub(crate) struct StatePlugin;

impl Plugin for StatePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<player::Roster>()
            .init_resource::<lineage::CurrentCause>()
            .init_resource::<changes::Changes>()
            .init_resource::<names::Names>()
            .init_resource::<holder::SharedHolders>()
            .init_resource::<progress::Progress>()
            .init_resource::<bound_blocks::BoundBlocks>();
    }
}
