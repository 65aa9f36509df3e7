//! Reads the changed blocks at the start, and stores new changes with each checkpoint.

use rungstone_core::runtime::events::CheckpointEvent;
use rungstone_core::saving::{self, BlockRow, StoredBlocks};
use rustc_hash::{FxHashMap, FxHashSet};
use valence::prelude::*;

use super::base::{Base, spawn_layer};
use super::change::Change;
use super::state::{Terrain, change};

/// Opens the base world called `name`, and lays its stored changes over it.
pub(crate) fn open(world: &mut World, name: String) {
    let stored = world.remove_resource::<StoredBlocks>();
    let rows = stored.map(|stored| stored.0).unwrap_or_default();

    let mut changes = FxHashMap::<_, FxHashMap<_, _>>::default();
    // Most rows repeat a few states, so each is parsed only once.
    let mut parsed = FxHashMap::default();
    for row in rows.into_iter().filter(|row| row.world == name) {
        let BlockRow {
            position, state, ..
        } = row;
        let parse = || state.as_deref().and_then(Change::parse);
        let Some(change) = *parsed.entry(state.clone()).or_insert_with(parse) else {
            tracing::error!("the stored block at {position:?} cannot be read: {state:?}");
            continue;
        };
        let chunk = ChunkPos::from_block_pos(position);
        changes.entry(chunk).or_default().insert(position, change);
    }

    let layer = spawn_layer(world);
    let base = Base::open(world, &name);
    world.insert_resource(Terrain {
        layer,
        name,
        base,
        loaded: FxHashMap::default(),
        changes,
        unsaved: FxHashSet::default(),
    });
}

pub(super) fn save(world: &mut World, _: &CheckpointEvent) {
    let unsaved = std::mem::take(&mut world.resource_mut::<Terrain>().unsaved);
    let row = |position| BlockRow {
        world: world.resource::<Terrain>().name.clone(),
        position,
        state: change(world, position).map(Change::write),
    };
    let rows = unsaved.into_iter().map(row).collect();
    saving::write_blocks(world, rows);
}
