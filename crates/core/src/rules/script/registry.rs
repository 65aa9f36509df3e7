//! Every verb that plugins have added.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use indexmap::IndexMap;

use super::verb::Verb;

/// The verbs by name, in the order that they were added.
#[derive(Resource, Default)]
pub(crate) struct Verbs(pub(super) IndexMap<&'static str, Arc<Verb>>);

impl Verbs {
    pub(crate) fn add(&mut self, verb: Verb) {
        self.0.insert(verb.name, Arc::new(verb));
    }
}

/// Every verb.
pub fn verbs(world: &World) -> impl Iterator<Item = &Verb> {
    world.resource::<Verbs>().0.values().map(Arc::as_ref)
}
