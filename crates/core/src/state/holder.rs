//! All that is stored about a player or the server: named numbers and texts. A module's names
//! start with its own, as in `rankup.rank`.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use rungstone_store::contract::{Entry, SharedWrite, Sum, Value};

use super::changes;
use super::names::Names;
use super::player::Player;
use crate::runtime::clock;

/// One holder's variables, and which of them have yet to be saved.
#[derive(Component, Default)]
pub(crate) struct Variables {
    entries: BTreeMap<Arc<str>, Entry>,
    /// With a sum, for a number that has only been added to since it was last saved.
    unsaved: BTreeMap<Arc<str>, Option<Sum>>,
}

impl Variables {
    pub(crate) fn new(world: &mut World, entries: Vec<(String, Entry)>) -> Self {
        let mut names = world.resource_mut::<Names>();
        let named = |(name, entry): (String, Entry)| (names.shared(&name), entry);
        Self {
            entries: entries.into_iter().map(named).collect(),
            unsaved: BTreeMap::new(),
        }
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// What changed since the last call, as it stands now.
    pub(crate) fn take_unsaved(&mut self) -> Vec<SharedWrite> {
        let unsaved = std::mem::take(&mut self.unsaved).into_iter();
        unsaved
            .map(|(name, sum)| SharedWrite {
                entry: self.entries.get(&name).cloned(),
                name: name.to_string(),
                sum,
            })
            .collect()
    }

    /// Takes in what the store has, under any change of this server's that has yet to reach it.
    pub(crate) fn merge(&mut self, name: &str, stored: Option<Entry>) {
        let own = self.entries.remove(name);
        let merged = match self.unsaved.get(name) {
            None => stored,
            Some(Some(sum)) => sum.onto(stored, own),
            Some(None) => own,
        };
        if let Some(entry) = merged {
            self.entries.insert(name.into(), entry);
        }
    }

    /// Notes that a variable must be saved. It stays a sum only while every change is one.
    fn mark_unsaved(&mut self, name: &str, sum: Option<Sum>) {
        match (self.unsaved.get_mut(name), sum) {
            (None, sum) => {
                let known = self.entries.get_key_value(name);
                let name = known.map_or_else(|| name.into(), |(name, _)| name.clone());
                self.unsaved.insert(name, sum);
            }
            (Some(Some(earlier)), Some(sum)) => {
                earlier.added = earlier.added.saturating_add(sum.added)
            }
            (Some(earlier), _) => *earlier = None,
        }
    }
}

/// The variables that every server on one database shares. Another server's changes arrive within
/// about a second. Of two `set`s the later wins, and no `add` or `start` overwrites anything.
#[derive(Clone, Copy)]
pub struct Network;

/// The variables of this server alone.
#[derive(Clone, Copy)]
pub struct ThisServer;

/// The entities that keep the variables of [`Network`] and of [`ThisServer`].
#[derive(Resource)]
pub(crate) struct SharedHolders {
    network: Entity,
    server: Entity,
}

impl FromWorld for SharedHolders {
    fn from_world(world: &mut World) -> Self {
        let mut holder = || world.spawn(Variables::default()).id();
        Self {
            network: holder(),
            server: holder(),
        }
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
    const IS_SHARED: bool = true;

    fn keeper(self, world: &World) -> Entity {
        world.resource::<SharedHolders>().network
    }
}

impl Holder for ThisServer {
    fn keeper(self, world: &World) -> Entity {
        world.resource::<SharedHolders>().server
    }
}

/// Named numbers and texts, saved with the tick in which they change.
pub trait Holder: Copy {
    /// What is held here may be out of date, so even a write that changes nothing is saved.
    const IS_SHARED: bool = false;

    /// The entity that keeps the variables.
    fn keeper(self, world: &World) -> Entity;

    fn player(self) -> Option<Player> {
        None
    }

    /// A variable's value, with when it was created and last changed.
    fn entry<'w>(self, world: &'w World, name: &str) -> Option<&'w Entry> {
        world
            .get::<Variables>(self.keeper(world))?
            .entries
            .get(name)
    }

