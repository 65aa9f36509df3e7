//! Plants grow, and what was broken in a regrowing region comes back. Only places that have changed
//! have a timer, so a field that nobody touches costs nothing.

use std::collections::BTreeSet;
use std::time::Duration;

use rungstone_core::Extend;
use rungstone_core::clock::{self, Random};
use rungstone_core::config::Configs;
use rungstone_core::events::TickEvent;
use rungstone_core::minecraft::{age, ripe_age, with_age};
use rustc_hash::FxHashMap;
use valence::prelude::*;

use crate::blocks::{SIDES, above, below, is_column_plant, side_name, supports};
use crate::config::WorldConfig;
use crate::protection::{self, Changer};
use crate::terrain::{self, BlockListener, BlockUpdate, Change};

const COLUMN_HEIGHT: usize = 3;
/// Long enough for a player to see that the crop broke.
const REPLANT_AFTER: Duration = Duration::from_secs(1);
const STEPS_PER_TICK: usize = 2000;

/// A stem, the same with its fruit on, and the fruit.
const GOURDS: [[BlockKind; 3]; 2] = [
    [
        BlockKind::MelonStem,
        BlockKind::AttachedMelonStem,
        BlockKind::Melon,
    ],
    [
        BlockKind::PumpkinStem,
        BlockKind::AttachedPumpkinStem,
        BlockKind::Pumpkin,
    ],
];

pub(crate) struct GrowthPlugin;

impl Plugin for GrowthPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Timers>()
            .insert_resource(BlockListener(on_block_update))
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
struct Step {
    takes: Duration,
    changes: Vec<(BlockPos, BlockState)>,
}

fn on_block_update(world: &mut World, position: BlockPos, update: BlockUpdate) {
    match update {
        BlockUpdate::SameKind => wake(world, position),
        BlockUpdate::NewKind => wake_around(world, position),
    }
}

/// Another kind of block lets the plant under it grow, or a stem beside it.
fn wake_around(world: &mut World, position: BlockPos) {
    wake(world, position);
    let sides = SIDES.map(|side| position.get_in_direction(side));
    for position in [below(position), above(position)].into_iter().chain(sides) {
        if !world.resource::<Timers>().waiting.contains_key(&position) {
            wake(world, position);
        }
    }
}

/// Sets a block's timer. Any that it had was for what stood there before.
fn wake(world: &mut World, position: BlockPos) {
    let (key, mut timers) = (
        [position.y, position.x, position.z],
        world.resource_mut::<Timers>(),
    );
    if let Some(due) = timers.waiting.remove(&position) {
        timers.due.remove(&(due, key));
    }
    if let Some(Step { takes, .. }) = next_step(world, position) {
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
        for (position, state) in next_step(world, position)
            .into_iter()
            .flat_map(|step| step.changes)
        {
            terrain::set(world, position, Change::natural(state));
        }
    }
}

fn is_regrowing(world: &World, position: BlockPos) -> bool {
    terrain::change(world, position).is_some_and(|change| change.regrows.is_some())
}

fn can_grow_into(world: &World, plant: BlockPos, position: BlockPos) -> bool {
    terrain::block(world, position).is_some_and(BlockState::is_air)
        && !is_regrowing(world, position)
        && protection::may_change(world, position, Changer::Neighbour(plant))
}

fn next_step(world: &World, at: BlockPos) -> Option<Step> {
    let (block, settings) = (terrain::block(world, at)?, world.config::<WorldConfig>());
    let (kind, time) = (
        block.to_kind(),
        settings
            .region_at(at)
            .and_then(|it| it.regrow)
            .unwrap_or(settings.growth_time),
    );
    let step = |takes, changes: &[_]| {
        Some(Step {
            takes,
            changes: changes.to_vec(),
        })
    };
    if block.is_air() {
        let broken = terrain::change(world, at)?.regrows?;
        return match ripe_age(broken.to_kind()) {
            _ if !supports(terrain::block(world, below(at))?, broken) => None,
            Some(_) => step(REPLANT_AFTER.min(time), &[(at, with_age(broken, 0))]),
            None if is_column_plant(broken.to_kind()) => {
                step(time / COLUMN_HEIGHT as u32, &[(at, broken)])
            }
            None => step(time, &[(at, broken)]),
        };
    }
    if let Some(ripe) = ripe_age(kind).filter(|&ripe| age(block) < ripe) {
        return step(
            time / u32::from(ripe),
            &[(at, with_age(block, age(block) + 1))],
        );
    }
    if is_column_plant(kind) {
        let stalk = std::iter::successors(Some(at), |&it| Some(below(it)));
        let height = stalk
            .take_while(|&it| terrain::block(world, it).map(BlockState::to_kind) == Some(kind));
        let has_room = height.take(COLUMN_HEIGHT).count() < COLUMN_HEIGHT
            && can_grow_into(world, at, above(at));
        return step(time / 2, &[(above(at), kind.to_state())]).filter(|_| has_room);
    }
    let &[stem, attached, fruit] = GOURDS.iter().find(|gourd| gourd[..2].contains(&kind))?;
    let mut sides = SIDES
        .into_iter()
        .map(|side| (side_name(side), at.get_in_direction(side)));
    if kind == attached {
        let (_, bed) = sides.find(|(side, _)| block.get(PropName::Facing) == Some(*side))?;
        let has_lost_fruit =
            terrain::block(world, bed)?.to_kind() != fruit && !is_regrowing(world, bed);
        return step(Duration::ZERO, &[(at, with_age(stem.to_state(), 7))])
            .filter(|_| has_lost_fruit);
    }
    let is_soil =
        |bed| terrain::block(world, below(bed)).is_some_and(|it| supports(it, BlockState::GRASS));
    let (side, bed) = sides.find(|&(_, bed)| can_grow_into(world, at, bed) && is_soil(bed))?;
    step(
        time / 2,
        &[
            (bed, fruit.to_state()),
            (at, attached.to_state().set(PropName::Facing, side)),
        ],
    )
}
