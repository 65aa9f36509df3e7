//! Plants grow, and what was broken in a regrowing region comes back. Only places that have changed
//! have a timer, so a field that nobody touches costs nothing.

use std::collections::BTreeSet;
use std::time::Duration;

use rungstone_core::Extend;
use rungstone_core::config::Configs;
use rungstone_core::model::minecraft::{age, ripe_age, with_age};
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::runtime::random::Random;
use rustc_hash::FxHashMap;
use valence::prelude::*;

use crate::blocks::{SIDES, above, below, is_column_plant, side_name, supports};
use crate::config::WorldConfig;
use crate::protection::{self, ChangeCause};
use crate::terrain::{self, BlockUpdate, Change, Listeners};

const COLUMN_HEIGHT: usize = 3;
/// Long enough for a player to see that the crop broke.
const REPLANT_AFTER: Duration = Duration::from_secs(1);
const STEPS_PER_TICK: usize = 2000;

/// A plant whose stem puts a fruit beside it.
struct Gourd {
    stem: BlockKind,
    /// The stem while it has a fruit.
    attached: BlockKind,
    fruit: BlockKind,
}

const GOURDS: [Gourd; 2] = [
    Gourd {
        stem: BlockKind::MelonStem,
        attached: BlockKind::AttachedMelonStem,
        fruit: BlockKind::Melon,
    },
    Gourd {
        stem: BlockKind::PumpkinStem,
        attached: BlockKind::AttachedPumpkinStem,
        fruit: BlockKind::Pumpkin,
    },
];

pub(crate) struct GrowthPlugin;

impl Plugin for GrowthPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Timers>()
            .insert_resource(Listeners {
                on_block: on_block_update,
                on_chunk,
            })
            .on(grow);
    }
}

#[derive(Resource, Default)]
struct Timers {
    /// The uptime, then y, x and z: of two blocks due together, the lower holds up the higher.
    due: BTreeSet<(Duration, [i32; 3])>,
    waiting: FxHashMap<BlockPos, Duration>,
}

/// What happens next at a place, and how long it takes.
struct GrowthStep {
    takes: Duration,
    changes: Vec<(BlockPos, BlockState)>,
}

impl GrowthStep {
    fn one(takes: Duration, position: BlockPos, state: BlockState) -> Self {
        Self {
            takes,
            changes: vec![(position, state)],
        }
    }
}

fn on_block_update(world: &mut World, position: BlockPos, update: BlockUpdate) {
    match update {
        BlockUpdate::SameKind => schedule(world, position),
        BlockUpdate::NewKind => schedule_around(world, position),
    }
}

/// Sets the timers round the changed blocks of a chunk. A pasted building has thousands, so those
/// that can have no plant beside them are passed over.
fn on_chunk(world: &mut World, at: ChunkPos) {
    let Some(chunk) = terrain::chunk(world, at) else {
        return;
    };
    let may_matter = |&(position, change): &(BlockPos, Change)| {
        let is_or_may_be_a_plant = |beside| match ChunkPos::from_block_pos(beside) == at {
            true => is_plant(chunk.block(beside).to_kind()),
            false => change.state.is_air(),
        };
        change.regrows.is_some()
            || is_plant(change.state.to_kind())
            || neighbours(position).any(is_or_may_be_a_plant)
    };
    let changes: Vec<_> = terrain::changes_in(world, at).filter(may_matter).collect();
    for (position, _) in changes {
        schedule_around(world, position);
    }
}

fn is_plant(kind: BlockKind) -> bool {
    ripe_age(kind).is_some()
        || is_column_plant(kind)
        || GOURDS
            .iter()
            .any(|it| kind == it.stem || kind == it.attached)
}

fn neighbours(position: BlockPos) -> impl Iterator<Item = BlockPos> {
    let sides = SIDES.map(|side| position.get_in_direction(side));
    [below(position), above(position)].into_iter().chain(sides)
}

/// Sets the timers at and around a new block, which may let the plant under it grow, or a stem
/// beside it.
fn schedule_around(world: &mut World, position: BlockPos) {
    schedule(world, position);
    for position in neighbours(position) {
        if !world.resource::<Timers>().waiting.contains_key(&position) {
            schedule(world, position);
        }
    }
}

/// Sets a block's timer. Any that it had was for what stood there before.
fn schedule(world: &mut World, position: BlockPos) {
    let key = [position.y, position.x, position.z];
    let mut timers = world.resource_mut::<Timers>();
    if let Some(due) = timers.waiting.remove(&position) {
        timers.due.remove(&(due, key));
    }
    if let Some(GrowthStep { takes, .. }) = next_step(world, position) {
        // A little unevenness keeps a field from rising as one.
        let takes = takes.mul_f64(0.9 + 0.2 * world.resource_mut::<Random>().fraction());
        let due = clock::uptime(world) + takes;
        let mut timers = world.resource_mut::<Timers>();
        timers.waiting.insert(position, due);
        timers.due.insert((due, key));
    }
}

