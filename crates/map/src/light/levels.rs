//! The light of a chunk.

use std::sync::Arc;

use rungstone_model::minecraft::{BlockPos, Direction};

use crate::chunk::{HEIGHTS, SECTIONS, cell_of};
use crate::optics::BRIGHTEST;

/// Light reaches one section above the world, and one below it.
pub const LIGHT_SECTIONS: usize = SECTIONS + 2;
/// The y at which the first of them starts.
pub(crate) const LOWEST: i32 = HEIGHTS.start - 16;
/// Each block has half a byte, and the lower half comes first.
pub const LIGHT_BYTES: usize = 2048;

/// One kind of light in one section.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Levels {
    #[default]
    Dark,
    Full,
    Mixed(Arc<[u8; LIGHT_BYTES]>),
}

impl Levels {
    pub(crate) fn new(bytes: [u8; LIGHT_BYTES]) -> Self {
        if bytes == *Self::Dark.bytes() {
            Self::Dark
        } else if bytes == *Self::Full.bytes() {
            Self::Full
        } else {
            Self::Mixed(Arc::new(bytes))
        }
    }

    pub fn bytes(&self) -> &[u8; LIGHT_BYTES] {
        match self {
            Self::Dark => &[0; LIGHT_BYTES],
            Self::Full => &[u8::MAX; LIGHT_BYTES],
            Self::Mixed(bytes) => bytes,
        }
    }

    fn get(&self, cell: usize) -> u8 {
        self.bytes()[cell / 2] >> (cell % 2 * 4) & BRIGHTEST
    }
}

/// Both kinds of light, from the section under the world to the one above it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChunkLight {
    pub sky: [Levels; LIGHT_SECTIONS],
    pub block: [Levels; LIGHT_SECTIONS],
}

impl ChunkLight {
    /// The sky light and the block light at a place in the world's heights.
    pub fn at(&self, place: BlockPos) -> (u8, u8) {
        let section = (place.y - LOWEST) as usize / 16;
        let cell = cell_of(place);
        (self.sky[section].get(cell), self.block[section].get(cell))
    }

    /// A bit for each section in which the two differ.
    pub fn differing_sections(&self, other: &Self) -> u32 {
        (0..LIGHT_SECTIONS)
            .filter(|&at| self.sky[at] != other.sky[at] || self.block[at] != other.block[at])
            .fold(0, |mask, at| mask | 1 << at)
    }

    /// Whether they differ next to the chunk on that side, whose light may then differ too.
    pub fn differs_on(&self, other: &Self, side: Direction) -> bool {
        let cell = |index: i32| {
            let along = index & 15;
            let y = index >> 4;
            cell_of(match side {
                Direction::West => BlockPos::new(0, y, along),
                Direction::East => BlockPos::new(15, y, along),
                Direction::North => BlockPos::new(along, y, 0),
                _ => BlockPos::new(along, y, 15),
            })
        };
        let ours = self.sky.iter().chain(&self.block);
        let theirs = other.sky.iter().chain(&other.block);
        ours.zip(theirs).any(|(ours, theirs)| {
            ours != theirs && (0..256).map(cell).any(|at| ours.get(at) != theirs.get(at))
        })
    }
}
