//! Changes blocks, and shows the change to players. It checks no rules: `protection` does that.

use std::sync::Arc;

use rungstone_core::model::minecraft::is_ripe;
use rungstone_core::runtime::clock;
use rungstone_map::chunk::{Chunk, HEIGHTS, area_of, place_of};
use rungstone_map::looks_the_same_to_light;
use valence::prelude::*;

use super::change::Change;
use super::chunks::load_now;
use super::light_queue::Reason;
use super::listeners::{self, BlockUpdate};
use super::state::{Terrain, block, change, chunk, layer};
use crate::blocks::SIDES;

/// A client takes a whole chunk more easily than more single changes than this.
const MAX_SINGLE_CHANGES: usize = 1024;

/// A block to put at a place.
pub(crate) struct Edit {
    pub(crate) position: BlockPos,
    pub(crate) change: Change,
    /// What it shows, if it is a sign, a head or a banner.
    pub(crate) data: Option<Box<Compound>>,
}

pub(crate) fn set(world: &mut World, position: BlockPos, change: Change) {
    set_with_data(world, position, change, None);
}

/// As [`set`], for what happens by itself and would happen again after a crash. Nothing of value
/// depends on it, so it is stored later.
pub(crate) fn grow(world: &mut World, position: BlockPos, state: BlockState) {
    let change = |world: &mut World| set(world, position, Change::natural(state));
    let terrain = world.resource::<Terrain>();
    if terrain.passing.contains_key(&position) {
        return in_passing(world, position, change);
    }
    let was_unsaved = terrain.unsaved.contains(&position);
    change(world);
    let terrain = world.resource_mut::<Terrain>().into_inner();
    if !was_unsaved && terrain.unsaved.remove(&position) {
        terrain.grown.insert(position);
    }
}

/// Makes a change that will soon undo itself, and stores neither it nor the growth that follows.
/// After a crash the block is back at once.
pub(crate) fn in_passing(world: &mut World, position: BlockPos, change: impl FnOnce(&mut World)) {
    let terrain = world.resource::<Terrain>();
    let is_saved = !terrain.unsaved.contains(&position) && !terrain.grown.contains(&position);
    let saved = terrain.passing.get(&position).copied();
    let saved = saved.unwrap_or_else(|| terrain.stored_change(position));
    change(world);
    let terrain = world.resource_mut::<Terrain>().into_inner();
    if is_saved && terrain.unsaved.remove(&position) && terrain.stored_change(position) != saved {
        terrain.passing.insert(position, saved);
    }
}

pub(crate) fn set_with_data(
    world: &mut World,
    position: BlockPos,
    change: Change,
    data: Option<Compound>,
) {
    let at = ChunkPos::from_block_pos(position);
    load_now(world, at);
    let Some(before) = block(world, position) else {
        return;
    };
    let data_of = |world: &World| chunk(world, at)?.data(position).cloned();
    let data_before = data_of(world);
    let now = clock::tick(world);
    let mut terrain = world.resource_mut::<Terrain>();
    terrain.put(position, change, data);
    if !looks_the_same_to_light(before, change.state) {
        terrain.mark_light_at(position, now);
    }

    let is_same_kind = before.to_kind() == change.state.to_kind();
    if is_same_kind && !is_ripe(change.state) && !is_ripe(before) {
        rungstone_host::show_block_nearby(world, position, change.state);
    } else if before != change.state {
        rungstone_host::show_block(world, position, change.state);
    }
    // A client starts a new kind of block with no data by itself.
    let known = data_before.filter(|_| is_same_kind).unwrap_or_default();
    if let Some(data) = data_of(world).filter(|data| *data != known) {
        rungstone_host::show_block_data(world, layer(world), position, change.state, &data);
    }

    let update = if is_same_kind {
        BlockUpdate::SameKind
    } else {
        BlockUpdate::NewKind
    };
    listeners::tell_of_block(world, position, update);
}

/// Changes a block's state, and keeps the record of whether a player placed it.
pub(crate) fn restate(world: &mut World, position: BlockPos, state: BlockState) {
    if block(world, position) != Some(state) {
        let before = change(world, position).unwrap_or(Change::AIR);
        set(world, position, Change { state, ..before });
    }
}

