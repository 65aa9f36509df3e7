//! Daily and weekly targets for any counter. Everyone gets the same ones.
//!
//! - `config` reads the missions and the settings.
//! - `draw` picks those of one day or week.
//! - `held` is a mission that a player has been handed, and how it is stored.
//! - `claim` pays a finished one.
//! - `tracking` hands missions out, and notices when they are finished.
//! - `menu`, `commands` and `placeholders` are what players meet.

mod claim;
mod commands;
mod config;
mod draw;
mod held;
mod menu;
mod placeholders;
mod tracking;

use rungstone_core::prelude::*;
use rungstone_core::state::events::JoinEvent;

pub(crate) struct MissionsPlugin;

impl Plugin for MissionsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("missions")
            .add_progress("missions", &["missions."])
            .add_config::<config::Missions>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_counters(claim::counters)
            .add_menu(menu::missions())
            .on(|world, &JoinEvent(player)| tracking::update(world, player))
            .on(tracking::check_now_and_then);
    }
}
