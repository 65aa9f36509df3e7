//! What owners write to guard things and to pay for them.
//!
//! - [`gate`] says whether a player may have something, and what it costs.
//! - [`selling`] turns what a player carries into money.
//! - [`script`] runs chains of `VERB:arg|arg` tokens.
//! - [`actions`] runs reward blocks, effect blocks and menu clicks.

pub mod actions;
pub mod gate;
pub mod script;
pub mod selling;

use bevy_app::{App, Plugin};

pub(crate) struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<gate::added_types::Measures>()
            .init_resource::<actions::Nesting>()
            .add_plugins(script::ScriptPlugin);
    }
}
