//! Players on a network of servers that crash and freeze, over a store that fails, delays and loses
//! its answers. A seed decides everything. `SIMULATE=1..10000` runs those seeds.

mod laws;
mod play;
mod server;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::Duration;

use rungstone_core::clock::{Random, Timestamp};
use rungstone_store::Stepped;

use self::laws::Ledger;
use self::server::{Fate, Server};
use crate::game::folder_with;

const SERVERS: [&str; 2] = ["north", "south"];
const PLAYERS: [&str; 3] = ["Alex", "Sam", "Kim"];
const STEPS: usize = 150;

#[test]
fn nothing_confirmed_is_lost_and_nothing_is_duplicated() {
    let seeds = std::env::var("SIMULATE").unwrap_or("1..12".to_owned());
    let (first, last) = seeds.split_once("..").unwrap_or((&seeds, &seeds));
    let (folder, mut ledgers) = (folder_with(play::FILES), Ledger::default());
    for seed in first.parse().unwrap()..=last.parse().unwrap() {
        let run = catch_unwind(AssertUnwindSafe(|| simulate(folder.path(), seed, None)));
        match run {
            Ok(Ok(ledger)) => ledgers.count_in(ledger),
            Ok(Err(broken)) => panic!("SIMULATE={seed}: {broken}"),
            Err(_) => panic!("SIMULATE={seed}"),
        }
    }
    println!("{:#?}", ledgers.events);
}

#[test]
fn the_laws_break_without_the_sequence_check_or_the_whole_tick_checkpoint() {
    let folder = folder_with(play::FILES);
    for flaw in [Flaw::NoSequenceCheck, Flaw::SavesEachPlayer] {
        let broken = (1..=100).find_map(|seed| simulate(folder.path(), seed, Some(flaw)).err());
        println!("{flaw:?}: {}", broken.unwrap_or_else(|| panic!("{flaw:?} went unnoticed")));
    }
}

/// A store that is wrong on purpose, to show that the laws would notice.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    NoSequenceCheck,
    SavesEachPlayer,
}

struct Simulation<'a> {
    folder: &'a Path,
    random: Random,
    flaw: Option<Flaw>,
    now: Timestamp,
    store: Stepped,
    store_away_until: Timestamp,
    servers: [Option<Server>; SERVERS.len()],
    /// Until then a server is frozen, or if it has crashed, stays down.
    absent_until: [Timestamp; SERVERS.len()],
    ledger: Ledger,
}

fn simulate(folder: &Path, seed: u64, flaw: Option<Flaw>) -> Result<Ledger, String> {
    let now = Timestamp(1_800_000_000_000);
    let mut simulation = Simulation {
        folder,
        random: Random::seeded(seed),
        flaw,
        now,
        store: Stepped::new().unwrap(),
        store_away_until: now,
        servers: Default::default(),
        absent_until: [now; SERVERS.len()],
        ledger: Ledger::default(),
    };
    (0..STEPS).for_each(|_| simulation.step());
    (0..SERVERS.len()).for_each(|index| simulation.crash(index));
    let mut survivors = [0, 1].map(|index| simulation.start(index));
    laws::check(&mut survivors, &mut simulation.store, &simulation.ledger)?;
    Ok(simulation.ledger)
}

impl Simulation<'_> {
    fn one_in(&mut self, chances: i64) -> bool {
        self.random.between(1, chances) == 1
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.between(0, choices.len() as i64 - 1) as usize]
    }

    /// On either side of the times at which a server pauses, takes over and disconnects.
    fn a_while_from_now(&mut self) -> Timestamp {
        self.now.after(Duration::from_secs(self.pick(&[0, 1, 1, 3, 8, 40, 70])))
    }

    fn step(&mut self) {
        let is_anything_absent =
            self.absent_until.iter().chain([&self.store_away_until]).any(|it| *it > self.now);
        let millis = if is_anything_absent { [50, 1500, 2000] } else { [50, 50, 700] };
        self.now = self.now.after(Duration::from_millis(self.pick(&millis)));
        if self.one_in(150) {
            self.store_away_until = self.a_while_from_now();
            self.ledger.note("outages");
        }
        for index in 0..SERVERS.len() {
            if self.absent_until[index] <= self.now {
                self.run(index);
            }
        }
    }

    fn run(&mut self, index: usize) {
        let is_store_away = self.store_away_until > self.now;
        let mut server = match self.servers[index].take() {
            Some(server) => server,
            None if is_store_away => return,
            None => self.start(index),
        };
        if !is_store_away {
            let fates = [Fate::Delayed, Fate::Failed, Fate::AnswerLost];
            let fate = if self.one_in(3) { self.pick(&fates) } else { Fate::Committed };
            if server.serve(&mut self.store, fate, self.flaw) {
                self.ledger.note(fate.name());
            }
        }
        server.tick(self.now, &mut self.ledger, &mut self.random);
        let has_ended = server.has_ended(&mut self.ledger);
        self.servers[index] = Some(server);
        if has_ended || self.one_in(100) {
            self.crash(index);
            self.absent_until[index] = self.a_while_from_now();
        } else if self.one_in(150) {
            self.absent_until[index] = self.a_while_from_now();
            self.ledger.note("freezes");
        }
    }

    fn start(&mut self, index: usize) -> Server {
        let seed = self.random.between(0, i64::MAX) as u64;
        Server::start(self.folder, SERVERS[index], &mut self.store, self.now, seed)
    }

    /// The checkpoint that was on its way may still land.
    fn crash(&mut self, index: usize) {
        let Some(mut server) = self.servers[index].take() else { return };
        let fate = self.pick(&[Fate::Failed, Fate::LandsAfterCrash]);
        server.serve(&mut self.store, fate, self.flaw);
        self.ledger.note("crashes");
    }
}
