//! How fast the server is really running, and what the time goes on. For people to read: no rule
//! depends on it.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::SystemConfigs;
use rustc_hash::FxHashMap;

use crate::clock::TICKS_PER_SECOND;

const REMEMBERED_TICKS: usize = 200;
/// Reading the clock round every listener would itself cost too much. This shares no factor with
/// 20, so that each tick of a second has its turn.
const ITEMISED_EVERY: u64 = 7;
/// The account of whatever is not Rungstone's.
const ENGINE: &str = "engine";

#[derive(Resource)]
pub(crate) struct Pace {
    ticks: VecDeque<Tick>,
    running: Tick,
    /// Whom time is being charged to. While plugins are added, whose listeners and commands they
    /// are.
    pub(crate) account: &'static str,
    since: Instant,
    is_itemising: bool,
}

struct Tick {
    began: Instant,
    took: Duration,
    /// Empty unless it was itemised.
    spent: FxHashMap<&'static str, Duration>,
}

impl Default for Pace {
    fn default() -> Self {
        let running = Tick {
            began: Instant::now(),
            took: Duration::ZERO,
            spent: FxHashMap::default(),
        };
        Self {
            ticks: VecDeque::new(),
            since: running.began,
            running,
            account: "core",
            is_itemising: false,
        }
    }
}

impl Pace {
    fn switch(&mut self, to: &'static str) -> &'static str {
        if self.is_itemising {
            let now = Instant::now();
            *self.running.spent.entry(self.account).or_default() += now - self.since;
            self.since = now;
        }
        std::mem::replace(&mut self.account, to)
    }
}

/// Charges `work` to an account, less what it charges to others.
pub(crate) fn charge<T>(
    world: &mut World,
    account: &'static str,
    work: impl FnOnce(&mut World) -> T,
) -> T {
    if !world.resource::<Pace>().is_itemising {
        return work(world);
    }
    let before = world.resource_mut::<Pace>().switch(account);
    let result = work(world);
    world.resource_mut::<Pace>().switch(before);
    result
}

/// Charges systems to an account.
pub fn billed<M>(account: &'static str, systems: impl IntoSystemConfigs<M>) -> SystemConfigs {
    let turn_to = |account| move |mut pace: ResMut<Pace>| _ = pace.switch(account);
    (turn_to(account), systems, turn_to(ENGINE)).chain()
}

pub(crate) fn begin(mut pace: ResMut<Pace>, mut count: Local<u64>) {
    pace.is_itemising = count.is_multiple_of(ITEMISED_EVERY);
    *count += 1;
    let now = Instant::now();
    (pace.running.began, pace.since, pace.account) = (now, now, ENGINE);
    pace.running.spent.clear();
}

pub(crate) fn end(mut pace: ResMut<Pace>) {
    pace.switch(ENGINE);
    if pace.ticks.len() == REMEMBERED_TICKS {
        pace.ticks.pop_front();
    }
    let (began, spent) = (pace.running.began, pace.running.spent.clone());
    pace.ticks.push_back(Tick {
        began,
        took: began.elapsed(),
        spent,
    });
}

pub(crate) fn ticks_per_second(world: &World) -> f64 {
    let (ticks, full) = (&world.resource::<Pace>().ticks, TICKS_PER_SECOND as f64);
    let span = ticks
        .front()
        .zip(ticks.back())
        .map(|(first, last)| last.began - first.began);
    span.map_or(full, |span| {
        ((ticks.len() - 1) as f64 / span.as_secs_f64()).min(full)
    })
}

/// The mean and the longest of the recent ticks.
pub(crate) fn tick_times(world: &World) -> (Duration, Duration) {
    let times = world.resource::<Pace>().ticks.iter().map(|tick| tick.took);
    let mean = times.clone().sum::<Duration>() / times.len().max(1) as u32;
    (mean, times.max().unwrap_or_default())
}

/// Each account's part of the mean tick, dearest first.
pub(crate) fn costs(world: &World) -> Vec<(&'static str, Duration)> {
    let (ticks, mut costs) = (
        &world.resource::<Pace>().ticks,
        BTreeMap::<_, Duration>::new(),
    );
    let itemised = ticks.iter().filter(|tick| !tick.spent.is_empty()).count() as u32;
    for (&account, &spent) in ticks.iter().flat_map(|tick| &tick.spent) {
        *costs.entry(account).or_default() += spent / itemised;
    }
    let mut costs: Vec<_> = costs.into_iter().collect();
    costs.sort_by_key(|&(_, cost)| std::cmp::Reverse(cost));
    costs
}
