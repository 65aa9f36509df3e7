//! What the village is drawn on, and the small things that every part of it uses.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use rungstone_core::model::minecraft::Area;
use rungstone_core::text::messages::Notice;
use valence::prelude::*;

use super::levels::{FLOOR, GROUND};
use crate::blocks::{SIDES, joined, side_name};

pub(super) type Span = RangeInclusive<i32>;

#[derive(Default)]
pub(super) struct Canvas {
    blocks: HashMap<BlockPos, BlockState>,
    signs: HashMap<BlockPos, Notice>,
}

/// A number from 0 to 99 that looks random and is the same for a place on every run.
pub(super) fn scatter(x: i32, y: i32, z: i32) -> u32 {
    let mix = |seed: u32, part: i32| {
        (seed ^ part as u32)
            .wrapping_mul(0x9e37_79b1)
            .rotate_left(15)
    };
    mix([x, y, z].into_iter().fold(0x5eed, mix), 1) % 100
}

pub(super) fn facing(block: BlockState, side: Direction) -> BlockState {
    block.set(PropName::Facing, side_name(side))
}

pub(super) fn columns(xs: Span, zs: Span) -> impl Iterator<Item = (i32, i32)> {
    xs.flat_map(move |x| zs.clone().map(move |z| (x, z)))
}

/// The columns round the edge of a rectangle.
pub(super) fn rim(xs: Span, zs: Span) -> impl Iterator<Item = (i32, i32)> {
    let edge_xs = [*xs.start(), *xs.end()];
    let edge_zs = [*zs.start(), *zs.end()];
    columns(xs, zs).filter(move |(x, z)| edge_xs.contains(x) || edge_zs.contains(z))
}

impl Canvas {
    pub(super) fn put(&mut self, at: impl Into<BlockPos>, block: BlockState) {
        self.blocks.insert(at.into(), block);
    }

    pub(super) fn fill(&mut self, from: [i32; 3], to: [i32; 3], block: BlockState) {
        for at in Area::between(from, to).blocks() {
            self.put(at, block);
        }
    }

    /// Whether nothing has been drawn on the ground of a column or just above it.
    pub(super) fn is_bare(&self, x: i32, z: i32) -> bool {
        (GROUND..=FLOOR + 3).all(|y| !self.blocks.contains_key(&BlockPos::new(x, y, z)))
    }

    /// A sign on a post of its own, which reads from `side` and from behind.
    pub(super) fn sign(&mut self, x: i32, z: i32, side: Direction, text: Notice) {
        let quarter = SIDES.iter().position(|&other| other == side).unwrap_or(0) as u16;
        let rotation = PropValue::from_u16(quarter * 4).unwrap_or(PropValue::_0);
        self.put(
            [x, FLOOR, z],
            BlockState::BIRCH_SIGN.set(PropName::Rotation, rotation),
        );
        self.signs.insert(BlockPos::new(x, FLOOR, z), text);
    }

    pub(super) fn lamp(&mut self, x: i32, z: i32) {
        self.put([x, FLOOR, z], BlockState::STONE_BRICK_WALL);
        self.fill(
            [x, FLOOR + 1, z],
            [x, FLOOR + 2, z],
            BlockState::SPRUCE_FENCE,
        );
        self.put([x, FLOOR + 3, z], BlockState::LANTERN);
    }

    pub(super) fn road(&mut self, xs: Span, zs: Span) {
        for (x, z) in columns(xs, zs) {
            let surface = match scatter(x, 0, z) {
                0..8 => BlockState::GRAVEL,
                8..18 => BlockState::COARSE_DIRT,
                _ => BlockState::DIRT_PATH,
            };
            self.put([x, GROUND, z], surface);
        }
    }

    /// Every block, with fences, panes and walls joined up, and every sign's text.
    pub(super) fn finish(self) -> (Vec<(BlockPos, BlockState)>, HashMap<BlockPos, Notice>) {
        let block = |at| self.blocks.get(&at).copied().unwrap_or_default();
        let mut blocks = Vec::with_capacity(self.blocks.len());
        for (&at, &state) in &self.blocks {
            let neighbour = |side| block(at.get_in_direction(side));
            blocks.push((at, joined(state, neighbour)));
        }
        (blocks, self.signs)
    }
}
