//! Where a player can stand. Each function is told what block is at a place.

use valence::prelude::{BlockKind, BlockPos, BlockState};

use super::shape::{above, below, is_solid};

/// A player steps onto anything up to this high.
const STEP_HEIGHT: f64 = 0.6;

/// Whether there is firm ground under `feet`, and safe room there and above.
pub(crate) fn can_stand(feet: BlockPos, block: impl Fn(BlockPos) -> BlockState) -> bool {
    let is_free = |at| !is_solid(block(at)) && !burns(block(at));
    is_free(feet)
        && (STEP_HEIGHT..=1.0).contains(&height(block(below(feet))))
        && is_free(above(feet))
}

/// Whether someone whose feet are in this block is stuck.
pub(crate) fn is_in_wall(feet: BlockPos, block: impl Fn(BlockPos) -> BlockState) -> bool {
    is_wall(block(feet)) || is_wall(block(above(feet)))
}

/// Whether a block is too large to step onto or to stand beside in its own space.
pub(crate) fn is_wall(block: BlockState) -> bool {
    let mut parts = block.collision_shapes();
    parts.any(|part| (part.max() - part.min()).min_element() > STEP_HEIGHT)
}

/// The lowest place to stand that is at `feet` or straight above it, and no higher than `top`.
pub(crate) fn first_above(
    feet: BlockPos,
    top: i32,
    block: impl Fn(BlockPos) -> BlockState,
) -> Option<BlockPos> {
    let mut upwards = (feet.y..=top).map(|y| BlockPos { y, ..feet });
    upwards.find(|&at| can_stand(at, &block))
}

fn height(block: BlockState) -> f64 {
    let tops = block.collision_shapes().map(|part| part.max().y);
    tops.fold(0.0, f64::max)
}

fn burns(block: BlockState) -> bool {
    use BlockKind::{Fire, Lava, SoulFire};
    matches!(block.to_kind(), Lava | Fire | SoulFire)
}
