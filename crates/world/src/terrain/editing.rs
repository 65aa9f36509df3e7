//! Changes a block, shows the change to players, and tells the part that makes plants grow.

use rungstone_core::model::minecraft::is_ripe;
use rungstone_host::HEIGHTS;
use valence::prelude::*;

use super::change::Change;
use super::state::{Terrain, base_block, block, change, layer};

/// The function that is called after a block is set. It is also called for each changed block of
/// a chunk that has just loaded.
#[derive(Resource)]
pub(crate) struct BlockListener(pub(crate) fn(&mut World, BlockPos, BlockUpdate));

/// How much of a block has changed.
#[derive(Clone, Copy)]
pub(crate) enum BlockUpdate {
    /// Only its state, as when a crop grows.
    SameKind,
    NewKind,
}

/// Puts a block into the world. It checks no rules: `protection` does that.
pub(crate) fn set(world: &mut World, position: BlockPos, change: Change) {
    if !HEIGHTS.contains(&position.y) {
        return;
    }
    let base = base_block(world, position);
    let before = block(world, position);
    let is_same_kind = before.map(BlockState::to_kind) == Some(change.state.to_kind());

    if is_same_kind && !is_ripe(change.state) && before.is_some_and(|before| !is_ripe(before)) {
        rungstone_host::show_block_nearby(world, position, change.state);
    } else if before.is_some_and(|before| before != change.state) {
        rungstone_host::show_block(world, layer(world), position, change.state);
    }

    let terrain = world.resource_mut::<Terrain>().into_inner();
    let chunk = terrain
        .changes
        .entry(ChunkPos::from_block_pos(position))
        .or_default();
    // A regrown field takes no rows.
    if base.map(Change::natural) == Some(change) {
        chunk.remove(&position);
    } else {
        chunk.insert(position, change);
    }
    terrain.unsaved.insert(position);

    let update = if is_same_kind {
        BlockUpdate::SameKind
    } else {
        BlockUpdate::NewKind
    };
    notify(world, position, update);
}

/// Changes a block's state, and keeps the record of whether a player placed it.
pub(crate) fn restate(world: &mut World, position: BlockPos, state: BlockState) {
    if block(world, position) != Some(state) {
        let before = change(world, position).unwrap_or(Change::AIR);
        set(world, position, Change { state, ..before });
    }
}

pub(super) fn notify(world: &mut World, position: BlockPos, update: BlockUpdate) {
    let &BlockListener(listener) = world.resource();
    listener(world, position, update);
}
