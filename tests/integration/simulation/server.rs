//! One server of the simulation, and the wire between it and the store.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use rungstone_core::Extend;
use rungstone_core::commands::{self, Sender};
use rungstone_core::config::Problem;
use rungstone_core::model::time::Timestamp;
use rungstone_core::runtime::TickSet;
use rungstone_core::runtime::clock::{self, Clock};
use rungstone_core::runtime::events::{StartEvent, emit};
use rungstone_core::runtime::random::Random;
use rungstone_core::saving::{self, Checkpoint, Question, Reply, StopOutcome, Store, login};
use rungstone_core::state::player::{self, Player};
use rungstone_core::view::outbox::Outbox;
use rungstone_core::view::output::{Output, To};
use rungstone_store::{Session, SteppedStore};

use super::flaws::Flaw;
use super::ledger::Ledger;
use super::{PLAYERS, play};
use crate::game::{assemble, over_shipped};

/// What becomes of one attempt at a checkpoint.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Committed,
    Delayed,
    Failed,
    AnswerLost,
    LandsAfterCrash,
}

impl Fate {
    fn name(self) -> &'static str {
        match self {
            Self::Committed | Self::LandsAfterCrash => "commits",
            Self::Delayed => "delayed commits",
            Self::Failed => "failed commits",
            Self::AnswerLost => "lost answers",
        }
    }
}

/// What is on its way between a server and the store.
#[derive(Default)]
struct Wire {
    checkpoint: Option<Checkpoint>,
    questions: Vec<(u64, Question)>,
    replies: VecDeque<Reply>,
}

struct WireEnd(Arc<Mutex<Wire>>);

impl Store for WireEnd {
    fn submit(&mut self, checkpoint: Checkpoint) {
        let earlier = self.0.lock().unwrap().checkpoint.replace(checkpoint);
        assert!(earlier.is_none());
    }

    fn ask(&mut self, id: u64, question: Question) {
        self.0.lock().unwrap().questions.push((id, question));
    }

    fn poll(&mut self) -> Option<Reply> {
        self.0.lock().unwrap().replies.pop_front()
    }
}

pub(super) struct Server {
    pub(super) app: App,
    session: Session,
    wire: Arc<Mutex<Wire>>,
    /// Kept, since a player's last messages come after their profile has been let go.
    names: HashMap<Player, &'static str>,
}

impl Server {
    pub(super) fn start(
        folder: &Path,
        id: &str,
        store: &mut SteppedStore,
        now: Timestamp,
        seed: u64,
    ) -> Self {
        let (mut app, warnings) = assemble(folder, now, seed);
        let is_planted = |warning: &Problem| warning.key.ends_with("cole");
        assert!(warnings.iter().all(is_planted), "{warnings:#?}");
        app.on(play::drop_on_ground)
            .add_systems(Update, play::act.in_set(TickSet::Input));
        let (session, stored) = store.begin(id).unwrap();
        let wire = Arc::default();
        saving::attach(&mut app.world, Box::new(WireEnd(Arc::clone(&wire))), stored);
        emit(&mut app.world, StartEvent);
        Self {
            app,
            session,
            wire,
            names: HashMap::new(),
        }
    }

    pub(super) fn is_saving_a_prize(&self) -> bool {
        let wire = self.wire.lock().unwrap();
        wire.checkpoint
            .iter()
            .flat_map(|checkpoint| &checkpoint.audit)
            .any(|row| row.kind == "crate")
    }

    pub(super) fn reload_from(&mut self, folder: &Path) {
        self.app.insert_resource(over_shipped(folder));
        commands::run(&mut self.app.world, Sender::Console, "rungstone reload");
    }

