//! One server under the load: the players join, it settles, and it is measured.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use crate::arguments::Load;
use crate::child::Server;
use crate::client::{Client, Tally};
use crate::folder::{Counts, Folder};
use crate::layout::{self, Layout, Scene};
use crate::mine;
use crate::version::Version;
use crate::wire::TICK;

/// A tick is cut into slots, and each client acts in one of them.
const SLOTS: u32 = 10;
const JOINS_PER_TICK: u32 = 5;
/// Long enough for chunks to arrive, and for crops to be coming back.
const SETTLE_TICKS: u32 = 100;
const JOIN_WITHIN: Duration = Duration::from_secs(60);

pub(crate) struct Measured {
    /// Ticks and CPU time are of them all. Memory and costs are of the first.
    pub(crate) servers: usize,
    pub(crate) ready: Duration,
    pub(crate) joining_ticks: Vec<Duration>,
    pub(crate) ticks: Vec<Duration>,
    pub(crate) lasted: Duration,
    pub(crate) cpu_time: Duration,
    /// After each minute, and at the end.
    pub(crate) rss_mib: Vec<f64>,
    pub(crate) tally: Tally,
    pub(crate) counts: Counts,
    pub(crate) costs: String,
}

/// Measures Rungstone if there is a folder, and otherwise the bare server.
pub(crate) fn run(load: Load, layout: Layout, folder: Option<&Folder>) -> anyhow::Result<Measured> {
    let mut servers = Vec::new();
    let mut addresses = Vec::new();
    let mut ready = Duration::ZERO;
    for number in 0..layout.servers {
        let (server, address, took) =
            Server::start(layout, folder.map(|it| it.flags(layout, number)))?;
        servers.push(server);
        addresses.push(address);
        ready = ready.max(took);
    }
    let take_ticks = |servers: &[Server]| servers.iter().flat_map(Server::take_ticks).collect();
    let cpu_time = |servers: &[Server]| {
        servers
            .iter()
            .map(Server::cpu_time)
            .sum::<anyhow::Result<Duration>>()
    };
    let mut swarm = Swarm {
        addresses,
        version: if folder.is_some() {
            load.client
        } else {
            Version::Native
        },
        layout,
        has_churn: false,
        clients: Vec::new(),
        tally: Tally::default(),
        scratch: vec![0; 1 << 18],
        began: Instant::now(),
        tick: 0,
    };
    swarm.play(layout.players.div_ceil(JOINS_PER_TICK) + SETTLE_TICKS)?;
    while !swarm.clients.iter().all(Client::is_placed) {
        ensure!(
            swarm.began.elapsed() < JOIN_WITHIN,
            "not every player got in"
        );
        swarm.play(SETTLE_TICKS)?;
    }
    let count = || {
        folder
            .map(Folder::counts)
            .transpose()
            .map(Option::unwrap_or_default)
    };
    let before = count()?;
    let joining_ticks = take_ticks(&servers);
    let cpu_before = cpu_time(&servers)?;
    let began = Instant::now();
    swarm.tally = Tally::default();
    swarm.has_churn = load.churn;
    let mut rss_mib = Vec::new();
    for passed in (0..load.seconds).step_by(60) {
        let ticks = (load.seconds - passed).min(60) as u32 * 20;
        match layout.scene {
            Scene::Mine => swarm.play_in_mine(&mut servers[0], ticks)?,
            _ => swarm.play(ticks)?,
        }
        rss_mib.push(servers[0].rss_mib()?);
    }
    let ticks = take_ticks(&servers);
    let lasted = began.elapsed();
    let cpu_time = cpu_time(&servers)? - cpu_before;
    let counts = count()?.since(before);
    let costs = if folder.is_some() {
        servers[0].costs()?
    } else {
        String::new()
    };
    Ok(Measured {
        servers: servers.len(),
        ready,
        joining_ticks,
        ticks,
        lasted,
        cpu_time,
        rss_mib,
        tally: swarm.tally,
        counts,
        costs,
    })
}

/// All the clients, which one thread drives in step.
struct Swarm {
    addresses: Vec<SocketAddr>,
    version: Version,
    layout: Layout,
    has_churn: bool,
    clients: Vec<Client>,
    tally: Tally,
    scratch: Vec<u8>,
    began: Instant,
    tick: u32,
}

impl Swarm {
    fn play(&mut self, ticks: u32) -> anyhow::Result<()> {
        for _ in 0..ticks {
            self.come_and_go()?;
            for slot in 0..SLOTS {
                self.run_slot(slot)?;
            }
            self.tick += 1;
            let late = self.began.elapsed().saturating_sub(TICK * self.tick);
            // A debug build, as in the tests, measures nothing. Its clients only slow down.
            if cfg!(debug_assertions) {
                self.began += late;
                continue;
            }
            ensure!(
                late < Duration::from_secs(5),
                "this machine cannot keep the clients in step"
            );
        }
        Ok(())
    }

    fn play_in_mine(&mut self, server: &mut Server, ticks: u32) -> anyhow::Result<()> {
        for tick in 0..ticks {
            for command in mine::commands(tick, self.layout.players) {
                server.run(&command)?;
            }
            self.play(1)?;
            let places = self.clients.iter().filter_map(Client::placed_at);
            let underground = places.filter(|&feet| mine::is_underground(feet)).count() as u64;
            if mine::is_before_refill(tick) {
                self.tally.caught_in_mine += underground;
            } else if mine::is_end_of_round(tick) {
                self.tally.left_in_rock += underground;
            }
        }
        Ok(())
    }

    fn come_and_go(&mut self) -> anyhow::Result<()> {
        let joined = self.clients.len() as u32;
        let all = self.layout.players;
        for player in joined..all.min(joined + JOINS_PER_TICK) {
            self.clients.push(self.join(player)?);
        }
        // Each has a turn in every 100 seconds.
        let is_due = |player: &u32| player * 2000 / all == self.tick % 2000;
        for player in (0..all).filter(|_| self.has_churn).filter(is_due) {
            self.clients[player as usize] = self.join(player)?;
        }
        Ok(())
    }

    fn join(&self, player: u32) -> anyhow::Result<Client> {
        let address = self.addresses[player as usize % self.addresses.len()];
        Client::join(address, self.version, self.layout, player)
    }

    fn run_slot(&mut self, slot: u32) -> anyhow::Result<()> {
        let due = self.began + TICK * self.tick + TICK / SLOTS * slot;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        for (client, player) in self.clients.iter_mut().zip(0..) {
            let whose = || layout::name(player);
            let is_turn = player % SLOTS == slot;
            if is_turn || client.is_waiting() {
                client
                    .listen(&mut self.scratch, &mut self.tally)
                    .with_context(whose)?;
            }
            if is_turn {
                client.act(self.tick).with_context(whose)?;
            }
        }
        Ok(())
    }
}
