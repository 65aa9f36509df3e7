//! What an owner writes in `modules/world/config.yml`.
//!
//! - `regions` reads a region and its rules.
//! - `file` reads the whole file.

mod file;
mod regions;

pub(crate) use self::file::{WorldConfig, open_base_world, region_id_at};
pub(crate) use self::regions::{Allowed, MAX_BLOCKS_AT_ONCE, MobSpawner, Refill, Region, top_over};
