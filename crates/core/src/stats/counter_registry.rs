//! Which counters there are. A counter is a number that a module keeps for each player.

use std::collections::BTreeSet;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::runtime::events::{ReloadEvent, StartEvent, listen};

pub(crate) struct CountersPlugin;

impl Plugin for CountersPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        world.init_resource::<Counters>();
        listen(world, |world, _: &StartEvent| remember(world));
        listen(world, |world, _: &ReloadEvent| remember(world));
    }
}

/// The functions that list each module's counters, and what they listed at the last load.
#[derive(Resource, Default)]
pub(crate) struct Counters {
    pub(crate) sources: Vec<fn(&World) -> Vec<String>>,
    known: BTreeSet<String>,
}

pub(crate) fn exists(world: &World, name: &str) -> bool {
    world.resource::<Counters>().known.contains(name)
}

fn remember(world: &mut World) {
    world.resource_mut::<Counters>().known = declared(world);
}

pub(super) fn declared(world: &World) -> BTreeSet<String> {
    world
        .resource::<Counters>()
        .sources
        .iter()
        .flat_map(|names| names(world))
        .collect()
}
