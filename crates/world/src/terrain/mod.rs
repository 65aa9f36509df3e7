//! The blocks. They lie in three layers: a base world that is only read, the changes that are
//! stored with each checkpoint, and the rock of mines, which is never stored.
//!
//! - `worker` is a thread that does jobs for the tick.
//! - `base` is where chunks come from, `change` is a block that differs from it, and `fill` is the
//!   rock of one mine.
//! - `state` holds all three, and says what block is at a place. `light_queue` is the part of it
//!   that says whose light is out of date.
//! - `listeners` tells the rules of play what has changed.
//! - `chunks` loads and unloads chunks, and `lighting` has their light worked out.
//! - `editing` changes blocks, and `refilling` changes a mine's.
//! - `streaming` sends chunks and light to clients.
//! - `personal` shows each player their own crops.
//! - `footing` keeps a player from falling through a chunk that they have not been sent.
//! - `storage` opens the terrain with its stored changes, and stores new ones.

mod base;
mod change;
mod chunks;
mod editing;
mod fill;
mod footing;
mod light_queue;
mod lighting;
mod listeners;
mod personal;
mod refilling;
mod state;
mod storage;
mod streaming;
mod worker;

use rungstone_core::Extend;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::runtime::profiler::measured;
use rungstone_core::state::bound_blocks::BlockLookup;
pub(crate) use rungstone_map::chunk::HEIGHTS;
use valence::client::{FlushPacketsSet, UpdateClientsSet};
use valence::layer::UpdateLayersPreClientSet;
use valence::prelude::*;

pub(crate) use self::base::{BaseSettings, Light, is_missing};
pub(crate) use self::change::Change;
pub(crate) use self::chunks::load_now;
pub(crate) use self::editing::{Edit, grow, in_passing, restate, set, set_in_chunk, set_with_data};
pub(crate) use self::fill::{Fill, Mix};
pub(crate) use self::footing::is_awaiting_ground;
pub(crate) use self::listeners::{BlockUpdate, Listeners};
pub(crate) use self::personal::{block_for, harvest_own, ripen_own};
pub(crate) use self::refilling::{is_refilling, refill, remove_fill};
pub(crate) use self::state::{
    base_settings, base_spawn, block, body_layer, change, changes_in, chunk, fill, fill_at,
    is_placed, key, layer, unsaved_count,
};
pub(crate) use self::storage::open;
pub(crate) use self::streaming::SentChunks;

pub(crate) struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        let load = (
            chunks::take_in_arrivals,
            lighting::take_in_light,
            footing::send_ground,
        );
        let load = measured("chunks", load.chain());
        let stream = measured("chunks", (streaming::stream, lighting::relight).chain());
        app.insert_resource(BlockLookup(block_for))
            .init_resource::<personal::Harvests>()
            .on(personal::grow)
            .on(personal::forget_the_absent)
            .on(storage::save_some_growth)
            .on(storage::save)
            .on(chunks::unload)
            .on(|world, _: &TickEvent| refilling::rebuild_some(world))
            .on(footing::hold)
            .on(streaming::note_digging)
            .on(streaming::note_building)
            .add_systems(PostUpdate, load.before(UpdateLayersPreClientSet))
            .add_systems(
                PostUpdate,
                stream.after(UpdateClientsSet).before(FlushPacketsSet),
            );
    }
}