fn grow(world: &mut World, _: &TickEvent) {
    let now = clock::uptime(world);
    for _ in 0..STEPS_PER_TICK {
        let mut timers = world.resource_mut::<Timers>();
        let Some(&(_, [y, x, z])) = timers.due.first().filter(|(due, _)| *due <= now) else {
            return;
        };
        let position = BlockPos::new(x, y, z);
        timers.due.pop_first();
        timers.waiting.remove(&position);
        let Some(step) = next_step(world, position) else {
            continue;
        };
        for (position, state) in step.changes {
            terrain::grow(world, position, state);
        }
    }
}

fn is_regrowing(world: &World, position: BlockPos) -> bool {
    terrain::change(world, position).is_some_and(|change| change.regrows.is_some())
}

fn can_grow_into(world: &World, plant: BlockPos, position: BlockPos) -> bool {
    terrain::block(world, position).is_some_and(BlockState::is_air)
        && !is_regrowing(world, position)
        && protection::may_change(world, position, ChangeCause::Neighbour(plant))
}

fn next_step(world: &World, at: BlockPos) -> Option<GrowthStep> {
    let block = terrain::block(world, at)?;
    let kind = block.to_kind();
    let config = world.config::<WorldConfig>();
    let regrow_time = config.region_at(at).and_then(|region| region.regrow);
    let time = regrow_time.unwrap_or(config.growth_time);

    if block.is_air() {
        return regrow(world, at, time);
    }
    if let Some(ripe) = ripe_age(kind)
        && age(block) < ripe
    {
        let older = with_age(block, age(block) + 1);
        return Some(GrowthStep::one(time / u32::from(ripe), at, older));
    }
    if is_column_plant(kind) {
        return grow_column(world, at, kind, time);
    }
    let gourd = GOURDS
        .iter()
        .find(|gourd| kind == gourd.stem || kind == gourd.attached)?;
    if kind == gourd.attached {
        detach_stem(world, at, block, gourd)
    } else {
        grow_fruit(world, at, gourd, time)
    }
}

/// Brings back what was broken here. A crop comes back as a seedling.
fn regrow(world: &World, at: BlockPos, time: Duration) -> Option<GrowthStep> {
    let broken = terrain::change(world, at)?.regrows?;
    if !supports(terrain::block(world, below(at))?, broken) {
        return None;
    }
    let step = if ripe_age(broken.to_kind()).is_some() {
        GrowthStep::one(REPLANT_AFTER.min(time), at, with_age(broken, 0))
    } else if is_column_plant(broken.to_kind()) {
        GrowthStep::one(time / COLUMN_HEIGHT as u32, at, broken)
    } else {
        GrowthStep::one(time, at, broken)
    };
    Some(step)
}

/// Adds a block to the top of sugar cane, a cactus or bamboo.
fn grow_column(
    world: &World,
    top: BlockPos,
    kind: BlockKind,
    time: Duration,
) -> Option<GrowthStep> {
    let is_stalk =
        |&at: &BlockPos| terrain::block(world, at).map(BlockState::to_kind) == Some(kind);
    let downwards = std::iter::successors(Some(top), |&at| Some(below(at)));
    let height = downwards.take_while(is_stalk).take(COLUMN_HEIGHT).count();
    let has_room = height < COLUMN_HEIGHT && can_grow_into(world, top, above(top));
    has_room.then(|| GrowthStep::one(time / 2, above(top), kind.to_state()))
}

/// Straightens a stem whose fruit has gone for good.
fn detach_stem(world: &World, at: BlockPos, stem: BlockState, gourd: &Gourd) -> Option<GrowthStep> {
    let facing = stem.get(PropName::Facing)?;
    let side = SIDES.into_iter().find(|&side| side_name(side) == facing)?;
    let bed = at.get_in_direction(side);
    let has_lost_fruit =
        terrain::block(world, bed)?.to_kind() != gourd.fruit && !is_regrowing(world, bed);
    has_lost_fruit.then(|| GrowthStep::one(Duration::ZERO, at, with_age(gourd.stem.to_state(), 7)))
}

/// Puts a fruit on the first free soil beside a ripe stem.
fn grow_fruit(world: &World, at: BlockPos, gourd: &Gourd, time: Duration) -> Option<GrowthStep> {
    let is_soil = |block| supports(block, BlockState::GRASS);
    let side = SIDES.into_iter().find(|&side| {
        let bed = at.get_in_direction(side);
        can_grow_into(world, at, bed) && terrain::block(world, below(bed)).is_some_and(is_soil)
    })?;
    let stem = gourd
        .attached
        .to_state()
        .set(PropName::Facing, side_name(side));
    Some(GrowthStep {
        takes: time / 2,
        changes: vec![
            (at.get_in_direction(side), gourd.fruit.to_state()),
            (at, stem),
        ],
    })
}
