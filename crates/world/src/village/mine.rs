//! The mine, at the end of the west road.

use rungstone_core::model::minecraft::Area;
use rungstone_core::text::messages::notice;
use valence::prelude::*;

use super::canvas::{Canvas, facing, rim, scatter};
use super::levels::{FLOOR, GROUND};

const MINE_FLOOR: i32 = GROUND - 6;

pub(super) fn build(canvas: &mut Canvas) {
    canvas.fill(
        [-33, MINE_FLOOR, -7],
        [-19, GROUND, 7],
        BlockState::DEEPSLATE_BRICKS,
    );
    for at in Area::between([-31, MINE_FLOOR + 1, -5], [-21, GROUND, 5]).blocks() {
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
    let ladders = [
        (-20, 0, Direction::West),
        (-32, 0, Direction::East),
        (-26, 6, Direction::North),
        (-26, -6, Direction::South),
    ];
    for (x, z, side) in ladders {
        canvas.fill(
            [x, MINE_FLOOR + 1, z],
            [x, GROUND, z],
            facing(BlockState::LADDER, side),
        );
    }
    let beam = BlockState::STRIPPED_SPRUCE_LOG;
    for (x, z) in rim(-33..=-19, -7..=7) {
        let axis = if z.abs() == 7 {
            PropValue::X
        } else {
            PropValue::Z
        };
        canvas.put([x, FLOOR + 5, z], beam.set(PropName::Axis, axis));
        if (x + 26) % 7 == 0 && z % 7 == 0 && z != 0 {
            canvas.fill([x, FLOOR, z], [x, FLOOR + 5, z], BlockState::SPRUCE_LOG);
        } else if (x + z) % 4 == 0 {
            canvas.put(
                [x, FLOOR + 4, z],
                BlockState::LANTERN.set(PropName::Hanging, PropValue::True),
            );
        }
    }
    canvas.sign(-17, 2, Direction::East, notice("world.sign.mine"));
}
