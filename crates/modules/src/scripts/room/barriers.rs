//! Closed doors and areas that are off. An honest client stops at them by itself; this is for the
//! rest.

use rungstone_core::model::minecraft::{BlockPos, DVec3, block_of};
use rungstone_core::prelude::*;

use super::visit::{self, Visit};
use super::{Room, Switch};

/// Finer than any corner that a body can cut.
const STRIDE: f64 = 0.2;

/// The walled area that a block is in.
pub(super) fn wall_at<'r>(
    world: &World,
    player: Player,
    room: &'r Room,
    at: BlockPos,
) -> Option<&'r String> {
    let mut having = room
        .walkables
        .iter()
        .filter(|(_, it)| it.area.contains(at))
        .map(|(id, _)| id);
    having.find(|id| !Switch::WALKABLE.is_on(world, player, room, id))
}

/// Whether the door that a block is part of is open.
pub(super) fn door_at(world: &World, player: Player, room: &Room, at: BlockPos) -> Option<bool> {
    let (id, _) = room
        .doors
        .iter()
        .find(|(_, door)| door.blocks.contains(at))?;
    Some(Switch::OPEN.is_on(world, player, room, id))
}

/// Someone who is inside a wall may walk out of it. A closed door fills little of its block, so
/// they may stand in that, but not leave it by the far side.
pub(super) fn bars(world: &mut World, player: Player, room: &Room, from: DVec3, to: DVec3) -> bool {
    if room.walkables.is_empty() && room.doors.is_empty() {
        return false;
    }
    let strides = (from.distance(to) / STRIDE).ceil().clamp(1.0, 200.0);
    let blocks = (1..=strides as u32).map(|it| block_of(from.lerp(to, f64::from(it) / strides)));
    let (mut last, left_wall) = (block_of(from), wall_at(world, player, room, block_of(from)));
    let mut threshold = world
        .get::<Visit>(player.entity())
        .and_then(|visit| visit.threshold);
    for block in blocks {
        if wall_at(world, player, room, block).is_some_and(|wall| Some(wall) != left_wall) {
            return true;
        }
        let [was_in_door, is_in_door] =
            [last, block].map(|at| door_at(world, player, room, at) == Some(false));
        match (was_in_door, is_in_door) {
            (false, true) => threshold = Some(last),
            (true, false) if threshold.is_some_and(|it| are_opposite(it, block, last)) => {
                return true;
            }
            (_, false) => threshold = None,
            (true, true) => {}
        }
        last = block;
    }
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.threshold = threshold;
    }
    if left_wall.is_some() {
        visit::redraw(world, player);
    }
    false
}

fn are_opposite(a: BlockPos, b: BlockPos, middle: BlockPos) -> bool {
    [
        (a.x, b.x, middle.x),
        (a.y, b.y, middle.y),
        (a.z, b.z, middle.z),
    ]
    .iter()
    .any(|(a, b, middle)| (a - middle).signum() * (b - middle).signum() < 0)
}
