//! What `larger-village` adds on empty ground: three great fields, two mines and two crates.

use rungstone_core::text::messages::notice;
use valence::prelude::*;

use super::canvas::{Canvas, Span, columns, facing};
use super::levels::{FLOOR, GROUND};
use super::{farms, mine};

pub(super) fn build(canvas: &mut Canvas) {
    field(
        canvas,
        62..=82,
        4..=24,
        BlockState::GRASS_BLOCK,
        BlockState::ALLIUM,
    );
    canvas.sign(61, 2, Direction::West, notice("world.sign.lavender"));
    field(
        canvas,
        62..=82,
        -24..=-4,
        BlockState::MYCELIUM,
        BlockState::RED_MUSHROOM,
    );
    canvas.sign(61, -2, Direction::West, notice("world.sign.mushrooms"));
    field(
        canvas,
        4..=24,
        58..=78,
        BlockState::PODZOL,
        BlockState::TORCHFLOWER,
    );
    canvas.sign(2, 57, Direction::North, notice("world.sign.torchflowers"));

    mine::pit(canvas, -16, 68, 10);
    canvas.sign(-2, 65, Direction::North, notice("world.sign.deep-mine"));
    mine::pit(canvas, -56, 0, 10);
    canvas.road(-43..=-34, -1..=1);
    canvas.sign(-42, 2, Direction::East, notice("world.sign.crystal-mine"));

    for (x, z, plinth) in [
        (-6, 6, BlockState::EMERALD_BLOCK),
        (-8, 4, BlockState::LAPIS_BLOCK),
    ] {
        canvas.put([x, GROUND, z], plinth);
        canvas.put([x, FLOOR, z], facing(BlockState::CHEST, Direction::North));
    }
}

fn field(canvas: &mut Canvas, xs: Span, zs: Span, soil: BlockState, plant: BlockState) {
    farms::border(canvas, &xs, &zs);
    for (x, z) in columns(xs, zs) {
        canvas.put([x, GROUND, z], soil);
        canvas.put([x, FLOOR, z], plant);
    }
}
