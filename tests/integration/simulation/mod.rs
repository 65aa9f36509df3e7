//! Players on a network of servers that crash and freeze, over a store that fails, delays and loses
//! its answers. A seed decides everything. `SIMULATE=1..10000` runs those seeds.
//!
//! - `files` is the game that is played, and `play` is what its players do.
//! - `server` is one server, and `flaws` are the faults that can be planted in it.
//! - `ledger` notes what happened, and `standing` what each player has in the end.
//! - `laws` compares the two.
//! - `launch` and `days` are two more games, with laws of their own.

mod days;
mod files;
mod flaws;
mod launch;
mod laws;
mod ledger;
mod play;
mod server;
mod standing;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use rungstone_core::model::time::Timestamp;
use rungstone_core::runtime::random::Random;
use rungstone_core::saving::{self, login};
use rungstone_core::state::player;
use rungstone_store::SteppedStore;

use self::files::{Folders, Theme};
use self::flaws::Flaw;
use self::laws::{Outcome, Verdicts};
use self::ledger::Ledger;
use self::server::{Fate, Server};
use self::standing::Standing;

const SERVERS: [&str; 2] = ["north", "south"];
const PLAYERS: [&str; 3] = ["Alex", "Sam", "Kim"];
const STEPS: usize = 150;
/// Half a minute before a midnight, so that a period ends during most runs.
const START: Timestamp = Timestamp(1_800_057_570_000);
/// A batch of at least this many seeds must try every law, and meet each of these.
const BATCH: u64 = 24;
const TROUBLES: [&str; 10] = [
    "3D openings",
    "crashes",
    "damaged profiles read",
    "delayed commits",
    "failed commits",
    "freezes",
    "lost answers",
    "refused inbox rows",
    "takeovers",
    "ticks in a stall of over five seconds",
];

/// Seeds take turns with them.
fn games(has_gate: bool) -> [Folders; 2] {
    ["SPATIAL", "INVENTORY"].map(|opening| Folders::new(opening, has_gate))
}

/// The first and the last seed to run.
fn seeds(usual_count: u64) -> (u64, u64) {
    let seeds = std::env::var("SIMULATE").unwrap_or(format!("1..{usual_count}"));
    let (first, last) = seeds.split_once("..").unwrap_or((&seeds, &seeds));
    (first.parse().unwrap(), last.parse().unwrap())
}

#[test]
fn the_books_of_votes_purchases_kits_warps_claims_and_crates_add_up() {
    let game = [Folders::of_launch(&[])];
    let (first, last) = seeds(BATCH / 3);
    for seed in first..=last {
        let broken = simulate(&game, seed, None).1.broken;
        assert!(broken.is_empty(), "SIMULATE={seed}: {broken:#?}");
    }
}

#[test]
fn each_law_of_those_books_catches_a_planted_fault() {
    let sound = [Folders::of_launch(&[])];
    let lax = [Folders::of_launch(&[
        ("modules/land/config.yml", "{max-claims: 9, price: 17}"),
        (
            "modules/kits/kits.yml",
            "kits: {a: {price: 11, keys: {clay: 2}}}",
        ),
        (
            "modules/crates/crates.yml",
            "crates: {coal: {prizes: {a: {weight: 1, money: 1, keys: {coal: 1}}}},
            clay: {opening: INSTANT, prizes: {b: {weight: 1, items: [{material: BRICK}]}}}}",
        ),
    ])];
    let faults = [
        (&lax, None),
        (&sound, Some(Flaw::LosesWrites)),
        (&sound, Some(Flaw::LosesInventories)),
        (&sound, Some(Flaw::LosesDeeds)),
        (&sound, Some(Flaw::Forgets("vote-records."))),
    ];
    assert_no_law_is_idle(&sound, &faults);
}

#[test]
fn missions_streaks_seasons_levels_and_upgrades_pay_once_across_a_night() {
    let games = days::NIGHTS.map(Folders::of_days);
    let (first, last) = seeds(BATCH / 2);
    for seed in first..=last {
        let broken = simulate(&games, seed, None).1.broken;
        assert!(broken.is_empty(), "SIMULATE={seed}: {broken:#?}");
    }
}

#[test]
fn each_law_of_that_night_catches_a_planted_fault() {
    let game = [Folders::of_days(days::NIGHTS[0])];
    let flaws = [
        Flaw::LosesWrites,
        Flaw::Forgets("missions.held."),
        Flaw::Forgets("missions.completed"),
        Flaw::Forgets("rewards.daily."),
        Flaw::Forgets("upgrades."),
        Flaw::Forgets("farming."),
        Flaw::ForgetsThatAPeriodWasPaid,
    ];
    assert_no_law_is_idle(&game, &flaws.map(|flaw| (&game, Some(flaw))));
}

