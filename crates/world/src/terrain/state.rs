//! The `Terrain` resource, and the questions that it answers.

use std::collections::VecDeque;
use std::sync::Arc;

use rungstone_host::PreparedChunk;
use rungstone_map::MapSpawn;
use rungstone_map::chunk::{Chunk, HEIGHTS};
use rungstone_map::light::ChunkLight;
use rustc_hash::{FxHashMap, FxHashSet};
use valence::prelude::*;

use super::base::{Base, BaseSettings, Light};
use super::change::Change;
use super::fill::Fill;
use super::light_queue::LightQueue;

/// Every block of the world.
#[derive(Resource)]
pub(super) struct Terrain {
    /// The layer of Valence's that everyone sees.
    pub(super) layer: Entity,
    /// The layer that players and mobs are in.
    pub(super) body_layer: Entity,
    pub(super) biome_count: usize,
    pub(super) compression_threshold: Option<u32>,
    pub(super) settings: BaseSettings,
    pub(super) base: Base,
    pub(super) spawn: MapSpawn,
    pub(super) loaded: FxHashMap<ChunkPos, LoadedChunk>,

    /// The stored changes. Where there is a mine, only those that a player placed show.
    pub(super) changes: FxHashMap<ChunkPos, FxHashMap<BlockPos, Change>>,
    /// What the signs, heads and banners among them show.
    pub(super) block_data: FxHashMap<BlockPos, Compound>,
    /// The places that have changed since the last checkpoint.
    pub(super) unsaved: FxHashSet<BlockPos>,
    /// Those where a plant has only grown since. They are stored now and then.
    pub(super) grown: FxHashSet<BlockPos>,
    /// Those where a block is on its way back, with what the database has there. They are stored
    /// only when the server stops.
    pub(super) passing: FxHashMap<BlockPos, Option<Change>>,

    /// Where two overlap, the later one shows.
    pub(super) fills: Vec<Fill>,
    /// The loaded chunks that still hold a mine's old rock.
    pub(super) to_rebuild: VecDeque<ChunkPos>,
    /// The chunks that have changed so much in this tick that clients need them whole.
    pub(super) to_resend: Vec<ChunkPos>,
    pub(super) light: LightQueue,
}

/// A chunk that is in memory.
pub(super) struct LoadedChunk {
    pub(super) base: Arc<Chunk>,
    /// With all three layers.
    pub(super) blocks: Arc<Chunk>,
    pub(super) light: Option<Arc<ChunkLight>>,
    /// Its packet while that is in demand, with the last tick in which it was sent.
    pub(super) packet: Option<(Arc<PreparedChunk>, u64)>,
    /// The last tick in which it was needed.
    pub(super) needed_at: u64,
}

impl Terrain {
    pub(super) fn has_light(&self) -> bool {
        self.settings.light == Light::Natural
    }

    /// Keeps a chunk loaded for a while longer. False unless it is loaded and lit.
    pub(super) fn keep_ready(&mut self, at: ChunkPos, now: u64) -> bool {
        let needs_light = self.has_light();
        let Some(chunk) = self.loaded.get_mut(&at) else {
            return false;
        };
        chunk.needed_at = now;
        chunk.light.is_some() || !needs_light
    }

    /// Which of the fills is at a place.
    pub(super) fn fill_index(&self, position: BlockPos) -> Option<usize> {
        self.fills.iter().rposition(|fill| fill.covers(position))
    }

    pub(super) fn stored_change(&self, position: BlockPos) -> Option<Change> {
        let chunk = self.changes.get(&ChunkPos::from_block_pos(position))?;
        chunk.get(&position).copied()
    }

    /// The changes that show in a chunk. Of two at one place, the later one counts.
    pub(super) fn changes_in(&self, at: ChunkPos) -> impl Iterator<Item = (BlockPos, Change)> {
        let in_mines = self
            .fills
            .iter()
            .filter_map(move |fill| fill.changes.get(&at));
        let stored = self.changes.get(&at).into_iter().flatten();
        let showing = stored.filter(|(at, it)| it.is_placed || self.fill_index(**at).is_none());
        let all = in_mines.flatten().chain(showing);
        all.map(|(&position, &change)| (position, change))
    }
}

pub(crate) fn base_settings(world: &World) -> Option<&BaseSettings> {
    Some(&world.get_resource::<Terrain>()?.settings)
}

pub(crate) fn base_spawn(world: &World) -> MapSpawn {
    world.resource::<Terrain>().spawn
}

/// The name of a variable that belongs to this base world.
pub(crate) fn key(world: &World, name: &str) -> String {
    let base = base_settings(world).map_or("", |settings| &settings.name);
    key_in(base, name)
}

pub(super) fn key_in(base: &str, name: &str) -> String {
    format!("world.{base}.{name}")
}

pub(crate) fn body_layer(world: &World) -> Entity {
    world.resource::<Terrain>().body_layer
}

pub(crate) fn layer(world: &World) -> Entity {
    world.resource::<Terrain>().layer
}

/// `None` where no player is near.
pub(crate) fn chunk(world: &World, at: ChunkPos) -> Option<&Arc<Chunk>> {
    Some(&world.resource::<Terrain>().loaded.get(&at)?.blocks)
}

/// `None` outside the world, and where no player is near.
pub(crate) fn block(world: &World, position: BlockPos) -> Option<BlockState> {
    let chunk = chunk(world, ChunkPos::from_block_pos(position))?;
    HEIGHTS.contains(&position.y).then(|| chunk.block(position))
}

pub(crate) fn change(world: &World, position: BlockPos) -> Option<Change> {
    let terrain = world.resource::<Terrain>();
    let stored = terrain.stored_change(position);
    match fill_at(world, position) {
        Some(fill) if !stored.is_some_and(|change| change.is_placed) => {
            let chunk = fill.changes.get(&ChunkPos::from_block_pos(position))?;
            chunk.get(&position).copied()
        }
        _ => stored,
    }
}

pub(crate) fn changes_in(world: &World, at: ChunkPos) -> impl Iterator<Item = (BlockPos, Change)> {
    world.resource::<Terrain>().changes_in(at)
}

pub(crate) fn is_placed(world: &World, position: BlockPos) -> bool {
    let stored = world.resource::<Terrain>().stored_change(position);
    stored.is_some_and(|change| change.is_placed)
}

/// The rock of the mine with this id.
pub(crate) fn fill<'a>(world: &'a World, id: &str) -> Option<&'a Fill> {
    let terrain = world.get_resource::<Terrain>()?;
    terrain.fills.iter().find(|fill| fill.id == id)
}

pub(crate) fn fill_at(world: &World, position: BlockPos) -> Option<&Fill> {
    let terrain = world.resource::<Terrain>();
    Some(&terrain.fills[terrain.fill_index(position)?])
}

/// How many changed blocks wait for a checkpoint.
pub(crate) fn unsaved_count(world: &World) -> usize {
    world.resource::<Terrain>().unsaved.len()
}
