//! How the part that makes plants grow hears of the terrain, which it is built on.

use valence::prelude::*;

#[derive(Resource, Clone, Copy)]
pub(crate) struct Listeners {
    /// Called after a block is set.
    pub(crate) on_block: fn(&mut World, BlockPos, BlockUpdate),
    /// Called after a chunk is loaded, or many of its blocks are set at once.
    pub(crate) on_chunk: fn(&mut World, ChunkPos),
}

/// How much of a block has changed.
#[derive(Clone, Copy)]
pub(crate) enum BlockUpdate {
    /// Only its state, as when a crop grows.
    SameKind,
    NewKind,
}

pub(super) fn tell_of_block(world: &mut World, position: BlockPos, update: BlockUpdate) {
    (world.resource::<Listeners>().on_block)(world, position, update);
}

pub(super) fn tell_of_chunk(world: &mut World, at: ChunkPos) {
    (world.resource::<Listeners>().on_chunk)(world, at);
}
