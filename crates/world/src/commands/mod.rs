//! The commands that need a world.
//!
//! - `coordinates` reads `x y z` arguments.
//! - `time`, `entities` and `blocks` each hold a family of the game's own commands.
//! - `regions` is `/region`, and `region_settings` reads what it sets.
//! - `paste` is `/paste`.

mod blocks;
mod coordinates;
mod entities;
mod paste;
mod region_settings;
mod regions;
mod time;

use rungstone_core::commands::Form;

pub(crate) fn all() -> impl Iterator<Item = Form> {
    time::commands()
        .into_iter()
        .chain(entities::commands())
        .chain(blocks::commands())
        .chain(regions::commands())
        .chain(paste::commands())
}
