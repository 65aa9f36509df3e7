//! The blocks: a base world that is only read, and the changes that are stored with each
//! checkpoint.

mod base;
mod change;
mod chunks;
mod footing;
mod ground;
mod streaming;

use rungstone_core::Extend;
use rungstone_core::config::Configs;
use rungstone_core::model::minecraft::is_ripe;
use rungstone_core::runtime::events::CheckpointEvent;
use rungstone_core::runtime::profiler::measured;
use rungstone_core::saving::{self, BlockRow, StoredBlocks};
use rungstone_core::state::bound_blocks::BlockLookup;
use rustc_hash::{FxHashMap, FxHashSet};
use valence::Layer;
use valence::client::{FlushPacketsSet, UpdateClientsSet};
use valence::layer::UpdateLayersPreClientSet;
use valence::prelude::*;
use valence::protocol::packets::play::BlockUpdateS2c;
use valence::protocol::{VarInt, WritePacket};

use self::base::Base;
pub(crate) use self::change::Change;
pub(crate) use self::chunks::load_now;
pub(crate) use self::footing::is_awaiting_ground;
pub(crate) use self::ground::Ground;
pub(crate) use self::streaming::Streamed;
use crate::config::Settings;
use crate::{growth, nearby};

pub(crate) const STARTER: &str = "starter";
pub(crate) const HEIGHTS: std::ops::Range<i32> = -64..320;

pub(crate) struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        let load = measured(
            "chunks",
            (chunks::take_in_arrivals, footing::send_ground).chain(),
        );
        let stream = measured("chunks", streaming::stream);
        app.insert_resource(BlockLookup(|world, _, position| block(world, position)))
            .on(save)
            .on(chunks::unload)
            .on(footing::hold)
            .add_systems(PostUpdate, load.before(UpdateLayersPreClientSet))
            .add_systems(
                PostUpdate,
                stream.after(UpdateClientsSet).before(FlushPacketsSet),
            );
    }
}

#[derive(Resource)]
pub(crate) struct Terrain {
    /// The chunk and entity layer that everyone is in.
    pub(crate) layer: Entity,
    name: String,
    base: Base,
    loaded: FxHashMap<ChunkPos, chunks::Loaded>,
    changes: FxHashMap<ChunkPos, FxHashMap<BlockPos, Change>>,
    unsaved: FxHashSet<BlockPos>,
}

fn spawn_layer(world: &mut World) -> Entity {
    let layer = LayerBundle::new(
        ident!("overworld"),
        world.resource(),
        world.resource(),
        world.resource(),
    );
    world.spawn(layer).id()
}

pub(crate) fn open(world: &mut World) {
    let name = world.config::<Settings>().base.clone();
    let mut changes = FxHashMap::<_, FxHashMap<_, _>>::default();
    let rows = world
        .remove_resource::<StoredBlocks>()
        .map(|stored| stored.0)
        .unwrap_or_default();
    let mut known = FxHashMap::default();
    for BlockRow {
        position, state, ..
    } in rows.into_iter().filter(|row| row.world == name)
    {
        let parse = || state.as_deref().and_then(Change::parse);
        let Some(change) = *known.entry(state.clone()).or_insert_with(parse) else {
            tracing::error!("the stored block at {position:?} cannot be read: {state:?}");
            continue;
        };
        changes
            .entry(ChunkPos::from_block_pos(position))
            .or_default()
            .insert(position, change);
    }
    let (layer, base) = (spawn_layer(world), Base::open(world, &name));
    let (loaded, unsaved) = Default::default();
    world.insert_resource(Terrain {
        layer,
        name,
        base,
        loaded,
        changes,
        unsaved,
    });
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

pub(crate) fn layer_mut(world: &mut World) -> Option<Mut<'_, ChunkLayer>> {
    world.get_mut(layer(world))
}

/// `None` outside the world, and where no player is near.
pub(crate) fn block(world: &World, position: BlockPos) -> Option<BlockState> {
    let base = base_block(world, position)?;
    Some(change(world, position).map_or(base, |change| change.state))
}

fn base_block(world: &World, position: BlockPos) -> Option<BlockState> {
    let chunk = world
        .resource::<Terrain>()
        .loaded
        .get(&ChunkPos::from_block_pos(position))?;
    HEIGHTS
        .contains(&position.y)
        .then(|| chunk.ground.block(position))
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

pub(crate) fn set(world: &mut World, position: BlockPos, change: Change) {
    if !HEIGHTS.contains(&position.y) {
        return;
    }
    let (at, base) = (
        ChunkPos::from_block_pos(position),
        base_block(world, position),
    );
    let before = block(world, position);
    let is_same_kind = before.map(BlockState::to_kind) == Some(change.state.to_kind());
    let update = BlockUpdateS2c {
        position,
        block_id: VarInt(change.state.to_raw().into()),
    };
    if is_same_kind && !is_ripe(change.state) && before.is_some_and(|it| !is_ripe(it)) {
        nearby::writer(world, at).write_packet(&update);
    } else if before.is_some_and(|before| before != change.state) {
        layer_mut(world)
            .into_iter()
            .for_each(|mut it| it.view_writer(at).write_packet(&update));
    }
    let terrain = world.resource_mut::<Terrain>().into_inner();
    let chunk = terrain.changes.entry(at).or_default();
    // A regrown field takes no rows.
    if base.map(Change::natural) == Some(change) {
        chunk.remove(&position);
    } else {
        chunk.insert(position, change);
    }
    terrain.unsaved.insert(position);
    if is_same_kind {
        growth::wake(world, position)
    } else {
        growth::wake_around(world, position)
    }
}

/// Changes how a block stands, and keeps its mark.
pub(crate) fn restate(world: &mut World, position: BlockPos, state: BlockState) {
    if block(world, position) != Some(state) {
        set(
            world,
            position,
            Change {
                state,
                ..change(world, position).unwrap_or(Change::AIR)
            },
        );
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
