//! The fields, mines and pens of a world as figures, for a model of the game that has no terrain.
//!
//! - `workplace` is one of them, and says how fast a player works there.
//! - `survey` finds them in the regions and the base world.

mod survey;
mod workplace;

use rungstone_core::prelude::*;

pub use self::survey::survey;
pub use self::workplace::{Shift, Workplace};
use crate::{commands, config, mines};

/// Adds the world's file, counters and commands, but no blocks. The commands do nothing.
pub fn add_outline(app: &mut App) {
    let commands = commands::all();
    app.add_messages("world")
        .add_config::<config::WorldConfig>()
        .add_commands(commands.map(|form| form.doing_nothing()))
        .add_counters(mines::counters);
}
