//! Chat, private messages, mutes, and the tab list.
//!
//! - `config` reads the formats.
//! - `mutes` keeps a player from speaking.
//! - `display` shows chat lines, joins, quits and the tab list.
//! - `commands` has `/list`, `/say`, `/broadcast`, `/tell`, `/mute` and `/unmute`.

mod commands;
mod config;
mod display;
mod mutes;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};

pub(crate) struct ChatPlugin;

impl Plugin for ChatPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("chat")
            .add_config::<config::Formats>()
            .add_commands(commands::all())
            .add_chat_check(mutes::check)
            .on(display::show_chat)
            .on(display::announce_join)
            .on(display::announce_quit)
            .on(|world, &JoinEvent(player)| display::draw_tab_list(world, player))
            .on(|world, &PlayerSecondEvent(player)| display::draw_tab_list(world, player));
    }
}
