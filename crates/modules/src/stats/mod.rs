//! Counts kills, and shows and ranks the counters that `stats.yml` names.
//!
//! - `config` reads the statistics.
//! - `kills` counts killed mobs.
//! - `snapshot` holds one player's values, to be shown.
//! - `menu` shows them to a player.
//! - `commands` has `/stats`.
//! - `placeholders` has `%survivalcore_stats_…%`.

mod commands;
mod config;
mod kills;
mod menu;
mod placeholders;
mod snapshot;

use rungstone_core::prelude::*;

pub(crate) struct StatsPlugin;

impl Plugin for StatsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("stats")
            .add_progress("stats", &["kills."])
            .add_config::<config::Stats>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_menu(menu::stats())
            .add_counters(kills::counters)
            .on(kills::count);
    }
}
