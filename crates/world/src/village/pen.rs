//! The animal pen, at the end of the north road.

use rungstone_core::text::messages::notice;
use valence::prelude::*;

use super::canvas::{Canvas, columns, rim, scatter};
use super::levels::{FLOOR, GROUND};

pub(super) fn build(canvas: &mut Canvas) {
    for (x, z) in columns(-8..=8, -33..=-20).filter(|&(x, z)| scatter(x, 2, z) < 15) {
        canvas.put([x, GROUND, z], BlockState::COARSE_DIRT);
    }
    let is_gateway = |x: i32, z| z == -19 && x.abs() <= 1;
    for (x, z) in rim(-9..=9, -34..=-19).filter(|&(x, z)| !is_gateway(x, z)) {
        canvas.put([x, FLOOR, z], BlockState::OAK_FENCE);
    }
    canvas.road(-1..=1, -20..=-19);
    for x in [-2, 2] {
        canvas.fill([x, FLOOR, -19], [x, FLOOR + 3, -19], BlockState::OAK_LOG);
    }
    canvas.fill(
        [-2, FLOOR + 4, -19],
        [2, FLOOR + 4, -19],
        BlockState::OAK_SLAB,
    );
    // A shelter along the back fence.
    for (x, z) in [(-9, -34), (-9, -31), (-3, -34), (-3, -31)] {
        canvas.fill([x, FLOOR, z], [x, FLOOR + 2, z], BlockState::OAK_FENCE);
    }
    canvas.fill(
        [-9, FLOOR + 3, -34],
        [-3, FLOOR + 3, -31],
        BlockState::SPRUCE_SLAB,
    );
    canvas.sign(3, -17, Direction::South, notice("world.sign.pen"));
}
