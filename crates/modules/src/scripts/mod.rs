//! Quests, tutorials and puzzles in YAML: the verbs of chains, the rules that start them, and rooms
//! that each player sees in a state of their own.

mod arguments;
mod commands;
mod easing;
mod flags;
mod knobs;
mod library;
mod room;
mod rules;
mod verbs;

use bevy_ecs::component::Component;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::state::events::QuitEvent;

pub(crate) struct ScriptsPlugin;

impl Plugin for ScriptsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("scripts")
            .add_progress("scripts", &["scripts."])
            .add_config::<library::Library>()
            .add_commands(commands::all())
            .add_placeholders([flags::placeholder()])
            // Rules come first, so that one on `quit` still finds its player in their room.
            .add_plugins((rules::RulesPlugin, room::RoomsPlugin, verbs::VerbsPlugin));
    }
}

/// The time that everything staged moves by, in seconds.
fn now(world: &World) -> f64 {
    clock::uptime(world).as_secs_f64()
}

/// For state that lasts only as long as a connection.
fn forget<C: Component>(world: &mut World, &QuitEvent(player): &QuitEvent) {
    player.take::<C>(world);
}
