//! What an owner writes in `modules/world/config.yml`.
//!
//! - `refill` reads how a mine is filled.
//! - `regions` reads a region and its rules.
//! - `file` reads the whole file.

mod file;
mod refill;
mod regions;

pub(crate) use self::file::{
    FILE, WorldConfig, base_name, is_inside_folder, open_base_world, region_id_at, region_ids,
};
pub(crate) use self::refill::Refill;
pub(crate) use self::regions::{Allowed, MobSpawner, Region};
