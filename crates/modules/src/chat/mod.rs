//! Chat, private messages, mutes, and the tab list.
//!
//! - `filter` hides words, and `config` reads those and the formats.
//! - `mutes` keeps a player from speaking, and `slow_mode` makes everyone pause.
//! - `display` shows chat lines, joins, quits and the tab list.
//! - `commands` has `/list`, `/say`, `/broadcast`, `/mute` and `/unmute`.
//! - `private` has `/tell`, `/reply` and `/ignore`.

mod commands;
mod config;
mod display;
mod filter;
mod mutes;
mod private;
mod slow_mode;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};

pub(crate) struct ChatPlugin;

impl Plugin for ChatPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("chat")
            .add_config::<config::Formats>()
            .add_commands(commands::all())
            .add_commands(private::commands())
            .add_commands(slow_mode::commands())
            .add_chat_check(mutes::check)
            .add_chat_check(slow_mode::check)
            .on(slow_mode::note)
            .on(display::show_chat)
            .on(display::announce_join)
            .on(display::announce_quit)
            .on(|world, &JoinEvent(player)| display::draw_tab_list(world, player))
            .on(|world, &PlayerSecondEvent(player)| display::refresh_tab_list(world, player));
    }
}
