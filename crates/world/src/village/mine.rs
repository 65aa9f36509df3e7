//! Mines: a pit of rock in a wall, with ladders and a frame of beams.

use rungstone_core::model::minecraft::Area;
use rungstone_core::text::messages::notice;
use valence::prelude::*;

use super::canvas::{Canvas, facing, rim, scatter};
use super::levels::{FLOOR, GROUND};

const MINE_FLOOR: i32 = GROUND - 6;

/// The first mine, at the end of the west road.
pub(super) fn build(canvas: &mut Canvas) {
    pit(canvas, -26, 0, 5);
    canvas.sign(-17, 2, Direction::East, notice("world.sign.mine"));
}

/// Its rock reaches `radius` blocks from its middle.
pub(super) fn pit(canvas: &mut Canvas, x: i32, z: i32, radius: i32) {
    let square = |radius: i32, bottom: i32| {
        (
            [x - radius, bottom, z - radius],
            [x + radius, GROUND, z + radius],
        )
    };
    let (low, high) = square(radius + 2, MINE_FLOOR);
    canvas.fill(low, high, BlockState::DEEPSLATE_BRICKS);
    let (low, high) = square(radius, MINE_FLOOR + 1);
    for at in Area::between(low, high).blocks() {
        let rock = match scatter(at.x, at.y, at.z) {
            0..1 => BlockState::DIAMOND_ORE,
            1..4 => BlockState::GOLD_ORE,
            4..13 => BlockState::IRON_ORE,
            13..30 => BlockState::COAL_ORE,
            _ => BlockState::STONE,
        };
        canvas.put(at, rock);
    }

    // A ladder in each wall, since nobody may build their way out.
    let wall = radius + 1;
    for (x, z, side) in [
        (x + wall, z, Direction::West),
        (x - wall, z, Direction::East),
        (x, z + wall, Direction::North),
        (x, z - wall, Direction::South),
    ] {
        canvas.fill(
            [x, MINE_FLOOR + 1, z],
            [x, GROUND, z],
            facing(BlockState::LADDER, side),
        );
    }
    frame(canvas, x, z, radius + 2);
}

fn frame(canvas: &mut Canvas, middle_x: i32, middle_z: i32, radius: i32) {
    let beam = BlockState::STRIPPED_SPRUCE_LOG;
    for (across, along) in rim(-radius..=radius, -radius..=radius) {
        let x = middle_x + across;
        let z = middle_z + along;
        let axis = if along.abs() == radius {
            PropValue::X
        } else {
            PropValue::Z
        };
        canvas.put([x, FLOOR + 5, z], beam.set(PropName::Axis, axis));
        if across % radius == 0 && along.abs() == radius {
            canvas.fill([x, FLOOR, z], [x, FLOOR + 5, z], BlockState::SPRUCE_LOG);
        } else if (x + z) % 4 == 0 {
            canvas.put(
                [x, FLOOR + 4, z],
                BlockState::LANTERN.set(PropName::Hanging, PropValue::True),
            );
        }
    }
}
