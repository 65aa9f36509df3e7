//! Keeps loaded the chunks that players can see, and no others.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy_ecs::event::ManualEventReader;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_host::{EncodedChunk, PreparedChunk};
use valence::anvil::{AnvilLevel, ChunkLoadEvent, ChunkLoadStatus};
use valence::prelude::*;

use super::base::Base;
use super::editing::{self, BlockUpdate};
use super::state::{LoadedChunk, Terrain};

/// A chunk stays for so long after it was last needed.
pub(super) const KEPT_TICKS: u64 = 200;
/// How much of each tick may go on loading chunks. What is left waits for the next.
pub(super) const LOADING_TIME: Duration = Duration::from_millis(10);

/// A starter chunk is there on return. An Anvil chunk is asked for, and comes in a later tick.
pub(crate) fn load_now(world: &mut World, at: ChunkPos) {
    let terrain = world.resource::<Terrain>();
    match terrain.base {
        _ if terrain.loaded.contains_key(&at) => {}
        Base::Starter(ref village) => install(world, at, village.chunk(world, at)),
        Base::Anvil { staging, .. } => {
            // Valence would unload a chunk that nobody sees, unless it is told to ignore it.
            if let Some(mut level) = world.get_mut::<AnvilLevel>(staging)
                && level.ignored_chunks.insert(at)
            {
                level.force_chunk_load(at);
            }
        }
    }
}

/// Installs the chunks that Valence has read from the Anvil folder, as far as time allows.
pub(super) fn take_in_arrivals(
    world: &mut World,
    mut reader: Local<ManualEventReader<ChunkLoadEvent>>,
    mut arrived: Local<VecDeque<ChunkPos>>,
) {
    let deadline = Instant::now() + LOADING_TIME;
    arrived.extend(arrivals(world, &mut reader));
    while let Some(at) = arrived.pop_front_if(|_| Instant::now() < deadline) {
        take_in(world, at);
    }
}

/// The Anvil chunks that have been read since this was last asked.
fn arrivals(world: &World, reader: &mut ManualEventReader<ChunkLoadEvent>) -> Vec<ChunkPos> {
    let mut positions = Vec::new();
    for event in reader.iter(world.resource()) {
        let at = event.pos;
        if let ChunkLoadStatus::Failed(cause) = &event.status {
            tracing::error!("the chunk at {at:?} cannot be read, and is left empty: {cause:#}");
        }
        positions.push(at);
    }
    positions
}

fn take_in(world: &mut World, at: ChunkPos) {
    let Base::Anvil { staging, .. } = world.resource::<Terrain>().base else {
        return;
    };
    let chunk = world
        .get_mut::<ChunkLayer>(staging)
        .and_then(|mut layer| layer.remove_chunk(at));
    if let Some(mut level) = world.get_mut::<AnvilLevel>(staging) {
        level.ignored_chunks.remove(&at);
    }
    let blocks = EncodedChunk::new(chunk.unwrap_or_default(), world.resource());
    install(world, at, Arc::new(blocks));
}

fn install(world: &mut World, at: ChunkPos, blocks: Arc<EncodedChunk>) {
    let chunk = LoadedChunk {
        prepared: PreparedChunk::new(world, at, &blocks),
        blocks,
        needed_at: clock::tick(world),
    };
    let mut terrain = world.resource_mut::<Terrain>();
    terrain.loaded.insert(at, chunk);

    let Some(changes) = terrain.changes.get(&at) else {
        return;
    };
    let changed: Vec<BlockPos> = changes.keys().copied().collect();
    for position in changed {
        editing::notify(world, position, BlockUpdate::NewKind);
    }
}

pub(super) fn unload(world: &mut World, _: &SecondEvent) {
    let now = clock::tick(world);
    world
        .resource_mut::<Terrain>()
        .loaded
        .retain(|_, chunk| now < chunk.needed_at + KEPT_TICKS);
}
