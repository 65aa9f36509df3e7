//! Kits that a player collects with `/reclaim`, once or on a cooldown. The owner's file calls each
//! kit a section.
//!
//! - `config` reads the sections.
//! - `progress` names what is stored for each player.
//! - `claim` decides whether a player may claim, and gives the kit.
//! - `commands` has `/reclaim` and `/reclaimadmin`.
//! - `placeholders` has `%survivalcore_reclaim_…%`.

mod claim;
mod commands;
mod config;
mod placeholders;
mod progress;

use rungstone_core::prelude::*;

pub(crate) struct ReclaimPlugin;

impl Plugin for ReclaimPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("reclaim")
            .add_progress("reclaim", &[progress::PREFIX])
            .add_config::<config::Kits>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_counters(progress::counters);
    }
}
