//! Which commands a sender may run, and under which names.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy_ecs::world::World;

use super::call::Sender;
use super::defined;
use super::form::Form;
use super::registry::{Forms, forms_of};
use crate::access::permissions;
use crate::runtime::manifest::Manifest;

/// The command's node in `plugin.yml`, and the form's own.
pub(super) fn nodes_of<'w>(
    world: &'w World,
    form: &Form,
) -> impl Iterator<Item = &'w str> + use<'w> {
    let entry = world.resource::<Manifest>().commands.get(form.name());
    // An owner's command may have the name of one whose module is off.
    entry
        .filter(|_| form.module != defined::MODULE)
        .and_then(|entry| entry.permission.as_deref())
        .into_iter()
        .chain(form.permission)
}

/// Says whether `sender` may run a form.
pub(super) fn may_run(world: &World, sender: Sender) -> impl Fn(&Form) -> bool {
    let holds = sender
        .typist()
        .map(|player| permissions::checker(world, player));
    move |form| {
        holds
            .as_ref()
            .is_none_or(|holds| nodes_of(world, form).all(holds))
    }
}

/// The forms of a command that `sender` may run.
pub(super) fn allowed(world: &World, sender: Sender, typed: &str) -> Vec<Arc<Form>> {
    let may_run = may_run(world, sender);
    let mut forms = forms_of(world, typed);
    forms.retain(|form| may_run(form));
    forms
}

/// The names of the commands that `sender` may run some form of, in alphabetical order.
pub(crate) fn available(world: &World, sender: Sender) -> Vec<&'static str> {
    let aliases = &world.resource::<Manifest>().aliases;
    let defined = defined::all(world);
    let shipped = world.resource::<Forms>().0.values().flatten();
    let shipped = shipped.filter(|form| !aliases.contains_key(form.name()));
    let may_run = may_run(world, sender);
    let mut names = BTreeSet::new();
    for form in shipped.chain(defined.iter().map(|it| &it.form)) {
        if !names.contains(form.name()) && may_run(form) {
            names.insert(form.name());
        }
    }
    names.into_iter().collect()
}
