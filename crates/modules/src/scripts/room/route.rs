//! A way on foot from one place to another.

use bevy_ecs::system::Resource;
use pathfinding::prelude::astar;
use rungstone_core::model::minecraft::{BlockPos, DVec3, block_of};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::state::bound_blocks::BlockLookup;

use super::{Room, barriers, visit};
use crate::scripts::arguments::aim;
use crate::scripts::easing::{LINEAR, Sweep};

/// How many blocks one search may look from. Once a tick has looked from so many, the next must
/// wait.
const MAX_SEARCHED: u32 = 4096;
/// From a step up to the longest drop that does no harm.
const RISES: [i32; 5] = [0, 1, -1, -2, -3];

#[derive(Clone)]
pub(in crate::scripts) struct Route {
    /// At least one.
    points: Vec<DVec3>,
    pub(in crate::scripts) sweep: Sweep,
    /// On arriving.
    pub(super) facing: Option<f32>,
}

pub(in crate::scripts) enum Lost {
    NoWay,
    /// Neither of these two says that there is no way.
    Unloaded,
    Busy,
}

#[derive(Resource)]
struct Effort {
    tick: u64,
    searched: u32,
}

impl Route {
    /// As `player` sees the world. It takes no time until it is [`Self::timed`].
    pub(in crate::scripts) fn find(
        world: &mut World,
        player: Player,
        from: DVec3,
        to: DVec3,
    ) -> Result<Self, Lost> {
        let tick = clock::tick(world);
        let effort = world
            .get_resource::<Effort>()
            .filter(|effort| effort.tick == tick);
        let mut searched = effort.map_or(0, |effort| effort.searched);
        if searched >= MAX_SEARCHED {
            return Err(Lost::Busy);
        }
        let route = Self::search(world, player, from, to, &mut searched);
        world.insert_resource(Effort { tick, searched });
        route
    }

    fn search(
        world: &World,
        player: Player,
        from: DVec3,
        to: DVec3,
        searched: &mut u32,
    ) -> Result<Self, Lost> {
        let (room, lookup) = (
            visit::of(world, player),
            world.get_resource().ok_or(Lost::Unloaded)?,
        );
        let ground = Ground {
            world,
            player,
            room: room.as_deref(),
            lookup,
        };
        let (goal, most) = (block_of(to), *searched + MAX_SEARCHED);
        if ground
            .room
            .is_some_and(|room| barriers::wall_at(world, player, room, goal).is_some())
        {
            return Err(Lost::NoWay);
        }
        if [block_of(from), goal]
            .iter()
            .any(|&at| lookup.0(world, player, at).is_none())
        {
            return Err(Lost::Unloaded);
        }
        let next = |&at: &BlockPos| {
            *searched += 1;
            let ways = [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .into_iter()
                .filter(|_| *searched < most);
            ways.filter_map(|way| Some((ground.step(at, way)?, 1)))
                .collect::<Vec<_>>()
        };
        let left = |at: &BlockPos| at.x.abs_diff(goal.x) + at.z.abs_diff(goal.z);
        let is_there = |at: &BlockPos| left(at) == 0 && at.y.abs_diff(goal.y) <= 1;
        let (blocks, _) = astar(&block_of(from), next, left, is_there).ok_or(Lost::NoWay)?;
        let mut points: Vec<_> = blocks
            .iter()
            .skip(1)
            .filter_map(|&at| ground.stand(at))
            .collect();
        let end = points.pop().map_or(to, |last| DVec3 { y: last.y, ..to });
        Ok(Self::through(
            [from].into_iter().chain(points).chain([end]).collect(),
        ))
    }

    pub(in crate::scripts) fn through(points: Vec<DVec3>) -> Self {
        Self {
            points,
            sweep: Sweep::once(0.0, 0.0, LINEAR),
            facing: None,
        }
    }

    pub(in crate::scripts) fn timed(self, start: f64, seconds: f64, facing: Option<f32>) -> Self {
        Self {
            sweep: Sweep::once(start, seconds, LINEAR),
            facing,
            ..self
        }
    }

    pub(in crate::scripts) fn length(&self) -> f64 {
        self.points
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum()
    }

    pub(in crate::scripts) fn is_over(&self, now: f64) -> bool {
        self.sweep.is_over(now)
    }

    /// The place, and the way that the walker faces.
    pub(in crate::scripts) fn at(&self, now: f64) -> (DVec3, Option<f32>) {
        let (mut left, mut stance) = (
            self.length() * self.sweep.share(now),
            (self.points[0], None),
        );
        for leg in self.points.windows(2).filter(|leg| leg[0] != leg[1]) {
            let length = leg[0].distance(leg[1]);
            if left >= 0.0 {
                let share = if self.is_over(now) {
                    1.0
                } else {
                    (left / length).min(1.0)
                };
                stance = (leg[0].lerp(leg[1], share), Some(aim(leg[1] - leg[0]).0));
            }
            left -= length;
        }
        (
            stance.0,
            self.facing.filter(|_| self.is_over(now)).or(stance.1),
        )
    }
}

struct Ground<'a> {
    world: &'a World,
    player: Player,
    room: Option<&'a Room>,
    lookup: &'a BlockLookup,
}

impl Ground<'_> {
    /// How high what is solid in a block reaches: 0 for air. `None` is out of bounds.
    fn height(&self, at: BlockPos) -> Option<f64> {
        let Self {
            world,
            player,
            room,
            lookup,
        } = *self;
        if room.is_some_and(|room| barriers::wall_at(world, player, room, at).is_some()) {
            return None;
        }
        match room.and_then(|room| barriers::door_at(world, player, room, at)) {
            Some(is_open) => is_open.then_some(0.0),
            None => {
                let shapes = lookup.0(world, player, at)?.collision_shapes();
                Some(shapes.map(|shape| shape.max().y).fold(0.0, f64::max))
            }
        }
    }

    fn is_clear(&self, at: BlockPos, rise: i32) -> bool {
        self.height(BlockPos {
            y: at.y + rise,
            ..at
        }) == Some(0.0)
    }

    /// Where the feet are of someone who stands in a block, if anyone can.
    fn stand(&self, at: BlockPos) -> Option<DVec3> {
        let floor = self
            .height(BlockPos { y: at.y - 1, ..at })
            .filter(|it| *it > 0.0 && *it <= 1.0)?;
        let feet = DVec3::new(
            f64::from(at.x) + 0.5,
            f64::from(at.y - 1) + floor,
            f64::from(at.z) + 0.5,
        );
        (self.is_clear(at, 0) && self.is_clear(at, 1)).then_some(feet)
    }

    fn step(&self, from: BlockPos, (x, z): (i32, i32)) -> Option<BlockPos> {
        let beside = BlockPos::new(from.x + x, from.y, from.z + z);
        let fits = |&rise: &i32| {
            self.stand(BlockPos {
                y: from.y + rise,
                ..beside
            })
            .is_some()
                && (rise <= 0 || self.is_clear(from, 2))
                && (rise + 2..=1).all(|above| self.is_clear(beside, above))
        };
        RISES.into_iter().find(fits).map(|rise| BlockPos {
            y: from.y + rise,
            ..beside
        })
    }
}
