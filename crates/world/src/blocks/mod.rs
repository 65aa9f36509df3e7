//! Facts about blocks that do not depend on any world.
//!
//! - `shape` says how blocks face and stand, and `cushions` which of them break a fall.
//! - `standing` says where there is room for a player.
//! - `tools` says how fast a block is dug, and `loot` what it leaves. `enchantments` changes that.
//! - `uses` says which blocks answer a right click.
//! - `text` reads and writes block states.

mod cushions;
mod enchantments;
mod loot;
mod shape;
mod standing;
mod text;
mod tools;
mod uses;

pub(crate) use rungstone_core::model::minecraft::centre;
pub(crate) use rungstone_map::blocks::{SIDES, joined, side_name};

pub(crate) use self::cushions::{catches, fall_damage, is_climbable, is_water};
pub(crate) use self::enchantments::enchanted_loot;
pub(crate) use self::loot::{Loot, loot};
pub(crate) use self::shape::{
    above, below, grows_towards, is_column_plant, is_solid, oriented, other_half, supports,
};
pub(crate) use self::standing::{can_stand, first_above, is_in_wall, is_wall};
pub(crate) use self::text::{parse_state, write_state};
pub(crate) use self::tools::{attack_damage, dig_ticks, is_good_enough, is_tool, pickaxe_needed};
pub(crate) use self::uses::has_own_use;
