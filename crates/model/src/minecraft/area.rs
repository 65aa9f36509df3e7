//! A box of blocks.

use super::{BlockPos, ChunkPos};

/// A box of blocks, with both corners in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub low: BlockPos,
    pub high: BlockPos,
}

impl Area {
    /// A chunk's blocks from one height up to another.
    pub fn of_chunk(ChunkPos { x, z }: ChunkPos, bottom: i32, top: i32) -> Self {
        Self {
            low: BlockPos::new(x << 4, bottom, z << 4),
            high: BlockPos::new(x << 4 | 15, top, z << 4 | 15),
        }
    }

    pub fn between(a: impl Into<BlockPos>, b: impl Into<BlockPos>) -> Self {
        let (a, b): (BlockPos, BlockPos) = (a.into(), b.into());
        Self {
            low: BlockPos::new(a.x.min(b.x), a.y.min(b.y), a.z.min(b.z)),
            high: BlockPos::new(a.x.max(b.x), a.y.max(b.y), a.z.max(b.z)),
        }
    }

    pub fn volume(self) -> i64 {
        let Self { low, high } = self;
        let sides = [(low.x, high.x), (low.y, high.y), (low.z, high.z)];
        sides.iter().fold(1, |volume: i64, &(low, high)| {
            volume.saturating_mul(i64::from(high) - i64::from(low) + 1)
        })
    }

    pub fn contains(self, at: BlockPos) -> bool {
        let Self { low, high } = self;
        (low.x..=high.x).contains(&at.x)
            && (low.y..=high.y).contains(&at.y)
            && (low.z..=high.z).contains(&at.z)
    }

    /// The blocks that are in both.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let low = BlockPos::new(
            self.low.x.max(other.low.x),
            self.low.y.max(other.low.y),
            self.low.z.max(other.low.z),
        );
        let high = BlockPos::new(
            self.high.x.min(other.high.x),
            self.high.y.min(other.high.y),
            self.high.z.min(other.high.z),
        );
        (low.x <= high.x && low.y <= high.y && low.z <= high.z).then_some(Self { low, high })
    }

    /// The chunks that it has blocks in.
    pub fn chunks(self) -> impl Iterator<Item = ChunkPos> {
        let low = ChunkPos::from_block_pos(self.low);
        let high = ChunkPos::from_block_pos(self.high);
        (low.x..=high.x).flat_map(move |x| (low.z..=high.z).map(move |z| ChunkPos::new(x, z)))
    }

    /// It cut into slices at every sixteenth height, from the bottom up.
    pub fn sections(self) -> impl Iterator<Item = Self> {
        let Self { low, high } = self;
        (low.y >> 4..=high.y >> 4).map(move |section| Self {
            low: BlockPos::new(low.x, low.y.max(section << 4), low.z),
            high: BlockPos::new(high.x, high.y.min(section << 4 | 15), high.z),
        })
    }

    /// From the bottom up.
    pub fn blocks(self) -> impl Iterator<Item = BlockPos> {
        let Self { low, high } = self;
        let layer = move |y| {
            (low.x..=high.x)
                .flat_map(move |x| (low.z..=high.z).map(move |z| BlockPos::new(x, y, z)))
        };
        (low.y..=high.y).flat_map(layer)
    }
}