/// Each law of the game `sound` must be broken by one of the faults.
fn assert_no_law_is_idle(sound: &[Folders], faults: &[(&[Folders; 1], Option<Flaw>)]) {
    let mut idle_laws = simulate(sound, 1, None).1.compared;
    for seed in 1..=6 {
        for &(game, flaw) in faults {
            if !idle_laws.is_empty() {
                let broken = simulate(game, seed, flaw).1.broken;
                idle_laws.retain(|law, _| !broken.contains_key(law));
            }
        }
    }
    assert!(idle_laws.is_empty(), "{idle_laws:#?}");
}

#[test]
fn nothing_confirmed_is_lost_and_nothing_is_duplicated() {
    let (first, last) = seeds(BATCH);
    let games = games(true);
    let mut totals = BTreeMap::from(TROUBLES.map(|trouble| (trouble.to_owned(), 0)));
    for seed in first..=last {
        let run = catch_unwind(AssertUnwindSafe(|| simulate(&games, seed, None)));
        let (ledger, verdicts) = run.unwrap_or_else(|_| panic!("SIMULATE={seed}"));
        assert!(
            verdicts.broken.is_empty(),
            "SIMULATE={seed}: {:#?}",
            verdicts.broken
        );
        let events = ledger
            .events
            .into_iter()
            .map(|(event, count)| (event.to_owned(), count));
        for (name, count) in events.chain(verdicts.compared) {
            *totals.entry(name).or_default() += count;
        }
    }
    println!("{totals:#?}");
    if last - first + 1 >= BATCH {
        totals.retain(|_, count| *count == 0);
        assert!(
            totals.is_empty(),
            "never met, or never compared: {totals:#?}"
        );
    }
}

#[test]
fn each_law_catches_a_planted_fault_and_each_fault_is_caught() {
    let gated = games(true);
    let open = games(false);
    let mut idle_laws: BTreeSet<_> = simulate(&gated, 1, None).1.compared.into_keys().collect();
    let mut unnoticed = Vec::from(Flaw::ALL);
    for seed in 1..=100 {
        for flaw in Flaw::ALL {
            let is_needed = unnoticed.contains(&flaw)
                || idle_laws.iter().any(|law| Flaw::meant_for(law) == flaw);
            if !is_needed {
                continue;
            }
            let games = if flaw == Flaw::IgnoresGates {
                &open
            } else {
                &gated
            };
            for (law, breach) in simulate(games, seed, Some(flaw)).1.broken {
                unnoticed.retain(|other| *other != flaw);
                if idle_laws.remove(&law) {
                    println!("{flaw:?} breaks \"{law}\" with seed {seed}: {breach}");
                }
            }
        }
    }
    assert!(
        idle_laws.is_empty() && unnoticed.is_empty(),
        "{idle_laws:#?} {unnoticed:?}"
    );
}

struct Simulation<'a> {
    folders: &'a Folders,
    random: Random,
    flaw: Option<Flaw>,
    now: Timestamp,
    store: SteppedStore,
    store_away_until: Timestamp,
    servers: [Option<Server>; SERVERS.len()],
    /// Until then a server is frozen, or if it has crashed, stays down.
    absent_until: [Timestamp; SERVERS.len()],
    ledger: Ledger,
}

