//! The size of a player's body, and of their step.

use valence::prelude::DVec3;

pub(crate) const HALF_WIDTH: f64 = 0.3;

pub(crate) const PLAYER_HEIGHT: f64 = 1.8;

/// The corners of the square that a player stands on.
pub(crate) fn corners(feet: DVec3) -> [DVec3; 4] {
    let signs = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
    signs.map(|(x, z)| feet + DVec3::new(x, 0.0, z) * HALF_WIDTH)
}

/// The furthest that a player may move in one packet, as vanilla servers allow.
pub(crate) const LONGEST_STEP: f64 = 10.0;
