//! Counts broken blocks and killed mobs, and pays for every so many and at milestones.
//!
//! - `keys` declares what its files may hold.
//! - `config` reads the categories, and says what counts in each.
//! - `tally` adds to a player's counts, and pays for what they pass.
//! - `menu` shows the counts.
//! - `commands` has `/farming` and `/farmingadmin`.
//! - `placeholders` has `%survivalcore_farming_…%`.

mod commands;
mod config;
mod keys;
mod menu;
mod placeholders;
mod tally;

use rungstone_core::prelude::*;

pub(crate) struct FarmingPlugin;

impl Plugin for FarmingPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("farming")
            .add_progress("farming", &["farming."])
            .add_config::<config::Categories>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_menu(menu::categories())
            .add_counters(tally::counters)
            .on(tally::count_harvest)
            .on(tally::count_kill);
    }
}
