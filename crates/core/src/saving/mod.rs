//! The tick checkpoint. At most one is on its way to the store, and what changes meanwhile joins
//! the next.
//!
//! - `queue` has the checkpoint being drafted, the one in flight, and who waits for each.
//! - [`profiles`] brings stored profiles into the world.
//! - [`away`] keeps what a player would have been told had they been online.
//! - `inbox` carries changes to players who are not held here.
//! - [`login`] turns a connection into a player.
//! - `network` follows the other servers on the database.
//! - `submit` ends a tick by sending its checkpoint, and `receive` begins one with the replies.

pub mod away;
pub(crate) mod inbox;
pub mod login;
mod network;
pub mod profiles;
mod queue;
mod receive;
mod submit;

use bevy_app::{App, Plugin};
pub use rungstone_store::contract::*;

pub use self::network::{is_leader, peers, refuse_unless_alone};
pub use self::queue::*;
pub(crate) use self::receive::receive;
pub(crate) use self::submit::submit;
use crate::runtime::events::listen;
use crate::view::outbox::Outbox;

pub(crate) struct SavingPlugin;

impl Plugin for SavingPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Saving>()
            .init_resource::<profiles::ProfileParts>()
            .init_resource::<inbox::Handlers>()
            .init_resource::<login::Logins>();
        let world = &mut app.world;
        world.resource_mut::<Outbox>().keep_if_away = Some(away::keep_if_away);
        inbox::register::<login::Eviction>(world);
        listen(world, inbox::retry_after_reload);
    }
}
