//! The blocks: a base world that is only read, and the changes that are stored with each checkpoint.

mod base;
mod change;
mod chunks;

use std::collections::{HashMap, HashSet};

use rungstone_core::config::Configs;
use rungstone_core::events::CheckpointEvent;
use rungstone_core::saving::{self, BlockRow, StoredBlocks};
use rungstone_core::{Extend, TickSet};
use valence::prelude::*;

use self::base::Base;
pub(crate) use self::change::Change;
pub(crate) use self::chunks::load_now;
use crate::config::Settings;
use crate::growth;

pub(crate) const STARTER: &str = "starter";
pub(crate) const HEIGHTS: std::ops::Range<i32> = -64..320;

pub(crate) struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        app.on(save).add_systems(Update, chunks::follow_players.after(TickSet::Save));
    }
}

#[derive(Resource)]
pub(crate) struct Terrain {
    /// The chunk and entity layer that everyone is in.
    pub(crate) layer: Entity,
    name: String,
    base: Base,
    changes: HashMap<ChunkPos, HashMap<BlockPos, Changed>>,
    unsaved: HashSet<BlockPos>,
}

struct Changed {
    change: Change,
    /// The base world's block, known once the chunk has been loaded.
    original: Option<BlockState>,
}

fn spawn_layer(world: &mut World) -> Entity {
    let layer =
        LayerBundle::new(ident!("overworld"), world.resource(), world.resource(), world.resource());
    world.spawn(layer).id()
}

pub(crate) fn open(world: &mut World) {
    let name = world.config::<Settings>().base.clone();
    let mut changes: HashMap<_, HashMap<_, _>> = HashMap::new();
    let rows = world.remove_resource::<StoredBlocks>().map(|stored| stored.0).unwrap_or_default();
    for BlockRow { position, state, .. } in rows.into_iter().filter(|row| row.world == name) {
        let Some(change) = state.as_deref().and_then(Change::parse) else {
            tracing::error!("the stored block at {position:?} cannot be read: {state:?}");
            continue;
        };
        let chunk = changes.entry(ChunkPos::from_block_pos(position)).or_default();
        chunk.insert(position, Changed { change, original: None });
    }
    let (layer, base) = (spawn_layer(world), Base::open(world, &name));
    world.insert_resource(Terrain { layer, name, base, changes, unsaved: HashSet::new() });
}

pub(crate) fn base_name(world: &World) -> Option<&str> {
    world.get_resource::<Terrain>().map(|terrain| terrain.name.as_str())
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

pub(crate) fn layer_mut(world: &mut World) -> Option<Mut<'_, ChunkLayer>> {
    world.get_mut(layer(world))
}

/// `None` outside the world, and where no player is near.
pub(crate) fn block(world: &World, position: BlockPos) -> Option<BlockState> {
    Some(world.get::<ChunkLayer>(layer(world))?.block(position)?.state)
}

pub(crate) fn change(world: &World, position: BlockPos) -> Option<Change> {
    let chunk = world.resource::<Terrain>().changes.get(&ChunkPos::from_block_pos(position))?;
    chunk.get(&position).map(|changed| changed.change)
}

pub(crate) fn is_placed(world: &World, position: BlockPos) -> bool {
    change(world, position).is_some_and(|change| change.is_placed)
}

pub(crate) fn set(world: &mut World, position: BlockPos, change: Change) {
    if !HEIGHTS.contains(&position.y) {
        return;
    }
    let before = layer_mut(world).and_then(|mut layer| layer.set_block(position, change.state));
    let terrain = world.resource_mut::<Terrain>().into_inner();
    let chunk = terrain.changes.entry(ChunkPos::from_block_pos(position)).or_default();
    let original =
        chunk.get(&position).map_or(before.map(|it| it.state), |changed| changed.original);
    // A regrown field takes no rows. A sign would get its text back, so it keeps one.
    if original.map(Change::natural) == Some(change) && change.state.block_entity_kind().is_none() {
        chunk.remove(&position);
    } else {
        chunk.insert(position, Changed { change, original });
    }
    terrain.unsaved.insert(position);
    growth::wake_around(world, position);
}

/// Changes how a block stands, and keeps its mark.
pub(crate) fn restate(world: &mut World, position: BlockPos, state: BlockState) {
    if block(world, position) != Some(state) {
        set(world, position, Change { state, ..change(world, position).unwrap_or(Change::AIR) });
    }
}

fn save(world: &mut World, _: &CheckpointEvent) {
    let unsaved = std::mem::take(&mut world.resource_mut::<Terrain>().unsaved);
    let row = |position| BlockRow {
        world: world.resource::<Terrain>().name.clone(),
        position,
        state: change(world, position).map(Change::write),
    };
    let rows = unsaved.into_iter().map(row).collect();
    saving::write_blocks(world, rows);
}
