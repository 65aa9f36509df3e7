//! The heights at which the village is built.

use rungstone_map::MapSpawn;
use valence::prelude::BlockPos;

/// The y of the grass.
pub(super) const GROUND: i32 = 64;

/// The y of what stands on it.
pub(super) const FLOOR: i32 = GROUND + 1;

pub(crate) const SPAWN: MapSpawn = MapSpawn {
    block: BlockPos::new(0, FLOOR, 0),
    yaw: 0.0,
};
