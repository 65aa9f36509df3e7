//! The tick checkpoint. At most one is on its way to the store, and what changes meanwhile joins
//! the next.
//!
//! - `queue` has the checkpoint being drafted, the one in flight, and who waits for each.
//! - `audit_trail` records movements of value, and `wipes` deletes variables from every player.
//! - `lookups` reads from the store.
//! - [`profiles`] brings stored profiles into the world.
//! - [`away`] keeps what a player would have been told had they been online.
//! - [`inbox`] carries changes to players who are not held here.
//! - [`login`] turns a connection into a player.
//! - `network` follows the other servers on the database.
//! - `starting` connects the store, and `stopping` saves for the last time.
//! - `submit` ends a tick by sending its checkpoint, and `receive` begins one with the replies.

mod audit_trail;
pub mod away;
pub mod inbox;
pub mod login;
mod lookups;
mod network;
pub mod profiles;
mod queue;
mod receive;
mod starting;
mod stopping;
mod submit;
mod wipes;

use bevy_app::{App, Plugin};
pub use rungstone_store::contract::*;

pub use self::audit_trail::{audit, audit_uuid};
pub(crate) use self::lookups::has_room_for_lookups;
pub use self::lookups::{ask, peek};
pub use self::network::{is_leader, peers, refuse_unless_alone};
pub(crate) use self::queue::{Saving, awaited, status, store_state};
pub use self::queue::{
    StopOutcome, StoreState, is_idle, is_stalled, is_stopping, refuse_if_stalled, save_soon,
    server_id, write_blocks,
};
pub(crate) use self::receive::receive;
pub use self::starting::{StoredBlocks, attach};
pub use self::stopping::{stop, stop_outcome};
pub(crate) use self::submit::submit;
pub use self::wipes::{purge, wipe};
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
