//! The puzzle's building, south of the mine. `modules/scripts/rooms/vault.yml` brings it to life.

use rungstone_core::text::messages::notice;
use valence::prelude::{BlockState, Direction, PropName, PropValue};

use super::canvas::{Canvas, facing, rim};
use super::levels::{FLOOR, GROUND};

const ROOF: i32 = FLOOR + 4;
/// The x of the way in and of the door.
const AISLE: i32 = -20;
/// The z of the wall with the door and the lamps.
const PARTITION: i32 = 22;

pub(super) fn build(canvas: &mut Canvas) {
    canvas.fill([-24, GROUND, 14], [-16, ROOF, 26], BlockState::STONE_BRICKS);
    canvas.fill(
        [-23, GROUND, 15],
        [-17, GROUND, 25],
        BlockState::POLISHED_ANDESITE,
    );
    canvas.fill(
        [-23, FLOOR, 15],
        [-17, ROOF - 1, PARTITION - 1],
        BlockState::AIR,
    );
    canvas.fill(
        [-23, FLOOR, PARTITION + 1],
        [-17, ROOF - 1, 25],
        BlockState::AIR,
    );
    canvas.fill([-22, ROOF, 16], [-18, ROOF, 20], BlockState::GLASS);
    for (x, z) in rim(-24..=-16, 14..=26) {
        canvas.put([x, ROOF + 1, z], BlockState::STONE_BRICK_SLAB);
    }
    canvas.fill([AISLE, FLOOR, 14], [AISLE, FLOOR + 2, 14], BlockState::AIR);
    let door = facing(BlockState::IRON_DOOR, Direction::South);
    canvas.put([AISLE, FLOOR, PARTITION], door);
    canvas.put(
        [AISLE, FLOOR + 1, PARTITION],
        door.set(PropName::Half, PropValue::Upper),
    );
    for x in [AISLE - 2, AISLE, AISLE + 2] {
        canvas.put([x, ROOF - 1, PARTITION], BlockState::REDSTONE_LAMP);
    }
    for (x, z) in [(-17, 17), (-17, 20), (-23, 20), (AISLE, 25)] {
        canvas.put([x, FLOOR, z], BlockState::CHISELED_STONE_BRICKS);
    }
    canvas.road(AISLE..=AISLE, 10..=13);
    canvas.road(AISLE..=-7, 10..=10);
    canvas.sign(AISLE + 2, 12, Direction::North, notice("world.sign.vault"));
}
