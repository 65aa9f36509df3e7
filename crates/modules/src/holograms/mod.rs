//! Text that floats in the world. Its placeholders are filled for each viewer, once a second.
//!
//! - `config` reads `holograms.yml`.
//! - `display` shows each player the holograms that they are near.
//! - `commands` is `/hologram`, which writes that file.

mod commands;
mod config;
mod display;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};

pub(crate) struct HologramsPlugin;

impl Plugin for HologramsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("holograms")
            .add_config::<config::Holograms>()
            .add_commands(commands::all())
            .on(|world, &JoinEvent(player)| display::draw(world, player))
            .on(|world, &PlayerSecondEvent(player)| display::draw(world, player));
    }
}
