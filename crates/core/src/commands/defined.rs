//! Commands that come from the owner's files, and so may change with each reload.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use bevy_ecs::prelude::*;

use super::call::{Call, Outcome};
use super::form::{Form, command};

/// The module whose commands these are.
pub(super) const MODULE: &str = "commands";

/// A command that takes any words after its name.
pub struct DefinedCommand {
    pub(super) form: Arc<Form>,
    pub(super) aliases: Vec<String>,
    pub(super) description: String,
}

/// Gives the commands that the files define now.
#[derive(Resource)]
pub struct DefinedCommands(pub fn(&World) -> Arc<[DefinedCommand]>);

impl DefinedCommand {
    /// The handler finds the words in the slot `words`, and its name in [`Call::command`].
    pub fn new(
        name: &str,
        aliases: Vec<String>,
        description: String,
        permission: Option<&str>,
        handler: fn(&mut World, &Call) -> Outcome,
    ) -> Self {
        let form = Form {
            module: MODULE,
            permission: permission.filter(|node| !node.is_empty()).map(keep),
            ..command(keep(&format!("{name} [words...]")), handler)
        };
        Self {
            form: Arc::new(form),
            aliases,
            description,
        }
    }
}

pub(super) fn all(world: &World) -> Arc<[DefinedCommand]> {
    let source = world.get_resource::<DefinedCommands>();
    source.map_or_else(Arc::default, |source| source.0(world))
}

/// A form's texts last as long as the program. Each is kept once, however often it is reloaded.
fn keep(text: &str) -> &'static str {
    static KEPT: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let text = kept
        .get(text)
        .copied()
        .unwrap_or_else(|| text.to_owned().leak());
    kept.insert(text);
    text
}
