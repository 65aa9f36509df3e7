//! The checkpoint being drafted, the one in flight, and who waits for each.

use std::collections::HashMap;
use std::time::Duration;

use bevy_ecs::prelude::*;
use uuid::Uuid;

use rungstone_store::contract::*;

use super::network;
use crate::runtime::clock;
use crate::runtime::events::emit;
use crate::saving::login;
use crate::state::events::WipeEvent;
use crate::state::holder::{Holder, ThisServer, Variables};
use crate::state::player::{self, Player};
use crate::text::messages::{Notice, notice};
use crate::view::outbox::Outbox;

/// Lookups that may wait for the store at once. Anyone can ask for one, so they are bounded.
const MAX_LOOKUPS: usize = 256;

type Callback<T> = Box<dyn FnOnce(&mut World, T) + Send + Sync>;

#[derive(Resource, Default)]
pub(crate) struct Saving {
    pub(super) store: Option<Box<dyn Store>>,
    pub(super) server_id: String,
    pub(super) draft: Checkpoint,
    /// Who waits for `draft`.
    pub(super) waiting: Waiting,
    pub(super) flight: Option<Flight>,
    pub(super) last_sent: Duration,
    pub(super) last_commit_took: Duration,
    pub(super) commits: u64,
    pub(super) last_failure: Option<String>,
    pub(super) asked: HashMap<u64, Callback<Result<Answer, String>>>,
    pub(super) queries: u64,
    pub(super) stopping_since: Option<Duration>,
    pub(super) ending: Option<StopOutcome>,
    /// The store has more old rows to delete.
    pub(super) has_chores: bool,
    pub(super) neighbours: network::Neighbours,
}

pub(super) struct Flight {
    pub(super) waiting: Waiting,
    /// It was sent while stopping, with every profile let go.
    pub(super) may_be_last: bool,
}

