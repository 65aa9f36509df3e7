//! Every chain that is running or waiting, and the limits that keep them from stalling a tick.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use super::running_chain::RunningChain;
use crate::state::lineage::cause;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};

/// After this many tokens in one tick, for all players, a chain that jumps waits for the next tick.
const BUSY_STEPS: u32 = 5000;
/// After this many tokens in one tick, no chain may start another.
const MAX_STEPS: u32 = 10_000;
/// How many chains of one player may wait. A further chain runs through without waiting.
const MAX_WAITING: usize = 32;
const MAX_REPORTS_PER_SECOND: u32 = 10;

/// The chains of all players, and the counts that their limits are checked against.
#[derive(Resource, Default)]
pub(super) struct Scheduler {
    pub(super) waiting: BTreeMap<Player, Vec<RunningChain>>,
    /// The reasons of those that are in the middle of a token, outermost first.
    pub(super) running: Vec<(Player, String)>,
    /// How many cutscenes each is in: two, if one was started from inside the other.
    pub(super) watching: BTreeMap<Player, u32>,

    /// The tokens that have run in this tick.
    pub(super) steps: u32,
    /// The faults that have been reported in this second.
    pub(super) reports: u32,
}

/// Whether a chain that was started for `reason` has yet to finish.
pub fn is_running(world: &World, player: Player, reason: &str) -> bool {
    let Scheduler {
        waiting, running, ..
    } = world.resource();
    running
        .iter()
        .any(|(owner, started_for)| *owner == player && started_for == reason)
        || waiting
            .get(&player)
            .into_iter()
            .flatten()
            .any(|chain| chain.reason == reason)
}

pub(super) fn check_nesting(world: &World) -> Result<(), Notice> {
    let steps = world.resource::<Scheduler>().steps;
    if cause(world).is_some_and(|cause| !cause.may_cause() || steps >= MAX_STEPS) {
        return Err(notice("core.script.loop"));
    }
    Ok(())
}

/// Counts one token, and says whether the tick is now busy.
pub(super) fn count_step(world: &mut World) -> bool {
    let steps = &mut world.resource_mut::<Scheduler>().into_inner().steps;
    *steps += 1;
    *steps > BUSY_STEPS
}

/// Whether one more chain of this player may wait.
pub(super) fn has_room(world: &World, player: Player) -> bool {
    world
        .resource::<Scheduler>()
        .waiting
        .get(&player)
        .is_none_or(|all| all.len() < MAX_WAITING)
}

pub(super) fn report(world: &mut World, player: Player, reason: &str, cause: &Notice) {
    world.resource_mut::<Scheduler>().reports += 1;
    if world.resource::<Scheduler>().reports <= MAX_REPORTS_PER_SECOND {
        tracing::warn!(
            "{reason}, for {}: {}",
            player.name(world),
            cause.bare(world).plain()
        );
    }
}

/// Removes the first waiting chain that is `wanted`. Callers take one at a time, since running one
/// may start or skip others.
pub(super) fn take(
    world: &mut World,
    player: Player,
    wanted: impl Fn(&RunningChain) -> bool,
) -> Option<RunningChain> {
    let all = world
        .resource_mut::<Scheduler>()
        .into_inner()
        .waiting
        .get_mut(&player)?;
    Some(all.remove(all.iter().position(wanted)?))
}

/// Drops the player's chains from memory. Their lasting tokens are already stored.
pub(super) fn forget(world: &mut World, player: Player) {
    let mut scheduler = world.resource_mut::<Scheduler>();
    scheduler.waiting.remove(&player);
    scheduler.watching.remove(&player);
}

pub(super) fn add_waiting(world: &mut World, player: Player, running: RunningChain) {
    let mut scheduler = world.resource_mut::<Scheduler>();
    scheduler.waiting.entry(player).or_default().push(running);
}
