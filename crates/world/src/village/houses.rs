//! The cottages on the south road, and the trees and flowers on whatever ground is left.

use valence::prelude::*;

use super::canvas::{Canvas, columns, facing, rim, scatter};
use super::levels::{FLOOR, GROUND};

/// The walls, and the stairs and slabs of the roof.
const STYLES: [[BlockState; 3]; 3] = [
    [
        BlockState::WHITE_TERRACOTTA,
        BlockState::DARK_OAK_STAIRS,
        BlockState::DARK_OAK_SLAB,
    ],
    [
        BlockState::OAK_PLANKS,
        BlockState::BRICK_STAIRS,
        BlockState::BRICK_SLAB,
    ],
    [
        BlockState::BIRCH_PLANKS,
        BlockState::SPRUCE_STAIRS,
        BlockState::SPRUCE_SLAB,
    ],
];

pub(super) fn build(canvas: &mut Canvas) {
    let plots = [(-1, 20), (1, 22), (-1, 32), (1, 34), (-1, 44), (1, 46)];
    for (index, (side, z)) in plots.into_iter().enumerate() {
        cottage(canvas, side, z, STYLES[index % STYLES.len()]);
    }
    woods(canvas);
    meadow(canvas);
}

/// Seven blocks square, on the `side` (1 is east) of the road, with its door towards it.
fn cottage(canvas: &mut Canvas, side: i32, z: i32, [wall, stairs, slab]: [BlockState; 3]) {
    let x = side * 8;
    canvas.fill(
        [x - 3, GROUND, z - 3],
        [x + 3, GROUND, z + 3],
        BlockState::SPRUCE_PLANKS,
    );
    for (across, along) in rim(-3..=3, -3..=3) {
        let column_x = x + across;
        let column_z = z + along;
        if across.abs() == along.abs() {
            canvas.fill(
                [column_x, FLOOR, column_z],
                [column_x, FLOOR + 3, column_z],
                BlockState::SPRUCE_LOG,
            );
            continue;
        }
        // The front and the back rise into the gable.
        let gable = if across.abs() == 3 {
            3 - along.abs()
        } else {
            0
        };
        let top = FLOOR + 3 + gable;
        canvas.fill([column_x, FLOOR, column_z], [column_x, top, column_z], wall);
        canvas.put([column_x, FLOOR, column_z], BlockState::COBBLESTONE);
        if across == 0 || along.abs() == 2 {
            canvas.fill(
                [column_x, FLOOR + 1, column_z],
                [column_x, FLOOR + 2, column_z],
                BlockState::GLASS_PANE,
            );
        }
    }
    for along in -4..=4_i32 {
        let uphill = if along < 0 {
            Direction::South
        } else {
            Direction::North
        };
        let y = FLOOR + 7 - along.abs();
        let tile = if along == 0 {
            slab
        } else {
            facing(stairs, uphill)
        };
        canvas.fill([x - 4, y, z + along], [x + 4, y, z + along], tile);
    }
    canvas.fill(
        [x + side * 2, FLOOR, z + 2],
        [x + side * 2, FLOOR + 7, z + 2],
        BlockState::BRICKS,
    );
    canvas.put([x + side * 2, FLOOR, z - 2], BlockState::BOOKSHELF);
    canvas.put([x + side * 2, FLOOR + 1, z - 2], BlockState::LANTERN);

    let inwards = if side > 0 {
        Direction::East
    } else {
        Direction::West
    };
    let door = facing(BlockState::SPRUCE_DOOR, inwards);
    canvas.put([side * 5, FLOOR, z], door);
    canvas.put(
        [side * 5, FLOOR + 1, z],
        door.set(PropName::Half, PropValue::Upper),
    );
    canvas.road(if side > 0 { 2..=4 } else { -4..=-2 }, z..=z);
}

pub(super) fn tree(canvas: &mut Canvas, [x, y, z]: [i32; 3], log: BlockState, leaves: BlockState) {
    let top = y + 4 + (scatter(x, 3, z) % 2) as i32;
    let leaves = leaves.set(PropName::Persistent, PropValue::True);
    for (rise, radius) in [(-1, 2), (0, 2), (1, 1), (2, 1)] {
        for (across, along) in columns(-radius..=radius, -radius..=radius) {
            let is_corner = across.abs() == radius && along.abs() == radius;
            if !is_corner || (rise < 2 && scatter(x + across, top + rise, z + along) < 40) {
                canvas.put([x + across, top + rise, z + along], leaves);
            }
        }
    }
    canvas.fill([x, y, z], [x, top, z], log);
}

/// One chance of a tree in each square of nine blocks.
fn woods(canvas: &mut Canvas) {
    for (column, row) in columns(-10..=9, -10..=9).filter(|&(x, z)| scatter(x, 4, z) < 45) {
        let x = column * 9 + (scatter(column, 5, row) % 6) as i32;
        let z = row * 9 + (scatter(column, 6, row) % 6) as i32;
        let is_in_pen = (-12..=12).contains(&x) && (-37..=-16).contains(&z);
        if !is_in_pen && columns(x - 3..=x + 3, z - 3..=z + 3).all(|(x, z)| canvas.is_bare(x, z)) {
            match scatter(x, 7, z) {
                0..30 => tree(
                    canvas,
                    [x, FLOOR, z],
                    BlockState::BIRCH_LOG,
                    BlockState::BIRCH_LEAVES,
                ),
                _ => tree(
                    canvas,
                    [x, FLOOR, z],
                    BlockState::OAK_LOG,
                    BlockState::OAK_LEAVES,
                ),
            }
        }
    }
}

fn meadow(canvas: &mut Canvas) {
    let flowers = [
        BlockState::POPPY,
        BlockState::DANDELION,
        BlockState::CORNFLOWER,
        BlockState::OXEYE_DAISY,
    ];
    for (x, z) in columns(-95..=95, -95..=95) {
        let plant = match scatter(x, 8, z) {
            0..2 => flowers[scatter(x / 12, 9, z / 12) as usize % flowers.len()],
            2..9 => BlockState::GRASS,
            _ => continue,
        };
        if canvas.is_bare(x, z) {
            canvas.put([x, FLOOR, z], plant);
        }
    }
}