    /// Whether anything is held under this name.
    fn has(self, world: &World, name: &str) -> bool {
        self.entry(world, name).is_some()
    }

    /// `None` if it is not held, or is text.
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

    /// `None` if it is not held, or is a number.
    fn text<'w>(self, world: &'w World, name: &str) -> Option<&'w str> {
        match &self.entry(world, name)?.value {
            Value::Text(text) => Some(text),
            Value::Number(_) => None,
        }
    }

    /// The rest of each name that starts with `prefix`, in alphabetical order.
    fn under<'w>(self, world: &'w World, prefix: &str) -> Vec<&'w str> {
        let Some(variables) = world.get::<Variables>(self.keeper(world)) else {
            return Vec::new();
        };
        let from = variables
            .entries
            .range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        from.map_while(|(name, _)| name.strip_prefix(prefix))
            .collect()
    }

    /// Holds a number or a text, in place of whatever was there.
    fn set(self, world: &mut World, name: &str, value: impl Into<Value>) {
        put(world, self, name, value.into(), None);
    }

    /// Gives a number its first value, and leaves one that is held as it is.
    fn start(self, world: &mut World, name: &str, start: i64) {
        if !self.has(world, name) {
            let sum = Sum { start, added: 0 };
            put(world, self, name, start.into(), Some(sum));
        }
    }

    /// Adds to a number and returns the result, which stops at the ends of 64 bits.
    fn add(self, world: &mut World, name: &str, amount: i64) -> i64 {
        let number = self.count(world, name).saturating_add(amount);
        let sum = Sum {
            start: 0,
            added: amount,
        };
        put(world, self, name, number.into(), Some(sum));
        number
    }

    /// Deletes a variable, and says whether there was one.
    fn remove(self, world: &mut World, name: &str) -> bool {
        let keeper = self.keeper(world);
        note_change(world, self, name, None);
        let Some(mut variables) = world.get_mut::<Variables>(keeper) else {
            return false;
        };
        let was_held = variables.entries.remove(name).is_some();
        if was_held || Self::IS_SHARED {
            variables.mark_unsaved(name, None);
        }
        was_held
    }

    /// Deletes every variable whose name starts with `prefix`.
    fn remove_under(self, world: &mut World, prefix: &str) {
        let names = self
            .under(world, prefix)
            .into_iter()
            .map(|rest| format!("{prefix}{rest}"));
        for name in names.collect::<Vec<_>>() {
            self.remove(world, &name);
        }
    }
}

fn put<H: Holder>(world: &mut World, holder: H, name: &str, value: Value, sum: Option<Sum>) {
    let now = clock::now(world);
    let keeper = holder.keeper(world);
    if let Value::Number(number) = value {
        note_change(world, holder, name, Some(number));
    }
    let Some(mut variables) = world.get_mut::<Variables>(keeper) else {
        return;
    };
    match variables.entries.get_mut(name) {
        Some(entry) if entry.value != value => {
            entry.value = value;
            entry.updated = now;
        }
        Some(_) if H::IS_SHARED => {}
        Some(_) => return,
        None => {
            let entry = Entry {
                value,
                created: now,
                updated: now,
            };
            return create(world, holder, name, entry, sum);
        }
    }
    variables.mark_unsaved(name, sum);
}

fn create(world: &mut World, holder: impl Holder, name: &str, entry: Entry, sum: Option<Sum>) {
    let kept_name = match holder.player() {
        Some(_) => world.resource_mut::<Names>().shared(name),
        None => name.into(),
    };
    if let Some(mut variables) = world.get_mut::<Variables>(holder.keeper(world)) {
        variables.entries.insert(kept_name, entry);
        variables.mark_unsaved(name, sum);
    }
}

/// Reports a change to a watched number. It must be called before the write.
fn note_change(world: &mut World, holder: impl Holder, name: &str, after: Option<i64>) {
    if changes::is_watched(world, name) {
        let before = holder.number(world, name);
        changes::note(world, holder.player(), name, before, after);
    }
}