fn simulate(games: &[Folders], seed: u64, flaw: Option<Flaw>) -> (Ledger, Verdicts) {
    let folders = &games[seed as usize % games.len()];
    let start = match folders.theme {
        Theme::Days(night) => Timestamp(night.change.0 - 30_000),
        _ => START,
    };
    let mut simulation = Simulation {
        folders,
        random: Random::seeded(seed),
        flaw,
        now: start,
        store: SteppedStore::new().unwrap(),
        store_away_until: start,
        servers: Default::default(),
        absent_until: [start; SERVERS.len()],
        ledger: Ledger::default(),
    };
    simulation.ledger.theme = folders.theme;
    for _ in 0..STEPS {
        simulation.step();
    }
    let verdicts = simulation.judge();
    (simulation.ledger, verdicts)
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
        self.now
            .after(Duration::from_secs(self.pick(&[0, 1, 1, 3, 8, 40, 70])))
    }

    fn step(&mut self) {
        let is_anything_absent = self
            .absent_until
            .iter()
            .chain([&self.store_away_until])
            .any(|until| *until > self.now);
        let millis = if is_anything_absent {
            [50, 1500, 2000]
        } else {
            [50, 50, 700]
        };
        self.now = self.now.after(Duration::from_millis(self.pick(&millis)));
        // By chance alone, an outage would seldom begin just when a prize is on its way.
        let is_prize_at_stake = self.store_away_until <= self.now
            && self.servers.iter().flatten().any(Server::is_saving_a_prize);
        if self.one_in(if is_prize_at_stake { 8 } else { 200 }) {
            self.store_away_until = self.a_while_from_now();
            self.ledger.note("outages");
        }
        if self.one_in(40) {
            self.damage_a_row();
        } else if self.one_in(25) {
            self.mend_rows();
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
            None => {
                let is_mistaken = self.one_in(5);
                self.start(index, is_mistaken)
            }
        };
        if self.one_in(200) {
            let is_mistaken = self.one_in(3);
            server.reload_from(self.folders.path(is_mistaken));
        }
        if !is_store_away {
            let fates = [Fate::Delayed, Fate::Failed, Fate::AnswerLost];
            let fate = if self.one_in(3) {
                self.pick(&fates)
            } else {
                Fate::Committed
            };
            server.serve(&mut self.store, fate, self.flaw, &mut self.ledger);
        }
        server.tick(self.now, &mut self.ledger, &mut self.random);
        self.look_up_new_prizes();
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

    fn start(&mut self, index: usize, is_mistaken: bool) -> Server {
        let seed = self.random.between(0, i64::MAX) as u64;
        Server::start(
            self.folders.path(is_mistaken),
            SERVERS[index],
            &mut self.store,
            self.now,
            seed,
        )
    }

    /// The checkpoint that was on its way may still land.
    fn crash(&mut self, index: usize) {
        let Some(mut server) = self.servers[index].take() else {
            return;
        };
        let fate = self.pick(&[Fate::Failed, Fate::LandsAfterCrash]);
        server.serve(&mut self.store, fate, self.flaw, &mut self.ledger);
        self.ledger.note("crashes");
    }

    /// A prize that is told too early is caught here, even if no crash follows.
    fn look_up_new_prizes(&mut self) {
        for name in PLAYERS {
            let told = self.ledger.highest_told(name, "You won prize");
            let is_known = self
                .ledger
                .prizes
                .iter()
                .any(|&(winner, number, _)| winner == name && number == told);
            if told > 0 && !is_known {
                let stored = standing::history(&mut self.store, name, &["crate"]).len();
                self.ledger.prizes.push((name, told, stored as i64));
            }
        }
    }

    /// An owner gives half a cent, by hand, to a player whom no server holds.
    fn damage_a_row(&mut self) {
        let name = self.pick(&PLAYERS);
        let statement = format!(
            "UPDATE variable SET number = number + 0.5
             WHERE name = 'economy.dollars' AND typeof(number) = 'integer'
                 AND holder = (SELECT uuid FROM player WHERE name = '{name}' AND server IS NULL)"
        );
        for _ in 0..self.store.edit(&statement).unwrap() {
            self.ledger.note("damaged rows");
        }
    }

    fn mend_rows(&mut self) {
        let statement = "UPDATE variable SET number = number - 0.5 WHERE typeof(number) = 'real'";
        for _ in 0..self.store.edit(statement).unwrap() {
            self.ledger.note("mended rows");
        }
    }

    /// Crashes every server, puts everything right, and lets the periods end.
    fn judge(&mut self) -> Verdicts {
        for index in 0..SERVERS.len() {
            self.crash(index);
        }
        self.mend_rows();
        let [mut north, mut south] = [0, 1].map(|index| self.start(index, false));
        let ground = [&north, &south]
            .map(|server| play::ground(&server.app.world))
            .concat();
        let southern_deeds = launch::deeds(&south.app.world);
        saving::stop(&mut south.app.world);
        south.pass(Duration::ZERO, &mut self.store);
        for name in PLAYERS {
            let ticket = north.app.world.spawn_empty().id();
            login::request_login(
                &mut north.app.world,
                ticket,
                player::offline_uuid(name),
                name,
            );
        }
        // The last day shows whether a prize wins another.
        for seconds in [1, 60, 86_400, 1, 86_400, 1] {
            north.pass(Duration::from_secs(seconds), &mut self.store);
        }
        let world = &mut north.app.world;
        match self.folders.theme {
            Theme::First => {}
            Theme::Launch => {
                return launch::judge(world, southern_deeds, &mut self.store, &self.ledger);
            }
            Theme::Days(night) => {
                return days::judge(world, &mut self.store, &self.ledger, night, self.now);
            }
        }
        let outcome = Outcome {
            pairs: standing::numbers(world, "--null", "0%rungstone_var_pairs%")[0],
            players: PLAYERS.map(|name| Standing::read(world, &mut self.store, name)),
            on_the_ground: ground
                .iter()
                .map(|stored| stored.stack().unwrap())
                .collect(),
        };
        laws::judge(&outcome, &self.ledger)
    }
}
