//! Keeps loaded the chunks that players can see, and no others.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_map::chunk::{Chunk, area_of};
use valence::prelude::*;

use super::base::{Base, BaseChunk};
use super::light_queue::around;
use super::listeners;
use super::state::{LoadedChunk, Terrain};

/// A chunk stays for so long after it was last needed.
pub(super) const KEPT_TICKS: u64 = 200;
/// Its packet takes as much memory again, so that stays only while clients keep asking for it.
const PACKET_KEPT_TICKS: u64 = 40;
/// How much of each tick may go on loading chunks. What is left waits for the next.
pub(super) const LOADING_TIME: Duration = Duration::from_millis(8);

/// Loads a chunk, even if that means waiting for the disk. It may not yet have its light.
pub(crate) fn load_now(world: &mut World, at: ChunkPos) {
    let terrain = world.resource::<Terrain>();
    if !terrain.loaded.contains_key(&at) {
        install(world, at, terrain.base.read_now(world, at));
    }
}

/// Says whether a chunk is loaded. A starter chunk always is, on return. One of the owner's map is
/// asked for, and comes in a later tick.
pub(super) fn request(world: &mut World, at: ChunkPos) -> bool {
    let now = clock::tick(world);
    let terrain = world.resource_mut::<Terrain>().into_inner();
    if let Some(chunk) = terrain.loaded.get_mut(&at) {
        chunk.needed_at = now;
        return true;
    }
    if let Base::Own { reader, asked, .. } = &mut terrain.base {
        if asked.insert(at) {
            reader.give(at);
        }
        return false;
    }
    load_now(world, at);
    true
}

/// How many chunks are being read.
pub(super) fn being_read(terrain: &Terrain) -> usize {
    match &terrain.base {
        Base::Own { asked, .. } => asked.len(),
        Base::Starter(_) => 0,
    }
}

/// Installs the chunks that have been read from the owner's map, as far as time allows.
pub(super) fn take_in_arrivals(world: &mut World) {
    let deadline = Instant::now() + LOADING_TIME;
    while Instant::now() < deadline {
        let terrain = world.resource_mut::<Terrain>().into_inner();
        let Base::Own { reader, asked, .. } = &mut terrain.base else {
            return;
        };
        let Some((at, chunk)) = reader.take() else {
            return;
        };
        asked.remove(&at);
        if !terrain.loaded.contains_key(&at) {
            install(world, at, chunk);
        }
    }
}

fn install(world: &mut World, at: ChunkPos, base: BaseChunk) {
    let needed_at = clock::tick(world);
    let mut terrain = world.resource_mut::<Terrain>();
    let keeps_its_light = terrain.has_light()
        && around(at)
            .into_iter()
            .all(|near| is_as_in_base(&terrain, near));
    let chunk = LoadedChunk {
        blocks: compose(&terrain, at, &base.blocks),
        base: base.blocks,
        light: base.light.filter(|_| keeps_its_light),
        packet: None,
        needed_at,
    };
    terrain.loaded.insert(at, chunk);
    listeners::tell_of_chunk(world, at);
}

fn is_as_in_base(terrain: &Terrain, at: ChunkPos) -> bool {
    let mut fills = terrain.fills.iter();
    terrain.changes.get(&at).is_none_or(|all| all.is_empty())
        && fills.all(|fill| fill.area.overlap(area_of(at)).is_none())
}

/// The base's chunk, with the mines and the changes laid over it.
pub(super) fn compose(terrain: &Terrain, at: ChunkPos, base: &Arc<Chunk>) -> Arc<Chunk> {
    if is_as_in_base(terrain, at) {
        return base.clone();
    }
    let mut chunk = Chunk::clone(base);
    for fill in &terrain.fills {
        fill.pour(at, &mut chunk);
    }
    for (position, change) in terrain.changes_in(at) {
        chunk.set_block(position, change.state);
        if chunk.data(position).is_some() {
            let data = terrain.block_data.get(&position).cloned();
            chunk.set_data(position, data.unwrap_or_default());
        }
    }
    Arc::new(chunk)
}

pub(super) fn unload(world: &mut World, _: &SecondEvent) {
    let now = clock::tick(world);
    let loaded = &mut world.resource_mut::<Terrain>().into_inner().loaded;
    loaded.retain(|_, chunk| now < chunk.needed_at + KEPT_TICKS);
    for chunk in loaded.values_mut() {
        chunk
            .packet
            .take_if(|(_, sent_at)| now >= *sent_at + PACKET_KEPT_TICKS);
    }
}
