//! The checkpoint being drafted, the one in flight, and who waits for each.

use std::collections::HashMap;
use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_store::contract::{
    Answer, BlockRow, Checkpoint, Peer, PlayerRef, PostOutcome, Question, Store,
};

use crate::model::duration;
use crate::runtime::clock;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};
use crate::view::outbox::Outbox;

/// A store that is silent for this long counts as stalled.
pub(super) const STALL_AFTER: Duration = Duration::from_secs(5);

type Callback<T> = Box<dyn FnOnce(&mut World, T) + Send + Sync>;

/// The connection to the store, and the checkpoints on their way to it.
#[derive(Resource, Default)]
pub(crate) struct Saving {
    pub(super) store: Option<Box<dyn Store>>,
    pub(super) server_id: String,
    /// The next checkpoint, which collects what changes now.
    pub(super) draft: Checkpoint,
    /// Who waits for `draft`.
    pub(super) waiting: Waiting,
    pub(super) flight: Option<Flight>,
    pub(super) last_sent: Duration,
    pub(super) last_commit_took: Duration,
    pub(super) commits: u64,
    pub(super) last_failure: Option<String>,
    /// The questions that the store has yet to answer, by id.
    pub(super) asked: HashMap<u64, Callback<Result<Answer, String>>>,
    pub(super) last_query_id: u64,
    pub(super) stopping_since: Option<Duration>,
    pub(super) ending: Option<StopOutcome>,
    /// The store has more old rows to delete.
    pub(super) has_chores: bool,
    pub(super) neighbours: Neighbours,
}

/// A checkpoint that has been sent, and is not yet committed.
pub(super) struct Flight {
    pub(super) waiting: Waiting,
    /// It was sent while stopping, with every profile let go.
    pub(super) may_be_last: bool,
}

/// The callbacks that wait for a checkpoint's receipt.
#[derive(Default)]
pub(super) struct Waiting {
    pub(super) posts: Vec<(PlayerRef, Callback<PostOutcome>)>,
    pub(super) peeks: Vec<Callback<Option<Player>>>,
    pub(super) cancellations: Vec<Callback<bool>>,
    pub(super) queries: Vec<(Question, Callback<Result<Answer, String>>)>,
}

/// What the store last said of the other servers.
#[derive(Default)]
pub(super) struct Neighbours {
    /// Each with the uptime since which it has been seen to stand still.
    pub(super) peers: Vec<(Peer, Duration)>,
    pub(super) heard_at: Duration,
    pub(super) is_leader: bool,
}

/// How the server's saving ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopOutcome {
    Saved,
    /// The last checkpoint never landed.
    Unsaved,
    TakenOver,
    /// The store can take nothing more, and has logged why.
    Broken,
}

/// This server's name among those that share the database.
pub fn server_id(world: &World) -> &str {
    &world.resource::<Saving>().server_id
}

pub fn is_stopping(world: &World) -> bool {
    let saving = world.resource::<Saving>();
    saving.stopping_since.is_some() || saving.ending.is_some()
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

/// How many inbox entries, cancellations and lookups will go with the next checkpoint.
pub(crate) fn awaited(world: &World) -> usize {
    let Waiting {
        posts,
        peeks,
        cancellations,
        queries,
    } = &world.resource::<Saving>().waiting;
    posts.len() + peeks.len() + cancellations.len() + queries.len()
}

/// Sends the next checkpoint without waiting for the heartbeat.
pub fn save_soon(world: &mut World) {
    world.resource_mut::<Outbox>().is_urgent = true;
}

/// Adds changed blocks to the checkpoint. Call it on [`crate::runtime::events::CheckpointEvent`].
pub fn write_blocks(world: &mut World, rows: Vec<BlockRow>) {
    world.resource_mut::<Saving>().draft.blocks.extend(rows);
}

/// Stores that the player has joined, and under which name.
pub(crate) fn record_visit(world: &mut World, player: Player) {
    let visit = (player.uuid(world), player.name(world).to_owned());
    world.resource_mut::<Saving>().draft.visits.push(visit);
    save_soon(world);
}

/// How saving is going.
#[derive(Clone, Default)]
pub struct StoreState {
    pub is_stalled: bool,
    pub commits: u64,
    pub last_commit_took: Duration,
    /// Why the checkpoint in flight has failed, if it has.
    pub last_failure: Option<String>,
}

pub(crate) fn store_state(world: &World) -> StoreState {
    let saving = world.resource::<Saving>();
    StoreState {
        is_stalled: is_stalled(world),
        commits: saving.commits,
        last_commit_took: saving.last_commit_took,
        last_failure: saving.last_failure.clone(),
    }
}

/// The line about saving in `/rungstone status`.
pub(crate) fn status(world: &World) -> Notice {
    let saving = world.resource::<Saving>();
    let waited = clock::uptime(world).saturating_sub(saving.last_sent);
    match &saving.last_failure {
        None if !is_stalled(world) => notice("core.status.saving")
            .with("commits", saving.commits)
            .with("took", saving.last_commit_took.as_millis() as u64),
        failure => notice("core.status.away")
            .with("time", duration::show(waited))
            .with("cause", failure.as_deref().unwrap_or_default()),
    }
}
