//! Tells modules when a number that they watch is written. They hear at the end of the tick, so no
//! listener runs in the middle of another action, and what it does joins the same checkpoint.

use bevy_ecs::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::lineage::{self, Lineage};
use super::player::Player;
use crate::runtime::events::emit;

/// How often listeners may answer each other's changes in one tick. The rest wait for the next.
const MAX_ROUNDS: usize = 8;

/// A number that a module watches was written.
pub struct ChangeEvent {
    /// `None` for a variable of the network's or the server's.
    pub player: Option<Player>,
    pub name: String,
    /// `None` if the variable had no value.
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

/// Runs a change as unearned or as earned. It lets the rest of a change that had to wait count as
/// its start did.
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

/// The names that are watched, and the changes that have yet to be announced.
#[derive(Resource, Default)]
pub(crate) struct Changes {
    watched: FxHashMap<&'static str, FxHashSet<String>>,
    is_unearned: bool,
    /// Each with the chain that made it, so that a loop of chains can be seen.
    pending: Vec<(ChangeEvent, Option<Lineage>)>,
}

/// Replaces the names that `module` watches.
pub fn watch(world: &mut World, module: &'static str, names: impl IntoIterator<Item = String>) {
    world
        .resource_mut::<Changes>()
        .watched
        .insert(module, names.into_iter().collect());
}

pub(super) fn is_watched(world: &World, name: &str) -> bool {
    world
        .resource::<Changes>()
        .watched
        .values()
        .any(|names| names.contains(name))
}

/// Keeps a change for [`announce`].
pub(super) fn note(
    world: &mut World,
    player: Option<Player>,
    name: &str,
    before: Option<i64>,
    after: Option<i64>,
) {
    if before.is_none() && after.is_none() {
        return;
    }
    let change = ChangeEvent {
        player,
        name: name.to_owned(),
        before,
        after,
        is_earned: !is_unearned(world),
    };
    let cause = lineage::cause(world);
    world
        .resource_mut::<Changes>()
        .pending
        .push((change, cause));
}

/// Emits a [`ChangeEvent`] for each change of this tick.
pub(crate) fn announce(world: &mut World) {
    for _ in 0..MAX_ROUNDS {
        for (change, cause) in std::mem::take(&mut world.resource_mut::<Changes>().pending) {
            // What a rule pays for an unearned change is unearned too.
            world.resource_mut::<Changes>().is_unearned = !change.is_earned;
            lineage::caused_by(world, cause, |world| emit(world, change));
            world.resource_mut::<Changes>().is_unearned = false;
        }
    }
}
