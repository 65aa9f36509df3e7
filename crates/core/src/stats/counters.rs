//! The numbers that modules keep for each player, by name, so that another module's file can
//! refer to one and be told when it no longer exists.

use bevy_ecs::world::World;

use super::counter_registry::declared;

pub(crate) use super::counter_registry::{Counters, CountersPlugin};
use super::variables::{self, Variable};
use crate::config::{Field, Read, Severity, unknown};

/// Every counter and declared variable. It holds while files are being checked too.
pub fn names(world: &World) -> Vec<String> {
    declared(world)
        .into_iter()
        .chain(variables::names(world))
        .collect()
}

/// The name of a counter, or of a variable that the owner declared.
#[derive(Clone, Debug, PartialEq)]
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
