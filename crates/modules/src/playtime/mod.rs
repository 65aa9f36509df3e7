//! Counts the time that a player is at the keyboard, and unlocks rewards with it.
//!
//! - `config` reads the settings and the rewards.
//! - `progress` names what is stored for each player.
//! - `meter` measures the time.
//! - `rewards` unlocks and gives the rewards.
//! - `menu` lists them.
//! - `commands` has `/playtime` and `/playtimeadmin`.
//! - `placeholders` has `%survivalcore_playtime…%`.

mod commands;
mod config;
mod menu;
mod meter;
mod placeholders;
mod progress;
mod rewards;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{ActivityEvent, JoinEvent, PlayerSecondEvent, QuitEvent};

pub(crate) struct PlaytimePlugin;

impl Plugin for PlaytimePlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("playtime")
            .add_progress("playtime", &["playtime."])
            .add_config::<config::Rewards>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_menu(menu::rewards())
            .add_counters(progress::counters)
            .on(|world, &JoinEvent(player)| {
                meter::start(world, player);
                rewards::remind(world, player);
            })
            .on(|world, &ActivityEvent(player)| meter::mark_active(world, player))
            .on(|world, &PlayerSecondEvent(player)| rewards::advance(world, player))
            .on(|world, &QuitEvent(player)| meter::collect(world, player));
    }
}
