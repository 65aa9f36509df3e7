//! The vanilla commands that need a world.
//!
//! - `coordinates` reads `x y z` arguments.
//! - `time`, `entities` and `blocks` each hold a family of commands.

mod blocks;
mod coordinates;
mod entities;
mod time;

use rungstone_core::commands::Form;

pub(crate) fn all() -> impl Iterator<Item = Form> {
    time::commands()
        .into_iter()
        .chain(entities::commands())
        .chain(blocks::commands())
}
