//! Which player variables are each module's record of progress, for `resetplayer` and `wipe`.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

/// Each module's prefixes of player variables.
#[derive(Resource, Default)]
pub(crate) struct Progress(pub(crate) BTreeMap<&'static str, &'static [&'static str]>);

pub(crate) fn add(world: &mut World, module: &'static str, prefixes: &'static [&'static str]) {
    world.resource_mut::<Progress>().0.insert(module, prefixes);
}
