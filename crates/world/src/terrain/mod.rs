//! The blocks: a base world that is only read, and the changes that are stored with each
//! checkpoint.
//!
//! - `base` is where chunks come from, and `change` is a block that differs from it.
//! - `state` holds both, and says what block is at a place.
//! - `editing` changes blocks, and `storage` reads and stores the changes.
//! - `chunks` loads and unloads chunks, and `streaming` sends them to clients.
//! - `footing` keeps a player from falling through a chunk that they have not been sent.

mod base;
mod change;
mod chunks;
mod editing;
mod footing;
mod state;
mod storage;
mod streaming;

use rungstone_core::Extend;
use rungstone_core::runtime::profiler::measured;
use rungstone_core::state::bound_blocks::BlockLookup;
pub(crate) use rungstone_host::HEIGHTS;
use valence::client::{FlushPacketsSet, UpdateClientsSet};
use valence::layer::UpdateLayersPreClientSet;
use valence::prelude::*;

pub(crate) use self::base::STARTER;
pub(crate) use self::change::Change;
pub(crate) use self::chunks::load_now;
pub(crate) use self::editing::{BlockListener, BlockUpdate, restate, set};
pub(crate) use self::footing::is_awaiting_ground;
pub(crate) use self::state::{base_name, base_spawn, block, change, is_placed, key, layer};
pub(crate) use self::storage::open;
pub(crate) use self::streaming::SentChunks;

pub(crate) struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        let load = measured(
            "chunks",
            (chunks::take_in_arrivals, footing::send_ground).chain(),
        );
        let stream = measured("chunks", streaming::stream);
        app.insert_resource(BlockLookup(|world, _, position| block(world, position)))
            .on(storage::save)
            .on(chunks::unload)
            .on(footing::hold)
            .add_systems(PostUpdate, load.before(UpdateLayersPreClientSet))
            .add_systems(
                PostUpdate,
                stream.after(UpdateClientsSet).before(FlushPacketsSet),
            );
    }
}
