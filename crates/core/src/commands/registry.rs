//! Every command that there is.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::defined;
use super::form::Form;
use crate::runtime::manifest::{Manifest, is_later_command};
use crate::runtime::profiler::TickProfiler;

/// The forms of every command, by its name.
#[derive(Resource, Default)]
pub(crate) struct Forms(pub(super) BTreeMap<&'static str, Vec<Arc<Form>>>);

/// Registers forms. The profiler counts their time under the module that is being added.
pub(crate) fn add(world: &mut World, forms: impl IntoIterator<Item = Form>) {
    let module = world.resource::<TickProfiler>().section;
    let mut all = world.resource_mut::<Forms>();
    for form in forms {
        all.0
            .entry(form.name())
            .or_default()
            .push(Arc::new(Form { module, ..form }));
    }
}

/// Where one of these modules has a command, it takes away what came after version 1 under that
/// name: the shipped command, its permission, or an alias.
pub fn give_way_to(world: &mut World, modules: &[&str]) {
    let is_own = |form: &Arc<Form>| modules.contains(&form.module);
    let mut taken = Vec::new();
    for (&name, forms) in &mut world.resource_mut::<Forms>().0 {
        if is_later_command(name) && forms.iter().any(is_own) {
            forms.retain(is_own);
            taken.push(name);
        }
    }
    for name in taken {
        world.resource_mut::<Manifest>().give_up(name);
    }
}

/// Whether a module's command has this name or alias.
pub fn is_taken(world: &World, name: &str) -> bool {
    let aliases = &world.resource::<Manifest>().aliases;
    let name = aliases.get(name).map_or(name, String::as_str);
    world.resource::<Forms>().0.contains_key(name)
}

/// The forms of the command that has this name or alias. After `rungstone:`, a name is never taken
/// for an alias.
pub(super) fn forms_of(world: &World, typed: &str) -> Vec<Arc<Form>> {
    let typed = typed.to_lowercase();
    let typed = typed.strip_prefix("minecraft:").unwrap_or(&typed);
    let aliases = &world.resource::<Manifest>().aliases;
    let aliased = || aliases.get(typed).map_or(typed, String::as_str);
    let name = typed.strip_prefix("rungstone:").unwrap_or_else(aliased);
    if let Some(forms) = world.resource::<Forms>().0.get(name) {
        return forms.clone();
    }
    let defined = defined::all(world);
    let found = defined
        .iter()
        .find(|it| it.form.name() == typed || it.aliases.iter().any(|alias| alias == typed));
    Vec::from_iter(found.map(|it| it.form.clone()))
}

/// A command's description and its aliases.
pub(crate) fn about(world: &World, name: &str) -> (String, Vec<String>) {
    if let Some(own) = defined::all(world).iter().find(|it| it.form.name() == name) {
        return (own.description.clone(), own.aliases.clone());
    }
    let entry = world.resource::<Manifest>().commands.get(name);
    let about = entry.map(|entry| (entry.description.clone(), entry.aliases.clone()));
    about.unwrap_or_default()
}

/// Every form as it is typed, with the node that it needs beyond its command's.
pub fn patterns(world: &World) -> Vec<(&'static str, Option<&'static str>)> {
    let forms = world.resource::<Forms>().0.values().flatten();
    forms.map(|form| (form.pattern, form.permission)).collect()
}
