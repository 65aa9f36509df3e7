//! Keeps loaded the chunks that players can see, and no others.

use std::collections::VecDeque;

use bevy_ecs::event::ManualEventReader;
use valence::anvil::{AnvilLevel, ChunkLoadEvent, ChunkLoadStatus};
use valence::prelude::*;

use super::base::Base;
use super::{HEIGHTS, Terrain, layer, layer_mut};
use crate::growth;

/// About one player's view. More wait for the next tick, nearest first.
const CHUNKS_PER_TICK: usize = 400;
const TICKS_BETWEEN_UNLOADS: i64 = 200;

#[derive(Component)]
pub(super) struct Requested(ChunkView);

pub(super) fn follow_players(
    world: &mut World,
    viewers: &mut QueryState<(Entity, View, Option<&Requested>), With<Client>>,
    mut queue: Local<VecDeque<ChunkPos>>,
    mut arrivals: Local<ManualEventReader<ChunkLoadEvent>>,
) {
    // First, so that what a player is about to see is asked for again below.
    if world.resource::<Server>().current_tick() % TICKS_BETWEEN_UNLOADS == 0
        && let Some(mut layer) = layer_mut(world)
    {
        layer.retain_chunks(|_, chunk| chunk.viewer_count_mut() > 0);
    }

    let views = viewers
        .iter(world)
        .map(|(client, view, before)| (client, view.get(), before.map(|it| it.0)));
    for (client, view, before) in
        views.filter(|(_, view, before)| Some(*view) != *before).collect::<Vec<_>>()
    {
        let is_new =
            |at: &ChunkPos| before.is_none_or(|it| !it.contains(*at)) && !is_loaded(world, *at);
        let mut wanted: Vec<_> = view.iter().filter(is_new).collect();
        wanted.sort_by_key(|at| at.distance_squared(view.pos));
        queue.extend(wanted);
        // The ground underfoot cannot wait behind other players' horizons.
        queue.push_front(view.pos);
        world.entity_mut(client).insert(Requested(view));
    }
    let count = queue.len().min(CHUNKS_PER_TICK);
    queue.drain(..count).for_each(|at| load_now(world, at));
    take_arrivals(world, &mut arrivals);
}

fn is_loaded(world: &World, at: ChunkPos) -> bool {
    world.get::<ChunkLayer>(layer(world)).is_some_and(|layer| layer.chunk(at).is_some())
}

/// A starter chunk is there on return. An Anvil chunk is asked for, and comes in a later tick.
pub(crate) fn load_now(world: &mut World, at: ChunkPos) {
    match world.resource::<Terrain>().base {
        _ if is_loaded(world, at) => {}
        Base::Starter(ref village) => {
            let chunk = village.chunk(world, at);
            install(world, at, chunk);
        }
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

fn take_arrivals(world: &mut World, arrivals: &mut ManualEventReader<ChunkLoadEvent>) {
    let Base::Anvil { staging, .. } = world.resource::<Terrain>().base else { return };
    let report = |event: &ChunkLoadEvent| {
        if let ChunkLoadStatus::Failed(cause) = &event.status {
            tracing::error!(
                "the chunk at {:?} cannot be read, and is left empty: {cause:#}",
                event.pos
            );
        }
        event.pos
    };
    for at in arrivals.iter(world.resource()).map(report).collect::<Vec<_>>() {
        let chunk =
            world.get_mut::<ChunkLayer>(staging).and_then(|mut layer| layer.remove_chunk(at));
        world.get_mut::<AnvilLevel>(staging).map(|mut level| level.ignored_chunks.remove(&at));
        install(
            world,
            at,
            chunk.unwrap_or_else(|| UnloadedChunk::with_height(HEIGHTS.len() as u32)),
        );
    }
}

fn install(world: &mut World, at: ChunkPos, mut chunk: UnloadedChunk) {
    let mut changed_places = Vec::new();
    for (position, changed) in
        world.resource_mut::<Terrain>().changes.get_mut(&at).into_iter().flatten()
    {
        let [x, y, z] =
            [position.x & 15, position.y - HEIGHTS.start, position.z & 15].map(|it| it as u32);
        changed.original = Some(chunk.set_block(x, y, z, changed.change.state).state);
        changed_places.push(*position);
    }
    layer_mut(world).map(|mut layer| layer.insert_chunk(at, chunk));
    changed_places.into_iter().for_each(|position| growth::wake_around(world, position));
}
