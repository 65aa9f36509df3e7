//! Every command that there is.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::form::Form;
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

/// Every form as it is typed, with the node that it needs beyond its command's.
pub fn patterns(world: &World) -> Vec<(&'static str, Option<&'static str>)> {
    let forms = world.resource::<Forms>().0.values().flatten();
    forms.map(|form| (form.pattern, form.permission)).collect()
}
