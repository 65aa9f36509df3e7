//! The numbers that modules keep for each player, by name, so that another module's file can
//! refer to one and be told when it no longer exists.

use std::collections::BTreeSet;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::config::{Field, Read, Severity, unknown};
use crate::runtime::events::{ReloadEvent, StartEvent, listen};
use crate::stats::variables::{self, Variable};

pub(crate) struct CountersPlugin;

impl Plugin for CountersPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        world.init_resource::<Counters>();
        listen(world, |world, _: &StartEvent| remember(world));
        listen(world, |world, _: &ReloadEvent| remember(world));
    }
}

#[derive(Resource, Default)]
pub(crate) struct Counters {
    pub(crate) sources: Vec<fn(&World) -> Vec<String>>,
    known: BTreeSet<String>,
}

fn declared(world: &World) -> BTreeSet<String> {
    world
        .resource::<Counters>()
        .sources
        .iter()
        .flat_map(|names| names(world))
        .collect()
}

/// Every counter and declared variable. It holds while files are being checked too.
pub fn names(world: &World) -> Vec<String> {
    declared(world)
        .into_iter()
        .chain(variables::names(world))
        .collect()
}

fn remember(world: &mut World) {
    world.resource_mut::<Counters>().known = declared(world);
}

pub(crate) fn exists(world: &World, name: &str) -> bool {
    world.resource::<Counters>().known.contains(name)
}

/// The name of a counter, or of a variable that the owner declared.
#[derive(Clone, Debug)]
pub struct Counter(pub String);

impl Counter {
    pub fn find(&self, world: &World) -> Option<Variable> {
        Variable::find(world, &self.0)
    }
}

impl Read for Counter {
    fn read(field: &Field) -> Option<Self> {
        let name = field.text()?.trim().to_lowercase();
        let counter = Self(name.clone());
        field.check_later(move |world| {
            let known = names(world);
            if known.contains(&name) {
                Ok(())
            } else {
                Err((Severity::Warning, unknown("counter", &name, known)))
            }
        });
        Some(counter)
    }
}
