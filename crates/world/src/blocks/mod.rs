//! Facts about blocks that do not depend on any world.
//!
//! - `shape` says how blocks face, join and stand, and `cushions` which of them break a fall.
//! - `tools` says how fast a block is dug, and `loot` what it leaves.
//! - `uses` says which blocks answer a right click.
//! - `text` reads and writes block states.

mod cushions;
mod loot;
mod shape;
mod text;
mod tools;
mod uses;

pub(crate) use rungstone_core::model::minecraft::centre;

pub(crate) use self::cushions::{catches, fall_damage, is_climbable, is_water};
pub(crate) use self::loot::loot;
pub(crate) use self::shape::{
    SIDES, above, below, grows_towards, is_column_plant, is_solid, joined, oriented, other_half,
    side_name, supports,
};
pub(crate) use self::text::{parse_state, write_state};
pub(crate) use self::tools::{attack_damage, dig_ticks, is_tool};
pub(crate) use self::uses::has_own_use;
