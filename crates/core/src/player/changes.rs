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
    is_earned: bool,
}

impl ChangeEvent {
    /// What the player earned by it, or if it is negative, spent. See [`unearned`].
    pub fn gain(&self) -> i64 {
        let after = self.after.filter(|_| self.is_earned);
        after.map_or(0, |after| after.saturating_sub(self.before.unwrap_or(0)))
    }
}

/// Runs changes that are neither a gain nor a loss: what everyone starts with, what one player
/// pays another, and the prize for an earlier gain.
pub fn unearned<T>(world: &mut World, change: impl FnOnce(&mut World) -> T) -> T {
    unearned_if(world, true, change)
}

pub(crate) fn is_unearned(world: &World) -> bool {
    world.resource::<Changes>().is_unearned
}

/// For the rest of a change that had to wait.
pub(crate) fn unearned_if<T>(
    world: &mut World,
    is_unearned: bool,
    change: impl FnOnce(&mut World) -> T,
) -> T {
    let outer = std::mem::replace(
        &mut world.resource_mut::<Changes>().is_unearned,
        is_unearned,
    );
    let result = change(world);
    world.resource_mut::<Changes>().is_unearned = outer;
    result
}

#[derive(Resource, Default)]
pub(crate) struct Changes {
    watched: FxHashMap<&'static str, FxHashSet<String>>,
    is_unearned: bool,
    /// Each with the chain that made it, so that a loop of chains can be seen.
    unheard: Vec<(ChangeEvent, Option<script::Lineage>)>,
}

/// Replaces the names that `module` watches.
pub fn watch(world: &mut World, module: &'static str, names: impl IntoIterator<Item = String>) {
    world
        .resource_mut::<Changes>()
        .watched
        .insert(module, names.into_iter().collect());
}

/// Called before the write.
pub(super) fn note(world: &mut World, holder: impl Holder, name: &str, after: Option<i64>) {
    if world
        .resource::<Changes>()
        .watched
        .values()
        .any(|names| names.contains(name))
    {
        let before = holder.number(world, name);
        let change = before.or(after).map(|_| ChangeEvent {
            player: holder.player(),
            name: name.to_owned(),
            before,
            after,
            is_earned: !world.resource::<Changes>().is_unearned,
        });
        let change = change.map(|change| (change, script::cause(world)));
        world.resource_mut::<Changes>().unheard.extend(change);
    }
}

pub(crate) fn announce_changes(world: &mut World) {
    for _ in 0..MAX_ROUNDS {
        for (change, cause) in std::mem::take(&mut world.resource_mut::<Changes>().unheard) {
            // What a rule pays for an unearned change is unearned too.
            world.resource_mut::<Changes>().is_unearned = !change.is_earned;
            script::caused_by(world, cause, |world| emit(world, change));
            world.resource_mut::<Changes>().is_unearned = false;
        }
    }
}