#[derive(Default)]
pub(super) struct Waiting {
    pub(super) posts: Vec<(PlayerRef, Callback<PostOutcome>)>,
    pub(super) peeks: Vec<Callback<Option<Player>>>,
    pub(super) cancellations: Vec<Callback<bool>>,
    pub(super) queries: Vec<(Question, Callback<Result<Answer, String>>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopOutcome {
    Saved,
    /// The last checkpoint never landed.
    Unsaved,
    TakenOver,
    /// The store can take nothing more, and has logged why.
    Broken,
}

/// The changed blocks that were in the store, for the world to take.
#[derive(Resource)]
pub struct StoredBlocks(pub Vec<BlockRow>);

pub fn attach(world: &mut World, store: Box<dyn Store>, stored: Stored) {
    let keeper = ThisServer.keeper(world);
    world
        .entity_mut(keeper)
        .insert(Variables::from(stored.variables));
    world.insert_resource(StoredBlocks(stored.blocks));
    let mut saving = world.resource_mut::<Saving>();
    (saving.store, saving.server_id) = (Some(store), stored.server_id);
    network::hear(world, stored.peer_news);
    // Nobody is here to be told what the shared variables turned out to be.
    world.resource_mut::<Outbox>().take();
}

pub fn server_id(world: &World) -> &str {
    &world.resource::<Saving>().server_id
}

/// Disconnects everyone and saves. [`ending`] says when that is done.
pub fn stop(world: &mut World) {
    let now = clock::uptime(world);
    world
        .resource_mut::<Saving>()
        .stopping_since
        .get_or_insert(now);
    disconnect_all(world, &notice("core.stopping"));
    save_soon(world);
}

pub fn ending(world: &World) -> Option<StopOutcome> {
    world.resource::<Saving>().ending
}

pub fn is_stopping(world: &World) -> bool {
    let saving = world.resource::<Saving>();
    saving.stopping_since.is_some() || saving.ending.is_some()
}

pub(super) fn disconnect_all(world: &mut World, reason: &Notice) {
    for player in player::online(world).to_vec() {
        reason.clone().kick(world, player);
        login::quit(world, player);
    }
}

/// Whether nothing is on its way to or from the store.
pub fn is_idle(world: &World) -> bool {
    let saving = world.resource::<Saving>();
    saving.flight.is_none() && saving.asked.is_empty() && !world.resource::<Outbox>().is_urgent
}

/// Whether the store has been away so long that nothing of value may move.
pub fn is_stalled(world: &World) -> bool {
    world.resource::<Outbox>().is_stalled
}

pub fn refuse_if_stalled(world: &World) -> Result<(), Notice> {
    if is_stalled(world) {
        Err(notice("core.store.stalled"))
    } else {
        Ok(())
    }
}

/// Whether so many more lookups would be taken just now.
pub(crate) fn has_room_for(world: &World, lookups: usize) -> bool {
    let Saving { waiting, asked, .. } = world.resource::<Saving>();
    !is_stalled(world)
        && waiting.peeks.len() + waiting.queries.len() + asked.len() + lookups <= MAX_LOOKUPS
}

/// How many letters and questions will go with the next checkpoint.
pub(crate) fn awaited(world: &World) -> usize {
    let Waiting {
        posts,
        peeks,
        cancellations,
        queries,
    } = &world.resource::<Saving>().waiting;
    posts.len() + peeks.len() + cancellations.len() + queries.len()
}

fn refuse_if_busy(world: &World) -> Result<(), Notice> {
    refuse_if_stalled(world)?;
    has_room_for(world, 1)
        .then_some(())
        .ok_or_else(|| notice("core.store.busy"))
}

/// Sends the next checkpoint without waiting for the heartbeat.
pub(crate) fn save_soon(world: &mut World) {
    world.resource_mut::<Outbox>().is_urgent = true;
}

/// Calls `then` with the player, or `None` if there is no such player. For someone who is not held
/// here that is a copy, and changes to it are not saved.
pub fn peek(
    world: &mut World,
    who: PlayerRef,
    then: impl FnOnce(&mut World, Option<Player>) + Send + Sync + 'static,
) -> Result<(), Notice> {
    refuse_if_busy(world)?;
    let mut saving = world.resource_mut::<Saving>();
    saving.draft.peeks.push(who);
    saving.waiting.peeks.push(Box::new(then));
    save_soon(world);
    Ok(())
}

/// Runs `query` once everything up to now is committed.
pub fn ask(
    world: &mut World,
    query: Question,
    then: impl FnOnce(&mut World, Result<Answer, String>) + Send + Sync + 'static,
) -> Result<(), Notice> {
    refuse_if_busy(world)?;
    world
        .resource_mut::<Saving>()
        .waiting
        .queries
        .push((query, Box::new(then)));
    save_soon(world);
    Ok(())
}

/// Records a movement of money, keys, unlocks or items.
pub fn audit(world: &mut World, player: Player, kind: &str, subject: &str, change: i64, why: &str) {
    audit_uuid(world, player.uuid(world), kind, subject, change, why);
}

pub(crate) fn audit_uuid(
    world: &mut World,
    player: Uuid,
    kind: &str,
    subject: &str,
    change: i64,
    why: &str,
) {
    let row = AuditRow {
        at: clock::now(world),
        player,
        kind: kind.to_owned(),
        subject: subject.to_owned(),
        change,
        reason: why.to_owned(),
    };
    world.resource_mut::<Saving>().draft.audit.push(row);
}

/// For a listener of [`crate::runtime::events::CheckpointEvent`].
pub fn write_blocks(world: &mut World, rows: Vec<BlockRow>) {
    world.resource_mut::<Saving>().draft.blocks.extend(rows);
}

pub(crate) fn record_visit(world: &mut World, player: Player) {
    let visit = (player.uuid(world), player.name(world).to_owned());
    world.resource_mut::<Saving>().draft.visits.push(visit);
    save_soon(world);
}

/// Deletes the stored variables under `prefix` of every player, online or not.
pub fn wipe(world: &mut World, prefix: &str) {
    for player in player::held(world) {
        player.remove_under(world, prefix);
    }
    world
        .resource_mut::<Saving>()
        .draft
        .wipes
        .push(prefix.to_owned());
    emit(
        world,
        WipeEvent {
            prefix: prefix.to_owned(),
            is_exact: false,
        },
    );
}

/// Deletes the number of this name that any player has, online or not.
pub fn purge(world: &mut World, name: &str) {
    world
        .resource_mut::<Saving>()
        .draft
        .purges
        .push(name.to_owned());
    player::held(world)
        .into_iter()
        .for_each(|player| _ = player.remove(world, name));
    emit(
        world,
        WipeEvent {
            prefix: name.to_owned(),
            is_exact: true,
        },
    );
}

pub(crate) fn status(world: &World) -> Notice {
    let saving = world.resource::<Saving>();
    let waited = clock::uptime(world).saturating_sub(saving.last_sent);
    match &saving.last_failure {
        None if !is_stalled(world) => notice("core.status.saving")
            .with("commits", saving.commits)
            .with("took", saving.last_commit_took.as_millis() as u64),
        failure => notice("core.status.away")
            .with("time", crate::model::duration::show(waited))
            .with("cause", failure.as_deref().unwrap_or_default()),
    }
}
