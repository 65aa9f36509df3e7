//! Finds a way on foot from one place to another.

use bevy_ecs::system::Resource;
use pathfinding::prelude::astar;
use rungstone_core::model::minecraft::{BlockPos, DVec3, block_of};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::state::bound_blocks::BlockLookup;

use super::route::Route;
use super::{barriers, visit};
use crate::scripts::config::Room;

/// How many blocks one search may visit. Once a tick's searches have visited as many, any further
/// search must wait for the next tick.
const MAX_VISITED: u32 = 4096;
/// The x and z of the four neighbouring blocks.
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
/// The changes of height that a step may make, down to the longest drop that does no harm.
const RISES: [i32; 5] = [0, 1, -1, -2, -3];

pub(crate) enum RouteError {
    NoWay,
    /// One end is not loaded. There may still be a way.
    Unloaded,
    /// This tick has searched enough. There may still be a way.
    Busy,
}

/// How many blocks the searches of one tick have visited.
#[derive(Resource)]
struct SearchEffort {
    tick: u64,
    visited: u32,
}

/// Searches the world as `player` sees it. The route takes no time until it is [`Route::timed`].
pub(crate) fn find_route(
    world: &mut World,
    player: Player,
    from: DVec3,
    to: DVec3,
) -> Result<Route, RouteError> {
    let tick = clock::tick(world);
    let mut visited = match world.get_resource::<SearchEffort>() {
        Some(effort) if effort.tick == tick => effort.visited,
        _ => 0,
    };
    if visited >= MAX_VISITED {
        return Err(RouteError::Busy);
    }

    let route = search(world, player, from, to, &mut visited);
    world.insert_resource(SearchEffort { tick, visited });
    route
}

fn search(
    world: &World,
    player: Player,
    from: DVec3,
    to: DVec3,
    visited: &mut u32,
) -> Result<Route, RouteError> {
    let room = visit::current(world, player);
    let terrain = Terrain {
        world,
        player,
        room: room.as_deref(),
        lookup: world.get_resource().ok_or(RouteError::Unloaded)?,
    };
    let start = block_of(from);
    let goal = block_of(to);
    if terrain.is_walled_off(goal) {
        return Err(RouteError::NoWay);
    }
    if !terrain.is_loaded(start) || !terrain.is_loaded(goal) {
        return Err(RouteError::Unloaded);
    }

    let limit = *visited + MAX_VISITED;
    let successors = |&block: &BlockPos| {
        *visited += 1;
        if *visited < limit {
            terrain.steps_from(block)
        } else {
            Vec::new()
        }
    };
    let distance_left = |block: &BlockPos| block.x.abs_diff(goal.x) + block.z.abs_diff(goal.z);
    let is_goal = |block: &BlockPos| distance_left(block) == 0 && block.y.abs_diff(goal.y) <= 1;
    let (blocks, _) = astar(&start, successors, distance_left, is_goal).ok_or(RouteError::NoWay)?;

    let mut points: Vec<_> = blocks
        .iter()
        .skip(1)
        .filter_map(|&block| terrain.feet_in(block))
        .collect();
    // The route ends at the very spot that was asked for, but on the floor.
    let end = points.pop().map_or(to, |last| DVec3 { y: last.y, ..to });
    points.insert(0, from);
    points.push(end);
    Ok(Route::through(points))
}

/// The world's blocks, with the doors and walls of one player's room laid over them.
struct Terrain<'a> {
    world: &'a World,
    player: Player,
    room: Option<&'a Room>,
    lookup: &'a BlockLookup,
}

impl Terrain<'_> {
    /// The blocks that one step leads to, each with its cost.
    fn steps_from(&self, from: BlockPos) -> Vec<(BlockPos, u32)> {
        DIRECTIONS
            .into_iter()
            .filter_map(|(x, z)| self.step(from, BlockPos::new(from.x + x, from.y, from.z + z)))
            .map(|block| (block, 1))
            .collect()
    }

    /// Where someone lands who steps from `from` towards the block `beside` it.
    fn step(&self, from: BlockPos, beside: BlockPos) -> Option<BlockPos> {
        let rise = RISES
            .into_iter()
            .find(|&rise| self.can_step(from, beside, rise))?;
        Some(above(beside, rise))
    }

    /// A jump needs room over the head, and a drop needs a clear shaft.
    fn can_step(&self, from: BlockPos, beside: BlockPos, rise: i32) -> bool {
        self.feet_in(above(beside, rise)).is_some()
            && (rise <= 0 || self.is_clear(above(from, 2)))
            && (rise + 2..=1).all(|height| self.is_clear(above(beside, height)))
    }

    /// Where the feet are of someone who stands in `block`, if anyone can.
    fn feet_in(&self, block: BlockPos) -> Option<DVec3> {
        let floor = above(block, -1);
        let floor_height = self.solid_height(floor)?;
        let has_floor = floor_height > 0.0 && floor_height <= 1.0;
        if !has_floor || !self.is_clear(block) || !self.is_clear(above(block, 1)) {
            return None;
        }
        Some(DVec3::new(
            f64::from(block.x) + 0.5,
            f64::from(floor.y) + floor_height,
            f64::from(block.z) + 0.5,
        ))
    }

    fn is_clear(&self, block: BlockPos) -> bool {
        self.solid_height(block) == Some(0.0)
    }

    /// How high the solid part of a block reaches, which is 0 for air. `None` is out of bounds.
    fn solid_height(&self, block: BlockPos) -> Option<f64> {
        if self.is_walled_off(block) {
            return None;
        }
        if let Some(room) = self.room
            && let Some(is_open) = barriers::is_door_open(self.world, self.player, room, block)
        {
            return is_open.then_some(0.0);
        }
        let state = self.lookup.0(self.world, self.player, block)?;
        let tops = state.collision_shapes().map(|shape| shape.max().y);
        Some(tops.fold(0.0, f64::max))
    }

    fn is_walled_off(&self, block: BlockPos) -> bool {
        self.room
            .is_some_and(|room| barriers::wall_at(self.world, self.player, room, block).is_some())
    }

    fn is_loaded(&self, block: BlockPos) -> bool {
        self.lookup.0(self.world, self.player, block).is_some()
    }
}

fn above(block: BlockPos, height: i32) -> BlockPos {
    BlockPos::new(block.x, block.y + height, block.z)
}
