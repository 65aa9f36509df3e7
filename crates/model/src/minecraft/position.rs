//! Between blocks and exact positions.

use super::{BlockPos, DVec3};

pub fn centre(position: BlockPos) -> DVec3 {
    DVec3::new(position.x.into(), position.y.into(), position.z.into()) + 0.5
}

/// The block that someone standing at `feet` is in. A path or farmland counts as a whole block.
pub fn block_of(feet: DVec3) -> BlockPos {
    BlockPos::from_pos(feet + DVec3::Y * 0.2)
}

/// Where the feet are of someone who stands in the middle of this block.
pub fn floor_of(block: BlockPos) -> DVec3 {
    centre(block) - DVec3::Y * 0.5
}
