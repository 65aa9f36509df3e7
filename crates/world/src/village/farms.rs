//! The fields, on both sides of the east road.

use rungstone_core::model::minecraft::{ripe_age, with_age};
use rungstone_core::text::messages::{Notice, notice};
use valence::prelude::*;

use super::canvas::{Canvas, Span, columns, facing, rim};
use super::levels::{FLOOR, GROUND};

const NORTH: Span = -14..=-4;
const SOUTH: Span = 4..=14;

pub(super) fn build(canvas: &mut Canvas) {
    crops(
        canvas,
        14..=32,
        SOUTH,
        BlockKind::Wheat,
        notice("world.sign.wheat"),
    );
    crops(
        canvas,
        14..=21,
        NORTH,
        BlockKind::Carrots,
        notice("world.sign.carrots"),
    );
    crops(
        canvas,
        25..=32,
        NORTH,
        BlockKind::Potatoes,
        notice("world.sign.potatoes"),
    );
    crops(
        canvas,
        36..=43,
        NORTH,
        BlockKind::Beetroots,
        notice("world.sign.beetroot"),
    );
    melons(canvas, 36..=43, SOUTH);
    cane(canvas, 47..=56, SOUTH);
    for (x, z, height) in [
        (48, -6, 2),
        (49, -6, 1),
        (48, -7, 1),
        (52, -9, 1),
        (53, -9, 2),
        (53, -10, 1),
    ] {
        canvas.fill(
            [x, FLOOR, z],
            [x, GROUND + height, z],
            BlockState::HAY_BLOCK,
        );
    }
}

/// Water that can be walked on.
fn channel() -> BlockState {
    BlockState::SPRUCE_SLAB
        .set(PropName::Type, PropValue::Top)
        .set(PropName::Waterlogged, PropValue::True)
}

fn wet_farmland() -> BlockState {
    BlockState::FARMLAND.set(PropName::Moisture, PropValue::_7)
}

/// Logs round a field, level with the ground.
pub(super) fn border(canvas: &mut Canvas, xs: &Span, zs: &Span) {
    for (x, z) in rim(xs.start() - 1..=xs.end() + 1, zs.start() - 1..=zs.end() + 1) {
        let axis = if zs.contains(&z) {
            PropValue::Z
        } else {
            PropValue::X
        };
        canvas.put(
            [x, GROUND, z],
            BlockState::OAK_LOG.set(PropName::Axis, axis),
        );
    }
}

/// A border, and a sign by the road.
fn plot(canvas: &mut Canvas, xs: &Span, zs: &Span, sign: Notice) {
    border(canvas, xs, zs);
    canvas.sign(
        xs.start() - 1,
        2 * zs.start().signum(),
        Direction::West,
        sign,
    );
}

fn crops(canvas: &mut Canvas, xs: Span, zs: Span, crop: BlockKind, sign: Notice) {
    plot(canvas, &xs, &zs, sign);
    let ripe = with_age(crop.to_state(), ripe_age(crop).unwrap_or(0));
    let middle = (zs.start() + zs.end()) / 2;
    for (x, z) in columns(xs, zs) {
        if z == middle {
            canvas.put([x, GROUND, z], channel());
            continue;
        }
        canvas.put([x, GROUND, z], wet_farmland());
        canvas.put([x, FLOOR, z], ripe);
    }
}

fn melons(canvas: &mut Canvas, xs: Span, zs: Span) {
    plot(canvas, &xs, &zs, notice("world.sign.melons"));
    for (x, z) in columns(xs.clone(), zs) {
        let (ground, plant) = match (x - xs.start()) % 3 {
            0 => (
                wet_farmland(),
                facing(BlockState::ATTACHED_MELON_STEM, Direction::East),
            ),
            1 => (BlockState::DIRT, BlockState::MELON),
            _ => (channel(), BlockState::AIR),
        };
        canvas.put([x, GROUND, z], ground);
        canvas.put([x, FLOOR, z], plant);
    }
}

fn cane(canvas: &mut Canvas, xs: Span, zs: Span) {
    plot(canvas, &xs, &zs, notice("world.sign.cane"));
    for (x, z) in columns(xs.clone(), zs) {
        let is_row = (x - xs.start()) % 3 == 0;
        canvas.put(
            [x, GROUND, z],
            if is_row { BlockState::SAND } else { channel() },
        );
        if is_row {
            canvas.fill([x, FLOOR, z], [x, FLOOR + 2, z], BlockState::SUGAR_CANE);
        }
    }
}
