//! Figures that stand in the world, and act as a menu's button does when they are clicked.
//!
//! - `config` reads `npcs.yml`.
//! - `skins` finds the skin of one that looks like a player.
//! - `display` shows each player the NPCs that they are near, and `clicks` runs their actions.
//! - `commands` is `/npc`, which writes that file.

mod clicks;
mod commands;
mod config;
mod display;
mod skins;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};

pub(crate) struct NpcsPlugin;

impl Plugin for NpcsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("npcs")
            .add_progress("npcs", &["npcs."])
            .add_config::<config::Npcs>()
            .add_commands(commands::all())
            .on(|world, &JoinEvent(player)| display::draw(world, player))
            .on(|world, &PlayerSecondEvent(player)| display::draw(world, player))
            .on(clicks::click);
    }
}
