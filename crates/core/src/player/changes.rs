//! Tells modules when a number that they watch is written. They hear at the end of the tick, so no
//! listener runs in the middle of another action, and what it does joins the same checkpoint.

use bevy_ecs::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Holder, Player};
use crate::events::emit;
use crate::script;

/// How often listeners may answer each other's changes in one tick. The rest wait for the next.
const MAX_ROUNDS: usize = 8;

pub struct ChangeEvent {
    /// `None` for a variable of the network's or the server's.
    pub player: Option<Player>,
    pub name: String,
    /// `None` is not held.
    pub before: Option<i64>,
    pub after: Option<i64>,
}

#[derive(Resource, Default)]
pub(crate) struct Changes {
    watched: FxHashMap<&'static str, FxHashSet<String>>,
    /// Each with the chain that made it, so that a loop of chains can be seen.
    unheard: Vec<(ChangeEvent, Option<script::Lineage>)>,
}

/// Replaces the names that `module` watches.
pub fn watch(world: &mut World, module: &'static str, names: impl IntoIterator<Item = String>) {
    world.resource_mut::<Changes>().watched.insert(module, names.into_iter().collect());
}

/// Called before the write.
pub(super) fn note(world: &mut World, holder: impl Holder, name: &str, after: Option<i64>) {
    if world.resource::<Changes>().watched.values().any(|names| names.contains(name)) {
        let before = holder.number(world, name);
        let change = before.or(after).map(|_| ChangeEvent {
            player: holder.player(),
            name: name.to_owned(),
            before,
            after,
        });
        let change = change.map(|change| (change, script::cause(world)));
        world.resource_mut::<Changes>().unheard.extend(change);
    }
}

pub(crate) fn announce_changes(world: &mut World) {
    for _ in 0..MAX_ROUNDS {
        for (change, cause) in std::mem::take(&mut world.resource_mut::<Changes>().unheard) {
            script::caused_by(world, cause, |world| emit(world, change));
        }
    }
}