    pub(super) fn serve(
        &mut self,
        store: &mut SteppedStore,
        fate: Fate,
        flaw: Option<Flaw>,
        ledger: &mut Ledger,
    ) {
        let wire = &mut *self.wire.lock().unwrap();
        for (id, question) in wire.questions.drain(..) {
            let answer = store.answer(question).map_err(|cause| cause.to_string());
            wire.replies.push_back(Reply::Answer(id, answer));
        }
        let Some(checkpoint) = &mut wire.checkpoint else {
            return;
        };
        ledger.note(fate.name());
        if !checkpoint.parked.is_empty() {
            ledger.note("refused inbox rows");
        }
        if let Some(flaw) = flaw {
            flaw.spoil_checkpoint(checkpoint, fate);
        }
        let failed = Reply::Failed("simulated".to_owned());
        let reply = match fate {
            Fate::Delayed => return,
            Fate::Failed => failed,
            _ => match store.attempt(&mut self.session, checkpoint).unwrap() {
                None => Reply::TakenOver,
                Some(committed) if fate == Fate::Committed => {
                    let mut receipt = self.session.accept(committed);
                    if receipt
                        .profiles
                        .iter()
                        .any(|profile| !profile.damaged.is_empty())
                    {
                        ledger.note("damaged profiles read");
                    }
                    if let Some(flaw) = flaw {
                        flaw.spoil_receipt(&mut receipt);
                    }
                    Reply::Committed(receipt)
                }
                Some(committed) if flaw == Some(Flaw::NoSequenceCheck) => {
                    self.session.accept(committed);
                    failed
                }
                Some(_) => failed,
            },
        };
        if !matches!(reply, Reply::Failed(_)) {
            wire.checkpoint = None;
        }
        wire.replies.push_back(reply);
    }

    /// The players act in the middle of it, as clients do.
    pub(super) fn tick(&mut self, now: Timestamp, ledger: &mut Ledger, random: &mut Random) {
        let passed = clock::now(&self.app.world).until(now);
        self.app.world.resource_mut::<Clock>().advance(passed);
        let random = Random::seeded(random.between(0, i64::MAX) as u64);
        self.app.insert_resource(play::Turn {
            random,
            ledger: std::mem::take(ledger),
        });
        rungstone_core::admin::await_files(&mut self.app.world);
        self.app.update();
        *ledger = self
            .app
            .world
            .remove_resource::<play::Turn>()
            .unwrap()
            .ledger;
        if saving::is_stalled(&self.app.world) {
            ledger.note("ticks in a stall of over five seconds");
        }
        self.show(ledger);
    }

    fn show(&mut self, ledger: &mut Ledger) {
        let world = &mut self.app.world;
        for name in PLAYERS {
            let player = player::by_uuid(world, player::offline_uuid(name));
            self.names.extend(player.map(|player| (player, name)));
        }
        let mut heard = BTreeMap::<_, Vec<_>>::new();
        for (to, output) in world.resource_mut::<Outbox>().take() {
            match (to, output) {
                (To::Player(player), Output::Kick(_)) => login::quit(world, player),
                (To::Player(player), Output::Chat(text)) => {
                    let name = self.names.get(&player).unwrap_or(&"nobody");
                    heard.entry(*name).or_default().push(text.plain());
                }
                (To::Console, Output::Chat(text)) => {
                    heard.entry("console").or_default().push(text.plain());
                }
                (_, Output::Isolate(true)) => ledger.note("3D openings"),
                _ => {}
            }
        }
        for (who, lines) in heard {
            ledger.hear(who, &lines);
        }
    }

    pub(super) fn has_ended(&self, ledger: &mut Ledger) -> bool {
        let ending = saving::stop_outcome(&self.app.world);
        if ending == Some(StopOutcome::TakenOver) {
            ledger.note("takeovers");
        }
        ending.is_some()
    }

    /// Moves the clock on, and ticks for a second over a sound store, until nothing is left to do.
    pub(super) fn pass(&mut self, time: Duration, store: &mut SteppedStore) {
        self.app.world.resource_mut::<Clock>().advance(time);
        let until = clock::tick(&self.app.world) + clock::TICKS_PER_SECOND;
        while clock::tick(&self.app.world) < until || !saving::is_idle(&self.app.world) {
            self.serve(store, Fate::Committed, None, &mut Ledger::default());
            self.app.update();
        }
    }
}
