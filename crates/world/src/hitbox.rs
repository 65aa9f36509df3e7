//! The size of a player's body, and of their step.

use valence::prelude::{BlockPos, DVec3};

pub(crate) const HALF_WIDTH: f64 = 0.3;

pub(crate) const PLAYER_HEIGHT: f64 = 1.8;

/// The corners of the square that a player stands on.
pub(crate) fn corners(feet: DVec3) -> [DVec3; 4] {
    let signs = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
    signs.map(|(x, z)| feet + DVec3::new(x, 0.0, z) * HALF_WIDTH)
}

/// The furthest that a player may move in one packet, as vanilla servers allow.
pub(crate) const LONGEST_STEP: f64 = 10.0;

/// Whether a player who stands at `feet` is partly in this block.
pub(crate) fn touches(feet: DVec3, block: BlockPos) -> bool {
    let corner = DVec3::new(block.x.into(), block.y.into(), block.z.into());
    let low = feet - DVec3::new(HALF_WIDTH, 0.0, HALF_WIDTH);
    let high = feet + DVec3::new(HALF_WIDTH, PLAYER_HEIGHT, HALF_WIDTH);
    low.cmplt(corner + 1.0).all() && high.cmpgt(corner).all()
}
