//! Quests, tutorials and puzzles in YAML: the verbs of chains, the rules that start them, and rooms
//! that each player sees in a state of their own.
//!
//! Each part uses only those before it:
//!
//! - `time`: the clock that animations run on.
//! - `quit`: drops a player's temporary state when they leave.
//! - `arguments`: the arguments that many verbs and room files share.
//! - `easing`: easing curves and tweens.
//! - `params`: an effect's numeric settings, and a player's overrides of them.
//! - `flags`: a player's named texts.
//! - `config`: everything that the YAML files declare.
//! - `room`: the room that a player is in, its state and how it is drawn.
//! - `rules`: starts a rule's chain when its trigger fires.
//! - `input`: what a player's steps and clicks do.
//! - `verbs`: the verbs that chains are written in.
//! - `commands`: `/script`.

mod arguments;
mod commands;
mod config;
mod easing;
mod flags;
mod input;
mod params;
mod quit;
mod room;
mod rules;
mod time;
mod verbs;

use rungstone_core::prelude::*;

pub(crate) struct ScriptsPlugin;

impl Plugin for ScriptsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("scripts")
            .add_progress("scripts", &["scripts."])
            .add_config::<config::ScriptsConfig>()
            .add_commands(commands::all())
            .add_placeholders([flags::placeholder()])
            // Rules come first, so that one on `quit` still finds its player in their room.
            .add_plugins((
                rules::RulesPlugin,
                room::RoomPlugin,
                input::InputPlugin,
                verbs::VerbsPlugin,
            ));
    }
}