/// Sets many blocks of one loaded chunk, and shows them all at once.
pub(crate) fn set_in_chunk(world: &mut World, at: ChunkPos, edits: Vec<Edit>) {
    let Some(before) = chunk(world, at).filter(|_| !edits.is_empty()).cloned() else {
        return;
    };
    let mut terrain = world.resource_mut::<Terrain>();
    for edit in edits {
        terrain.put(edit.position, edit.change, edit.data.map(|data| *data));
    }
    show_changes(world, at, &before);
    listeners::tell_of_chunk(world, at);
}

/// Shows players how a chunk differs from what it was, and has the light there worked out again.
pub(super) fn show_changes(world: &mut World, at: ChunkPos, before: &Chunk) {
    let Some(after) = chunk(world, at) else {
        return;
    };
    match single_changes(at, before, after) {
        Some(changes) => {
            for (position, state) in changes {
                rungstone_host::show_block(world, position, state);
            }
        }
        None => world.resource_mut::<Terrain>().to_resend.push(at),
    }
    let now = clock::tick(world);
    world.resource_mut::<Terrain>().light.mark_around(at, now);
}

/// `None` if there are many, or if signs and the like are among them.
fn single_changes(
    at: ChunkPos,
    before: &Chunk,
    after: &Chunk,
) -> Option<Vec<(BlockPos, BlockState)>> {
    let corner = area_of(at).low;
    let mut changes = Vec::new();
    let pairs = before.sections().iter().zip(after.sections());
    for ((before, after), bottom) in pairs.zip(HEIGHTS.step_by(16)) {
        if Arc::ptr_eq(before, after) {
            continue;
        }
        let ids = before.blocks().ids().into_iter().zip(after.blocks().ids());
        for (cell, _) in ids.enumerate().filter(|(_, (old, new))| old != new) {
            let BlockPos { x, y, z } = place_of(cell);
            let position = BlockPos::new(corner.x + x, bottom + y, corner.z + z);
            changes.push((position, after.block(cell)));
        }
        if changes.len() > MAX_SINGLE_CHANGES || before.block_entities() != after.block_entities() {
            return None;
        }
    }
    Some(changes)
}

impl Terrain {
    /// Puts a block into its loaded chunk, and into the layer that remembers it.
    fn put(&mut self, position: BlockPos, change: Change, data: Option<Compound>) {
        let at = ChunkPos::from_block_pos(position);
        let fill = self.fill_index(position);
        let Some(chunk) = self.loaded.get_mut(&at) else {
            return;
        };
        let base_data = chunk.base.data(position);
        let is_as_in_base = Change::natural(chunk.base.block(position)) == change
            && data.as_ref().is_none_or(|data| Some(data) == base_data);
        let shown = if is_as_in_base {
            base_data
        } else {
            data.as_ref()
        };
        chunk.packet = None;
        let blocks = Arc::make_mut(&mut chunk.blocks);
        let was_air = blocks.block(position).is_air();
        blocks.set_block(position, change.state);
        blocks.set_data(position, shown.cloned().unwrap_or_default());

        if let Some(fill) = fill.map(|index| &mut self.fills[index]) {
            fill.dug += i64::from(change.state.is_air()) - i64::from(was_air);
            if !change.is_placed {
                fill.changes.entry(at).or_default().insert(position, change);
                if self.stored_change(position).is_some_and(|it| it.is_placed) {
                    self.forget(position);
                }
                return;
            }
        }
        // A regrown field takes no rows.
        self.forget(position);
        if !is_as_in_base {
            self.changes.entry(at).or_default().insert(position, change);
            let data = data.filter(|data| !data.is_empty());
            self.block_data.extend(data.map(|data| (position, data)));
        }
    }

    /// Deletes the stored change at a place.
    fn forget(&mut self, position: BlockPos) {
        if let Some(changes) = self.changes.get_mut(&ChunkPos::from_block_pos(position)) {
            changes.remove(&position);
        }
        self.block_data.remove(&position);
        self.passing.remove(&position);
        self.unsaved.insert(position);
    }

    fn mark_light_at(&mut self, position: BlockPos, now: u64) {
        let at = ChunkPos::from_block_pos(position);
        // Without light to compare with, there is no telling which neighbours it reaches.
        if self.loaded.get(&at).is_none_or(|it| it.light.is_none()) {
            self.light.mark_around(at, now);
        }
        self.light.mark(at, Reason::OwnBlocks, now);
        for side in SIDES {
            let beside = ChunkPos::from_block_pos(position.get_in_direction(side));
            self.light.mark(beside, Reason::OwnBlocks, now);
        }
    }
}
