//! What a player's steps and clicks do: they change the room, and fire its rules.
//!
//! - `steps`: stops a player at barriers, and moves them from room to room.
//! - `verb_menu`: the menu of what can be done with a hotspot, which the manual calls the coin.
//! - `verb_bar`: the menu that chooses a verb before the hotspot.
//! - `clicks`: clicks on doors and actors.

mod clicks;
mod steps;
mod verb_bar;
mod verb_menu;

use rungstone_core::prelude::*;

pub(super) use self::clicks::use_verb;
pub(super) use self::verb_bar::choose_verb;
pub(super) use self::verb_menu::{VERB_MENU, open_verb_menu};

pub(super) struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.add_menu(verb_menu::menu())
            .add_menu(verb_bar::menu())
            .on(steps::on_step)
            .on(clicks::on_door_click)
            .on(clicks::on_actor_click);
    }
}
