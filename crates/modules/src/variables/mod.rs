//! The owner's own variables. The core reads their declarations; this module makes them usable.
//!
//! - `lifecycle` gives starting values, and forgets temporary variables.
//! - `experience_bar` shows one variable's level on the experience bar.
//! - `changes` raises an event when a variable changes.
//! - `commands` has `/variables`.
//! - `placeholders` has `%rungstone_var_…%`, `%rungstone_has_…%` and `%rungstone_text_…%`.

mod changes;
mod commands;
mod experience_bar;
mod lifecycle;
mod placeholders;

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, StartEvent};
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent, QuitEvent};

pub(crate) struct VariablesPlugin;

impl Plugin for VariablesPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("variables")
            .add_progress("variables", &["var.", "var-temporary."])
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .on(|world, _: &StartEvent| lifecycle::start(world))
            .on(|world, _: &ReloadEvent| lifecycle::apply_declarations(world))
            .on(|world, &JoinEvent(player)| {
                lifecycle::join(world, player);
                experience_bar::draw(world, player);
            })
            .on(|world, &QuitEvent(player)| lifecycle::forget_temporary(world, player))
            .on(|world, &PlayerSecondEvent(player)| experience_bar::draw(world, player))
            .on(changes::announce);
    }
}
