//! Shows players the world around them. A world's gameplay calls these, and writes no packets.
//!
//! - `chunk_data` encodes a chunk's blocks and its light.
//! - `chunks` sends chunks to a client, and takes them away.
//! - `viewer` is one client.
//! - `block_changes`, `effects` and `items` each gather one kind of thing during a tick.
//! - `delivery` writes those to each client.
//! - `broadcast` shows the rarer changes, through Valence's layers.
//! - `predictions` tells a client when to stop drawing its own guess at a block.
//! - `sign_editor` lets a player write on a sign.

pub(crate) mod block_changes;
pub(crate) mod broadcast;
pub(crate) mod chunk_data;
pub(crate) mod chunks;
mod delivery;
pub(crate) mod effects;
pub(crate) mod items;
pub(crate) mod predictions;
pub(crate) mod sign_editor;
pub(crate) mod viewer;

use rungstone_core::runtime::profiler::measured;
use valence::client::UpdateClientsSet;
use valence::prelude::*;

/// Sends what a world shows. `Items` has its dropped items.
pub fn add_scene<Items: items::ItemSource>(app: &mut App) {
    let send = measured("scene", delivery::deliver::<Items>);
    // A sign's words go through Valence's layers, and must follow the sign.
    app.init_resource::<block_changes::BlockChanges>()
        .init_resource::<crate::output::nearby::NearbyPackets>()
        .init_resource::<items::ItemChanges>()
        .add_systems(PostUpdate, send.before(UpdateClientsSet));
}
