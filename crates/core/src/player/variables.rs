//! All that is stored about a player or the server: named numbers and texts. A module's names
//! start with its own, as in `rankup.rank`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;

use bevy_ecs::prelude::*;

use super::{Player, changes};
use crate::clock::{self, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Text(String),
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub value: Value,
    pub created: Timestamp,
    pub updated: Timestamp,
}

#[derive(Component, Default)]
pub(crate) struct Variables {
    entries: BTreeMap<String, Entry>,
    unsaved: BTreeSet<String>,
}

impl From<Vec<(String, Entry)>> for Variables {
    fn from(entries: Vec<(String, Entry)>) -> Self {
        Self { entries: entries.into_iter().collect(), unsaved: BTreeSet::new() }
    }
}

impl Variables {
    /// What changed since the last call, as it stands now. `None` is a removal.
    pub(crate) fn take_unsaved(&mut self) -> Vec<(String, Option<Entry>)> {
        let names = std::mem::take(&mut self.unsaved).into_iter();
        names.map(|name| (name.clone(), self.entries.get(&name).cloned())).collect()
    }
}

/// The variables that every server on one database shares.
#[derive(Clone, Copy)]
pub struct Network;

/// The variables of this server alone.
#[derive(Clone, Copy)]
pub struct ThisServer;

#[derive(Resource)]
pub(crate) struct SharedHolders {
    network: Entity,
    server: Entity,
}

impl FromWorld for SharedHolders {
    fn from_world(world: &mut World) -> Self {
        let mut holder = || world.spawn(Variables::default()).id();
        Self { network: holder(), server: holder() }
    }
}

impl Holder for Player {
    fn keeper(self, _: &World) -> Entity {
        self.entity()
    }

    fn player(self) -> Option<Player> {
        Some(self)
    }
}

impl Holder for Network {
    fn keeper(self, world: &World) -> Entity {
        world.resource::<SharedHolders>().network
    }
}

impl Holder for ThisServer {
    fn keeper(self, world: &World) -> Entity {
        world.resource::<SharedHolders>().server
    }
}

pub trait Holder: Copy {
    /// The entity that keeps the variables.
    fn keeper(self, world: &World) -> Entity;

    fn player(self) -> Option<Player> {
        None
    }

    fn entry<'w>(self, world: &'w World, name: &str) -> Option<&'w Entry> {
        world.get::<Variables>(self.keeper(world))?.entries.get(name)
    }

    fn has(self, world: &World, name: &str) -> bool {
        self.entry(world, name).is_some()
    }

    fn number(self, world: &World, name: &str) -> Option<i64> {
        match self.entry(world, name)?.value {
            Value::Number(number) => Some(number),
            Value::Text(_) => None,
        }
    }

    /// A number that starts at 0.
    fn count(self, world: &World, name: &str) -> i64 {
        self.number(world, name).unwrap_or(0)
    }

    fn text<'w>(self, world: &'w World, name: &str) -> Option<&'w str> {
        match &self.entry(world, name)?.value {
            Value::Text(text) => Some(text),
            Value::Number(_) => None,
        }
    }

    /// The rest of each name that starts with `prefix`, in alphabetical order.
    fn under<'w>(self, world: &'w World, prefix: &str) -> Vec<&'w str> {
        let Some(variables) = world.get::<Variables>(self.keeper(world)) else { return Vec::new() };
        let from = variables.entries.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        from.map_while(|(name, _)| name.strip_prefix(prefix)).collect()
    }

    fn set(self, world: &mut World, name: &str, value: impl Into<Value>) {
        let (value, now, keeper) = (value.into(), clock::now(world), self.keeper(world));
        if let Value::Number(number) = value {
            changes::note(world, self, name, Some(number));
        }
        let Some(mut variables) = world.get_mut::<Variables>(keeper) else { return };
        match variables.entries.get_mut(name) {
            Some(entry) if entry.value == value => return,
            Some(entry) => (entry.value, entry.updated) = (value, now),
            None => {
                let entry = Entry { value, created: now, updated: now };
                variables.entries.insert(name.to_owned(), entry);
            }
        }
        if !variables.unsaved.contains(name) {
            variables.unsaved.insert(name.to_owned());
        }
    }

    /// Stops at the ends of 64 bits, and returns the new number.
    fn add(self, world: &mut World, name: &str, amount: i64) -> i64 {
        let sum = self.count(world, name).saturating_add(amount);
        self.set(world, name, sum);
        sum
    }

    /// Says whether there was one.
    fn remove(self, world: &mut World, name: &str) -> bool {
        let keeper = self.keeper(world);
        changes::note(world, self, name, None);
        let Some(mut variables) = world.get_mut::<Variables>(keeper) else { return false };
        let removed = variables.entries.remove_entry(name);
        removed.map(|(name, _)| variables.unsaved.insert(name)).is_some()
    }

    fn remove_under(self, world: &mut World, prefix: &str) {
        let names = self.under(world, prefix).into_iter().map(|rest| format!("{prefix}{rest}"));
        for name in names.collect::<Vec<_>>() {
            self.remove(world, &name);
        }
    }
}
