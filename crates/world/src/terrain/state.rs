//! The `Terrain` resource, and the questions that it answers.

use std::sync::Arc;

use rungstone_host::{EncodedChunk, HEIGHTS, PreparedChunk};
use rustc_hash::{FxHashMap, FxHashSet};
use valence::prelude::*;

use super::base::Base;
use super::change::Change;

/// Every block of the world: the loaded chunks of the base, and the changes that lie over them.
#[derive(Resource)]
pub(super) struct Terrain {
    /// The chunk and entity layer that everyone is in.
    pub(super) layer: Entity,
    /// The name of the base world.
    pub(super) name: String,
    pub(super) base: Base,
    pub(super) loaded: FxHashMap<ChunkPos, LoadedChunk>,
    pub(super) changes: FxHashMap<ChunkPos, FxHashMap<BlockPos, Change>>,
    /// The places that have changed since the last checkpoint.
    pub(super) unsaved: FxHashSet<BlockPos>,
}

/// A chunk of the base world that is in memory.
pub(super) struct LoadedChunk {
    pub(super) blocks: Arc<EncodedChunk>,
    pub(super) prepared: PreparedChunk,
    /// The last tick in which a player needed it.
    pub(super) needed_at: u64,
}

pub(crate) fn base_name(world: &World) -> Option<&str> {
    world
        .get_resource::<Terrain>()
        .map(|terrain| terrain.name.as_str())
}

pub(crate) fn base_spawn(world: &World) -> BlockPos {
    world.resource::<Terrain>().base.spawn()
}

/// The name of a variable that belongs to this base world.
pub(crate) fn key(world: &World, name: &str) -> String {
    format!("world.{}.{name}", base_name(world).unwrap_or_default())
}

pub(crate) fn layer(world: &World) -> Entity {
    world.resource::<Terrain>().layer
}

/// `None` outside the world, and where no player is near.
pub(crate) fn block(world: &World, position: BlockPos) -> Option<BlockState> {
    let base = base_block(world, position)?;
    Some(change(world, position).map_or(base, |change| change.state))
}

pub(super) fn base_block(world: &World, position: BlockPos) -> Option<BlockState> {
    let chunk = world
        .resource::<Terrain>()
        .loaded
        .get(&ChunkPos::from_block_pos(position))?;
    HEIGHTS
        .contains(&position.y)
        .then(|| chunk.blocks.block(position))
}

pub(crate) fn change(world: &World, position: BlockPos) -> Option<Change> {
    let chunk = world
        .resource::<Terrain>()
        .changes
        .get(&ChunkPos::from_block_pos(position))?;
    chunk.get(&position).copied()
}

pub(crate) fn is_placed(world: &World, position: BlockPos) -> bool {
    change(world, position).is_some_and(|change| change.is_placed)
}
