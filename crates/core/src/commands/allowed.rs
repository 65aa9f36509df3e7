//! Which commands a sender may run, and under which names.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::call::Sender;
use super::form::Form;
use super::registry::Forms;
use crate::access::permissions;
use crate::runtime::manifest::Manifest;

/// The command that `typed` is the name or an alias of.
pub(super) fn name_of(world: &World, typed: &str) -> String {
    let typed = typed.to_lowercase();
    let typed = typed.strip_prefix("minecraft:").unwrap_or(&typed);
    world
        .resource::<Manifest>()
        .aliases
        .get(typed)
        .map_or(typed, String::as_str)
        .to_owned()
}

/// The command's node in `plugin.yml`, and the form's own.
pub(super) fn nodes_of<'w>(
    world: &'w World,
    form: &Form,
) -> impl Iterator<Item = &'w str> + use<'w> {
    let entry = world.resource::<Manifest>().commands.get(form.name());
    entry
        .and_then(|entry| entry.permission.as_deref())
        .into_iter()
        .chain(form.permission)
}

/// Says whether `sender` may run a form.
pub(super) fn may_run(world: &World, sender: Sender) -> impl Fn(&Form) -> bool {
    let player = if let Sender::Player(player) = sender {
        Some(player)
    } else {
        None
    };
    let holds = player.map(|player| permissions::checker(world, player));
    move |form| {
        holds
            .as_ref()
            .is_none_or(|holds| nodes_of(world, form).all(holds))
    }
}

/// The forms of a command that `sender` may run.
pub(super) fn allowed<'w>(world: &'w World, sender: Sender, typed: &str) -> Vec<&'w Form> {
    let forms = world
        .resource::<Forms>()
        .0
        .get(name_of(world, typed).as_str());
    let may_run = may_run(world, sender);
    forms
        .into_iter()
        .flatten()
        .map(Arc::as_ref)
        .filter(|form| may_run(form))
        .collect()
}

/// The names of the commands that `sender` may run some form of.
pub(crate) fn available(world: &World, sender: Sender) -> Vec<&'static str> {
    let all = world.resource::<Forms>().0.iter();
    let may_run = may_run(world, sender);
    let usable = all.filter(|(_, forms)| forms.iter().any(|form| may_run(form)));
    usable.map(|(name, _)| *name).collect()
}
