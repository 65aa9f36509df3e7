//! Opens the terrain with the changes that are stored, and stores new ones with each checkpoint.

use std::sync::Arc;

use rungstone_core::config::STARTER;
use rungstone_core::runtime::clock::{self, TICKS_PER_SECOND};
use rungstone_core::runtime::events::{CheckpointEvent, SecondEvent};
use rungstone_core::saving::{self, BlockRow, StoredBlocks};
use rungstone_core::state::holder::{Holder, ThisServer};
use rungstone_map::{Findings, MapSpawn};
use rustc_hash::{FxHashMap, FxHashSet};
use valence::prelude::*;

use super::base::{Base, BaseSettings, Light, OwnMap, is_missing};
use super::change::Change;
use super::chunks::compose;
use super::lighting::LightWorker;
use super::state::{Terrain, key_in};
use crate::map_spawn::{self, SpawnFault};
use crate::village::{self, Village};

/// In seconds.
const GROWTH_SAVED_WITHIN: i32 = 60;

/// Opens the base world, and lays its stored changes over it. Also says what was wrong with the
/// spawn that the map gives, if players start elsewhere for that reason.
pub(crate) fn open(world: &mut World, settings: BaseSettings) -> Option<SpawnFault> {
    let stored = read_rows(world, &settings.name);
    let base = if settings.name == STARTER {
        Base::Starter(Village::build(settings.is_larger))
    } else {
        let mut map = OwnMap::open(world, &settings);
        map.shown_unfinished = unfinished_with_changes(world, &settings.name, &map, &stored);
        Base::own(map)
    };
    let mut terrain = Terrain {
        layer: spawn_layer(world, settings.light),
        body_layer: world.spawn(rungstone_host::TrackedLayer).id(),
        biome_count: world.resource::<BiomeRegistry>().iter().len(),
        compression_threshold: world.resource::<Server>().compression_threshold(),
        settings,
        base,
        spawn: village::SPAWN,
        loaded: Default::default(),
        changes: stored.changes,
        block_data: stored.block_data,
        unsaved: Default::default(),
        grown: Default::default(),
        passing: Default::default(),
        fills: Default::default(),
        to_rebuild: Default::default(),
        to_resend: Default::default(),
        light: Default::default(),
    };
    let (spawn, fault) = find_spawn(world, &terrain);
    terrain.spawn = spawn;
    world.insert_resource(terrain);
    world.insert_resource(LightWorker::start());
    fault
}

#[derive(Default)]
struct StoredChanges {
    changes: FxHashMap<ChunkPos, FxHashMap<BlockPos, Change>>,
    block_data: FxHashMap<BlockPos, Compound>,
}

fn read_rows(world: &mut World, base_name: &str) -> StoredChanges {
    let rows = world.remove_resource::<StoredBlocks>();
    let rows = rows.map(|rows| rows.0).unwrap_or_default();

    warn_of_missing_worlds(world, &rows);

    let mut stored = StoredChanges::default();
    // Most rows repeat a few states, so each is parsed only once.
    let mut parsed = FxHashMap::default();
    for row in rows.into_iter().filter(|row| row.world == base_name) {
        let BlockRow {
            position, state, ..
        } = row;
        let parse = || state.as_deref().and_then(Change::parse);
        let Some((change, data)) = parsed.entry(state.clone()).or_insert_with(parse) else {
            tracing::error!("the stored block at {position:?} cannot be read: {state:?}");
            continue;
        };
        let chunk = ChunkPos::from_block_pos(position);
        let changes = stored.changes.entry(chunk).or_default();
        changes.insert(position, *change);
        if let Some(data) = data {
            stored.block_data.insert(position, data.clone());
        }
    }
    stored
}

/// Changes are stored under their world's name, so renaming its folder seems to lose them all.
fn warn_of_missing_worlds(world: &World, rows: &[BlockRow]) {
    let names: FxHashSet<&str> = rows.iter().map(|row| row.world.as_str()).collect();
    for name in names.into_iter().filter(|name| is_missing(world, name)) {
        tracing::warn!(
            "what players built in `{name}` is stored, but that world is not in the server \
             folder; if you renamed it, give it that name again"
        );
    }
}

/// Version 1 showed half-generated chunks. Those that players had built in by the first start after
/// it stay in the world. They are stored as a list of `x,z`.
fn unfinished_with_changes(
    world: &mut World,
    base_name: &str,
    own: &OwnMap,
    stored: &StoredChanges,
) -> FxHashSet<ChunkPos> {
    let variable = key_in(base_name, "unfinished-shown");
    if !ThisServer.has(world, &variable) && own.map.is_world_folder() {
        let is_unfinished = |at: &&ChunkPos| {
            let mut findings = Findings::default();
            own.map.chunk(**at, &mut findings);
            findings.unfinished > 0
        };
        let chunks = stored.changes.keys().filter(is_unfinished);
        let written: Vec<_> = chunks.map(|at| format!("{},{}", at.x, at.z)).collect();
        ThisServer.set(world, &variable, written.join(" "));
    }

    let parse = |written: &str| {
        let (x, z) = written.split_once(',')?;
        Some(ChunkPos::new(x.parse().ok()?, z.parse().ok()?))
    };
    let list = ThisServer.text(world, &variable).unwrap_or_default();
    list.split(' ').filter_map(parse).collect()
}

fn spawn_layer(world: &mut World, light: Light) -> Entity {
    // Valence makes every dimension fully bright, since it sends no light itself.
    if light == Light::Natural
        && let Some(overworld) = world
            .resource_mut::<DimensionTypeRegistry>()
            .get_mut(ident!("overworld"))
    {
        overworld.ambient_light = 0.0;
    }
    let layer = LayerBundle::new(
        ident!("overworld"),
        world.resource(),
        world.resource(),
        world.resource(),
    );
    world.spawn(layer).id()
}

fn find_spawn(world: &World, terrain: &Terrain) -> (MapSpawn, Option<SpawnFault>) {
    let Base::Own { map: own, .. } = &terrain.base else {
        return (terrain.spawn, None);
    };
    let read = |at| -> Arc<_> { compose(terrain, at, &terrain.base.read_now(world, at).blocks) };
    own.reading(|map, findings| map_spawn::find(map, findings, read))
}

/// Each second, the growth of every sixtieth row of blocks joins the next checkpoint.
pub(super) fn save_some_growth(world: &mut World, _: &SecondEvent) {
    let second = (clock::tick(world) / TICKS_PER_SECOND) as i32;
    let Terrain { grown, unsaved, .. } = world.resource_mut::<Terrain>().into_inner();
    unsaved.extend(grown.extract_if(|at| at.x.wrapping_add(second) % GROWTH_SAVED_WITHIN == 0));
}

pub(super) fn save(world: &mut World, _: &CheckpointEvent) {
    let is_stopping = saving::is_stopping(world);
    let terrain = world.resource_mut::<Terrain>().into_inner();
    if is_stopping {
        terrain.unsaved.extend(terrain.grown.drain());
        let passing = terrain.passing.drain().map(|(position, _)| position);
        terrain.unsaved.extend(passing);
    }
    let unsaved = std::mem::take(&mut terrain.unsaved);
    let row = |position| BlockRow {
        world: terrain.settings.name.clone(),
        position,
        state: terrain
            .stored_change(position)
            .map(|change| change.write(terrain.block_data.get(&position))),
    };
    let rows = unsaved.into_iter().map(row).collect();
    saving::write_blocks(world, rows);
}
