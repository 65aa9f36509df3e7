//! The round plaza at spawn, and the four roads that leave it.

use rungstone_core::text::messages::notice;
use valence::prelude::*;

use super::canvas::{Canvas, columns, facing, rim, scatter};
use super::levels::{FLOOR, GROUND};

const RADIUS: i32 = 11;
/// The last column of the village along each road.
const BORDER: i32 = 96;

pub(super) fn build(canvas: &mut Canvas) {
    roads(canvas);
    pavement(canvas);
    fountain(canvas, -6, -6);
    garden(canvas, 6, -6);
    // The plinth that the crate stands on, straight ahead of a new player.
    canvas.fill(
        [-1, GROUND, 6],
        [1, GROUND, 8],
        BlockState::POLISHED_DEEPSLATE,
    );
    canvas.put([0, GROUND, 7], BlockState::GOLD_BLOCK);
    canvas.put(
        [0, FLOOR, 7],
        facing(BlockState::ENDER_CHEST, Direction::North),
    );
    for (x, z) in [
        (-10, -3),
        (-10, 3),
        (10, -3),
        (10, 3),
        (-3, -10),
        (3, -10),
        (-3, 10),
        (3, 10),
    ] {
        canvas.lamp(x, z);
    }
    canvas.sign(3, 3, Direction::North, notice("world.sign.welcome"));
    canvas.sign(2, 4, Direction::North, notice("world.sign.sell"));
    canvas.sign(-2, 4, Direction::North, notice("world.sign.rankup"));
    canvas.sign(-3, 3, Direction::North, notice("world.sign.menu"));
    canvas.sign(-2, 7, Direction::North, notice("world.sign.crate"));
    canvas.sign(8, 2, Direction::West, notice("world.sign.to-fields"));
    canvas.sign(-8, -2, Direction::East, notice("world.sign.to-mine"));
    canvas.sign(2, -8, Direction::South, notice("world.sign.to-pen"));
    canvas.sign(2, 12, Direction::North, notice("world.sign.to-wild"));
}

fn roads(canvas: &mut Canvas) {
    canvas.road(RADIUS..=BORDER, -1..=1);
    canvas.road(-18..=-RADIUS, -1..=1);
    canvas.road(-1..=1, RADIUS..=BORDER);
    canvas.road(-1..=1, -18..=-RADIUS);
    for along in (24..BORDER).step_by(12) {
        canvas.lamp(along - 2, -2);
        canvas.lamp(-2, along);
    }
    for across in [-2, 2] {
        for (x, z) in [(BORDER, across), (across, BORDER)] {
            canvas.fill([x, FLOOR, z], [x, FLOOR + 2, z], BlockState::STONE_BRICKS);
            canvas.put([x, FLOOR + 3, z], BlockState::LANTERN);
        }
    }
    canvas.sign(BORDER - 1, 2, Direction::West, notice("world.sign.border"));
    canvas.sign(2, BORDER - 1, Direction::North, notice("world.sign.border"));
    // A line of stones in the grass shows where building begins.
    for (x, z) in rim(-BORDER..=BORDER, -BORDER..=BORDER) {
        canvas.put([x, GROUND, z], BlockState::MOSSY_COBBLESTONE);
    }
}

fn pavement(canvas: &mut Canvas) {
    for (x, z) in columns(-RADIUS..=RADIUS, -RADIUS..=RADIUS) {
        let ring = f64::from(x).hypot(z.into()).round() as i32;
        let stone = match (ring, scatter(x, 1, z)) {
            (0, _) => BlockState::CHISELED_STONE_BRICKS,
            (2 | RADIUS, _) => BlockState::POLISHED_DEEPSLATE,
            (ring, _) if ring > RADIUS => continue,
            _ if x == 0 || z == 0 => BlockState::POLISHED_ANDESITE,
            (_, 0..10) => BlockState::MOSSY_STONE_BRICKS,
            (_, 10..18) => BlockState::CRACKED_STONE_BRICKS,
            _ => BlockState::STONE_BRICKS,
        };
        canvas.put([x, GROUND, z], stone);
    }
}

/// A raised bed five blocks across, ringed with steps.
fn basin(canvas: &mut Canvas, x: i32, z: i32, filling: BlockState) {
    for (x, z) in rim(x - 2..=x + 2, z - 2..=z + 2) {
        canvas.put([x, FLOOR, z], BlockState::SMOOTH_STONE);
    }
    canvas.fill([x - 1, FLOOR, z - 1], [x + 1, FLOOR, z + 1], filling);
}

fn fountain(canvas: &mut Canvas, x: i32, z: i32) {
    basin(canvas, x, z, BlockState::WATER);
    canvas.fill(
        [x, FLOOR, z],
        [x, FLOOR + 2, z],
        BlockState::CHISELED_STONE_BRICKS,
    );
    canvas.put([x, FLOOR + 3, z], BlockState::SEA_LANTERN);
    canvas.put([x, FLOOR + 4, z], BlockState::SMOOTH_STONE_SLAB);
}

fn garden(canvas: &mut Canvas, x: i32, z: i32) {
    basin(canvas, x, z, BlockState::GRASS_BLOCK);
    for (x, z) in rim(x - 1..=x + 1, z - 1..=z + 1) {
        canvas.put([x, FLOOR + 1, z], BlockState::ALLIUM);
    }
    super::houses::tree(
        canvas,
        [x, FLOOR + 1, z],
        BlockState::CHERRY_LOG,
        BlockState::CHERRY_LEAVES,
    );
}
