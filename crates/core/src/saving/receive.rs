//! The start of a tick: hear from the store, or notice that it is silent.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_store::contract::{Checkpoint, Receipt, Reply, StoredProfile};

use super::queue::{Flight, STALL_AFTER, Saving, StopOutcome, is_idle, is_stalled, save_soon};
use super::stopping::disconnect_all;
use super::{inbox, login, network, profiles};
use crate::runtime::{action, clock};
use crate::state::player;
use crate::text::messages::notice;
use crate::view::outbox::Outbox;
use crate::view::output::To;

const DISCONNECT_AFTER: Duration = Duration::from_secs(60);
const GIVE_UP_STOPPING_AFTER: Duration = Duration::from_secs(60);

/// Handles every reply that the store has sent since the last tick.
pub(crate) fn receive(world: &mut World) {
    while let Some(reply) = next_reply(world) {
        match reply {
            Reply::Committed(receipt) => commit(world, receipt),
            Reply::Answer(id, answer) => {
                if let Some(then) = world.resource_mut::<Saving>().asked.remove(&id) {
                    action::run(world, |world| then(world, answer));
                }
            }
            Reply::Failed(cause) => {
                let last = world
                    .resource_mut::<Saving>()
                    .last_failure
                    .replace(cause.clone());
                if last.as_ref() != Some(&cause) {
                    tracing::error!("cannot save, and will keep trying: {cause}");
                }
            }
            Reply::TakenOver => {
                disconnect_all(world, &notice("core.store.taken-over"));
                world.resource_mut::<Saving>().ending = Some(StopOutcome::TakenOver);
            }
            Reply::Broken(cause) => {
                tracing::error!("nothing more can be saved: {cause}");
                disconnect_all(world, &notice("core.store.broken"));
                world.resource_mut::<Saving>().ending = Some(StopOutcome::Broken);
            }
        }
    }
    check_for_silence(world);
    login::answer_logins(world, &[]);
}

fn next_reply(world: &mut World) -> Option<Reply> {
    world.resource_mut::<Saving>().store.as_mut()?.poll()
}

/// Acts on the receipt for the checkpoint in flight.
fn commit(world: &mut World, receipt: Receipt) {
    let uptime = clock::uptime(world);
    let mut saving = world.resource_mut::<Saving>();
    let Some(Flight {
        waiting,
        may_be_last,
    }) = saving.flight.take()
    else {
        return;
    };
    saving.commits += 1;
    saving.last_commit_took = uptime.saturating_sub(saving.last_sent);
    saving.last_failure = None;
    saving.has_chores = receipt.has_chores;
    world.resource_mut::<Outbox>().release();
    if std::mem::take(&mut world.resource_mut::<Outbox>().is_stalled) {
        notice("core.store.back").send(world, To::Everyone);
    }

    network::apply_report(world, receipt.peer_news);
    for profile in receipt.profiles {
        let profile = without_wiped(world, profile);
        let player = profiles::load(world, profile);
        player::hold(world, player);
        save_soon(world);
    }
    for ((_, then), posted) in waiting.posts.into_iter().zip(receipt.posted) {
        action::run(world, |world| then(world, posted));
    }
    for (then, is_cancelled) in waiting.cancellations.into_iter().zip(receipt.cancelled) {
        action::run(world, |world| then(world, is_cancelled));
    }
    for entry in receipt.inbox {
        inbox::apply_entry(world, entry);
    }
    login::answer_logins(world, &receipt.name_taken);
    login::await_hand_over(world, &receipt.held_elsewhere);
    for (then, stored) in waiting.peeks.into_iter().zip(receipt.peeks) {
        let held = stored
            .as_ref()
            .and_then(|stored| player::by_uuid(world, stored.uuid));
        let copy = stored
            .filter(|_| held.is_none())
            .map(|stored| profiles::load(world, stored));
        action::run(world, |world| then(world, held.or(copy)));
        if let Some(copy) = copy {
            world.despawn(copy.entity());
        }
    }

    let saving = world.resource_mut::<Saving>().into_inner();
    for (query, then) in waiting.queries {
        saving.last_query_id += 1;
        saving.asked.insert(saving.last_query_id, then);
        if let Some(store) = &mut saving.store {
            store.ask(saving.last_query_id, query);
        }
    }
    if may_be_last && is_idle(world) {
        world.resource_mut::<Saving>().ending = Some(StopOutcome::Saved);
    }
}

/// A profile that was read before a wipe reached the store must not bring the old season back.
fn without_wiped(world: &World, mut profile: StoredProfile) -> StoredProfile {
    let Checkpoint { wipes, purges, .. } = &world.resource::<Saving>().draft;
    let is_gone = |name: &String| {
        purges.contains(name) || wipes.iter().any(|prefix| name.starts_with(prefix))
    };
    profile.variables.retain(|(name, _)| !is_gone(name));
    profile.damaged.retain(|name| !is_gone(name));
    profile
}

/// If a checkpoint goes unanswered, first stalls the server and later disconnects everyone.
fn check_for_silence(world: &mut World) {
    let saving = world.resource::<Saving>();
    let uptime = clock::uptime(world);
    if saving.flight.is_none() {
        return;
    }
    let waited = uptime.saturating_sub(saving.last_sent);
    if saving
        .stopping_since
        .is_some_and(|since| uptime >= since + GIVE_UP_STOPPING_AFTER)
    {
        world
            .resource_mut::<Saving>()
            .ending
            .get_or_insert(StopOutcome::Unsaved);
    }
    if waited >= STALL_AFTER && !is_stalled(world) {
        world.resource_mut::<Outbox>().is_stalled = true;
        notice("core.store.away").send(world, To::Everyone);
    }
    if waited >= DISCONNECT_AFTER {
        disconnect_all(world, &notice("core.store.lost"));
    }
}
