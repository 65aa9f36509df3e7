//! A box of blocks.

use super::BlockPos;

/// A box of blocks, with both corners in it.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub low: BlockPos,
    pub high: BlockPos,
}

impl Area {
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
