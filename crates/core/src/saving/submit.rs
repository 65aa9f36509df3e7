//! The end of a tick: collect what changed, and send it.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_store::contract::{Owner, SharedWrite, Write};

use super::network::{is_leader, peers};
use super::queue::{Flight, Saving, is_stopping};
use super::{login, profiles};
use crate::config::Configs;
use crate::model::duration::to_millis;
use crate::model::time::Timestamp;
use crate::runtime::clock;
use crate::runtime::events::{CheckpointEvent, emit};
use crate::runtime::settings::Settings;
use crate::state::holder::{Holder, Network, ThisServer, Variables};
use crate::state::player;
use crate::view::outbox::Outbox;

/// How often a checkpoint is sent when nothing asks for one sooner.
const HEARTBEAT: Duration = Duration::from_secs(1);
const COMMITS_BETWEEN_AUDIT_SWEEPS: u64 = 600;

/// Sends a checkpoint, if one is due and none is in flight.
pub(crate) fn submit(world: &mut World) {
    let saving = world.resource::<Saving>();
    let uptime = clock::uptime(world);
    let is_due = world.resource::<Outbox>().is_urgent
        || is_stopping(world)
        || saving.has_chores
        || uptime >= saving.last_sent + HEARTBEAT;
    if !is_due || saving.flight.is_some() || saving.ending.is_some() || saving.store.is_none() {
        return;
    }

    emit(world, CheckpointEvent);
    let mut checkpoint = std::mem::take(&mut world.resource_mut::<Saving>().draft);
    checkpoint.at = clock::now(world);
    checkpoint.forget_audit_before = audit_horizon(world);
    checkpoint.continues_wipes = is_leader(world);
    checkpoint.sums_audit = is_time_to_sum(world);
    checkpoint.shared = unsaved(world, Network);
    checkpoint.has_peers = !peers(world).is_empty();
    collect(world, ThisServer, Owner::Server, &mut checkpoint.writes);
    profiles::save_parts(world);
    for player in profiles::due_for_saving(world) {
        let uuid = player.uuid(world);
        collect(world, player, Owner::Player(uuid), &mut checkpoint.writes);
        if !player.is_online(world) && !login::is_awaited(world, uuid) {
            checkpoint.releases.push(uuid);
            player::unload(world, player);
        }
    }
    checkpoint.claims = login::claims(world);

    let may_be_last = is_stopping(world) && player::held(world).is_empty();
    checkpoint.is_stopping = may_be_last;
    world.resource_mut::<Outbox>().seal();
    let mut saving = world.resource_mut::<Saving>();
    saving.flight = Some(Flight {
        waiting: std::mem::take(&mut saving.waiting),
        may_be_last,
    });
    saving.last_sent = uptime;
    if let Some(store) = &mut saving.store {
        store.submit(checkpoint);
    }
}

fn unsaved(world: &mut World, holder: impl Holder) -> Vec<SharedWrite> {
    let variables = world.get_mut::<Variables>(holder.keeper(world));
    variables
        .map(|mut variables| variables.take_unsaved())
        .unwrap_or_default()
}

/// Only one server holds these, so its values are the truth however they were reached.
fn collect(world: &mut World, holder: impl Holder, owner: Owner, writes: &mut Vec<Write>) {
    let unsaved = unsaved(world, holder).into_iter();
    writes.extend(unsaved.map(|SharedWrite { name, entry, .. }| Write { owner, name, entry }));
}

/// The leader adds the audit trail up once a second, and without a pause while it is behind.
fn is_time_to_sum(world: &World) -> bool {
    let saving = world.resource::<Saving>();
    let is_new_second = clock::uptime(world).as_secs() != saving.last_sent.as_secs();
    is_leader(world) && (is_new_second || saving.has_chores)
}

/// The time before which audit rows should be deleted, if this checkpoint should delete any.
fn audit_horizon(world: &World) -> Option<Timestamp> {
    let keep = world.config::<Settings>().keep_audit_for;
    let saving = world.resource::<Saving>();
    let is_due = saving.has_chores || saving.commits.is_multiple_of(COMMITS_BETWEEN_AUDIT_SWEEPS);
    (is_due && is_leader(world) && clock::is_date_trusted(world) && !keep.is_zero())
        .then(|| Timestamp(clock::now(world).0 - to_millis(keep)))
}
