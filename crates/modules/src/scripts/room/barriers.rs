//! Closed doors, and walkable areas that are off. An honest client stops at them by itself; these
//! checks stop the rest.

use rungstone_core::model::minecraft::{BlockPos, DVec3, block_of};
use rungstone_core::prelude::*;

use super::visit::{self, Visit};
use crate::scripts::config::{Room, Switch};

/// A step is checked at points this many blocks apart, which is less than any corner that a body
/// can cut.
const SAMPLE_SPACING: f64 = 0.2;
const MAX_SAMPLES: f64 = 200.0;

/// Whether a barrier is in the way of a step. If none is, the step is taken as made.
///
/// Someone who is inside a wall may walk out of it. A closed door fills little of its block, so
/// they may stand in that block, but not leave it by the far side.
pub(crate) fn blocks_step(
    world: &mut World,
    player: Player,
    room: &Room,
    from: DVec3,
    to: DVec3,
) -> bool {
    if room.walkables.is_empty() && room.doors.is_empty() {
        return false;
    }
    let mut previous = block_of(from);
    let starting_wall = wall_at(world, player, room, previous);
    let mut entered_door_from = world
        .get::<Visit>(player.entity())
        .and_then(|visit| visit.entered_door_from);

    for block in blocks_along(from, to) {
        let wall = wall_at(world, player, room, block);
        if wall.is_some() && wall != starting_wall {
            return true;
        }

        let was_in_door = is_door_open(world, player, room, previous) == Some(false);
        let is_in_door = is_door_open(world, player, room, block) == Some(false);
        if !is_in_door {
            let entrance = entered_door_from.take();
            if was_in_door && entrance.is_some_and(|side| are_opposite(side, block, previous)) {
                return true;
            }
        } else if !was_in_door {
            entered_door_from = Some(previous);
        }
        previous = block;
    }

    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.entered_door_from = entered_door_from;
    }
    // A wall is not drawn while the player is inside it.
    if starting_wall.is_some() {
        visit::redraw(world, player);
    }
    false
}

fn blocks_along(from: DVec3, to: DVec3) -> impl Iterator<Item = BlockPos> {
    let samples = (from.distance(to) / SAMPLE_SPACING)
        .ceil()
        .clamp(1.0, MAX_SAMPLES);
    (1..=samples as u32).map(move |sample| block_of(from.lerp(to, f64::from(sample) / samples)))
}

/// The id of the walled-off area that `block` is in.
pub(super) fn wall_at<'r>(
    world: &World,
    player: Player,
    room: &'r Room,
    block: BlockPos,
) -> Option<&'r String> {
    room.walkables
        .iter()
        .filter(|(_, walkable)| walkable.area.contains(block))
        .map(|(id, _)| id)
        .find(|id| !Switch::Walkable.is_on(world, player, room, id))
}

/// `None` if `block` is not part of one of the room's doors.
pub(super) fn is_door_open(
    world: &World,
    player: Player,
    room: &Room,
    block: BlockPos,
) -> Option<bool> {
    let (id, _) = room.door_at(block)?;
    Some(Switch::Open.is_on(world, player, room, id))
}

/// Whether `middle` lies between the two blocks along any axis.
fn are_opposite(first: BlockPos, second: BlockPos, middle: BlockPos) -> bool {
    let straddle = |a: i32, b: i32, middle: i32| (a - middle).signum() * (b - middle).signum() < 0;
    straddle(first.x, second.x, middle.x)
        || straddle(first.y, second.y, middle.y)
        || straddle(first.z, second.z, middle.z)
}
