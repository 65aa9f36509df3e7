//! A server with the owner's files, no sockets and no blocks. Its database is in memory.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Context;
use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ExecutorKind;
use rungstone_core::commands::{self, Sender};
use rungstone_core::model::time::Timestamp;
use rungstone_core::runtime::clock::Clock;
use rungstone_core::runtime::events::{SecondEvent, StartEvent, emit};
use rungstone_core::runtime::random::Random;
use rungstone_core::saving::{self, AuditRow, Checkpoint, Question, Reply, Store, login};
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::state::player::{self, Player};
use rungstone_core::view::outbox::Outbox;
use rungstone_store::{Session, SteppedStore};
use rungstone_world::workplaces;

use crate::Rungstone;

/// Monday, 4 January 2027, 00:00 UTC. With one date and one seed, a change in the report comes from
/// a change in the files.
const START: Timestamp = Timestamp(1_799_020_800_000);
const NAME: &str = "Model";
/// Saving takes a few ticks. Scripts that never rest could keep it busy for ever.
const MOST_TICKS_TO_SETTLE: usize = 10;

pub(super) struct Sandbox {
    app: App,
    audit: Arc<Mutex<Vec<AuditRow>>>,
}

/// Commits at once, and hands the audit trail to the sandbox instead of storing it.
struct InstantStore {
    store: Mutex<SteppedStore>,
    session: Session,
    replies: VecDeque<Reply>,
    audit: Arc<Mutex<Vec<AuditRow>>>,
}

/// The lock is only there because a store must be `Sync`.
fn unshared(store: &mut Mutex<SteppedStore>) -> &mut SteppedStore {
    store.get_mut().unwrap_or_else(PoisonError::into_inner)
}

impl Store for InstantStore {
    fn submit(&mut self, mut checkpoint: Checkpoint) {
        if let Ok(mut audit) = self.audit.lock() {
            audit.append(&mut checkpoint.audit);
        }
        self.replies.push_back(
            match unshared(&mut self.store).attempt(&mut self.session, &checkpoint) {
                Ok(Some(committed)) => Reply::Committed(self.session.accept(committed)),
                Ok(None) => Reply::TakenOver,
                Err(cause) => Reply::Failed(cause.to_string()),
            },
        );
    }

    fn ask(&mut self, id: u64, question: Question) {
        let answer = unshared(&mut self.store)
            .answer(question)
            .map_err(|cause| cause.to_string());
        self.replies.push_back(Reply::Answer(id, answer));
    }

    fn poll(&mut self) -> Option<Reply> {
        self.replies.pop_front()
    }
}

impl Sandbox {
    pub(super) fn start(dir: &Path) -> anyhow::Result<Self> {
        let mut app = App::new();
        app.insert_resource(Clock::stopped_at(START))
            .insert_resource(Random::seeded(1));
        Rungstone::new(dir)
            .module("world", workplaces::add_outline)
            .load(&mut app);
        for (_, schedule) in app.world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        }

        let mut store = SteppedStore::new()?;
        let (session, stored) = store.begin("main")?;
        let audit = Arc::<Mutex<_>>::default();
        let store = InstantStore {
            store: Mutex::new(store),
            session,
            replies: VecDeque::new(),
            audit: audit.clone(),
        };
        saving::attach(&mut app.world, Box::new(store), stored);
        emit(&mut app.world, StartEvent);
        Ok(Self { app, audit })
    }

    pub(super) fn world(&mut self) -> &mut World {
        &mut self.app.world
    }

    pub(super) fn join(&mut self) -> anyhow::Result<Player> {
        let ticket = self.world().spawn_empty().id();
        let uuid = player::offline_uuid(NAME);
        login::request_login(self.world(), ticket, uuid, NAME);
        self.settle();
        player::by_uuid(self.world(), uuid).context("the model player could not join")
    }

    /// The player leaves, and joins again after this long.
    pub(super) fn rest(&mut self, player: Player, time: Duration) -> anyhow::Result<Player> {
        login::quit(self.world(), player);
        self.settle();
        self.world().resource_mut::<Clock>().advance(time);
        self.join()
    }

    /// Runs a command as the player. A refusal is ignored, as a player would ignore it.
    pub(super) fn run(&mut self, player: Player, line: &str) {
        commands::run(
            self.world(),
            Sender::Player(player),
            &format!("rungstone:{line}"),
        );
    }

    /// Moves the clock on, and runs the timers once.
    pub(super) fn pass(&mut self, player: Player, time: Duration) {
        self.world().resource_mut::<Clock>().advance(time);
        emit(self.world(), SecondEvent);
        emit(self.world(), PlayerSecondEvent(player));
    }

    /// Saves, and gives what has moved since this was last asked.
    pub(super) fn take_audit(&mut self) -> Vec<AuditRow> {
        self.settle();
        self.audit
            .lock()
            .map(|mut audit| std::mem::take(&mut *audit))
            .unwrap_or_default()
    }

    fn settle(&mut self) {
        saving::save_soon(self.world());
        for _ in 0..MOST_TICKS_TO_SETTLE {
            self.app.update();
            if saving::is_idle(self.world()) {
                break;
            }
        }
        self.world().resource_mut::<Outbox>().take();
    }
}
