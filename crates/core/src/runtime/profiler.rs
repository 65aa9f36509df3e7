//! How fast the server is really running, and what the time goes on. For people to read: no rule
//! depends on it.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::SystemConfigs;
use rustc_hash::FxHashMap;

use super::clock::TICKS_PER_SECOND;

const REMEMBERED_TICKS: usize = 200;
/// Reading the clock round every listener would itself cost too much. This shares no factor with
/// 20, so that each tick of a second has its turn.
const ITEMISED_EVERY: u64 = 7;
/// The section of whatever is not Rungstone's.
const ENGINE: &str = "engine";

/// The times of the recent ticks, and of the sections within some of them.
#[derive(Resource)]
pub(crate) struct TickProfiler {
    ticks: VecDeque<Tick>,
    running: Tick,
    /// The section that time now counts towards. While plugins are added, it is the module whose
    /// listeners and commands they are.
    pub(crate) section: &'static str,
    since: Instant,
    is_itemising: bool,
}

struct Tick {
    began: Instant,
    took: Duration,
    /// Empty unless it was itemised.
    spent: FxHashMap<&'static str, Duration>,
}

impl Default for TickProfiler {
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
            section: "core",
            is_itemising: false,
        }
    }
}

impl TickProfiler {
    /// Starts to count time towards another section, and returns the one before.
    fn switch(&mut self, to: &'static str) -> &'static str {
        if self.is_itemising {
            let now = Instant::now();
            *self.running.spent.entry(self.section).or_default() += now - self.since;
            self.since = now;
        }
        std::mem::replace(&mut self.section, to)
    }
}

/// Counts the time of `work` towards a section, less what it counts towards others.
pub(crate) fn measure<T>(
    world: &mut World,
    section: &'static str,
    work: impl FnOnce(&mut World) -> T,
) -> T {
    if !world.resource::<TickProfiler>().is_itemising {
        return work(world);
    }
    let before = world.resource_mut::<TickProfiler>().switch(section);
    let result = work(world);
    world.resource_mut::<TickProfiler>().switch(before);
    result
}

/// Counts the time of some systems towards a section.
pub fn measured<M>(section: &'static str, systems: impl IntoSystemConfigs<M>) -> SystemConfigs {
    let turn_to = |section| {
        move |mut profiler: ResMut<TickProfiler>| {
            profiler.switch(section);
        }
    };
    (turn_to(section), systems, turn_to(ENGINE)).chain()
}

pub(crate) fn begin_tick(mut profiler: ResMut<TickProfiler>, mut count: Local<u64>) {
    profiler.is_itemising = count.is_multiple_of(ITEMISED_EVERY);
    *count += 1;
    let now = Instant::now();
    profiler.running.began = now;
    profiler.since = now;
    profiler.section = ENGINE;
    profiler.running.spent.clear();
}

pub(crate) fn end_tick(mut profiler: ResMut<TickProfiler>) {
    profiler.switch(ENGINE);
    if profiler.ticks.len() == REMEMBERED_TICKS {
        profiler.ticks.pop_front();
    }
    let began = profiler.running.began;
    let spent = profiler.running.spent.clone();
    profiler.ticks.push_back(Tick {
        began,
        took: began.elapsed(),
        spent,
    });
}

/// The rate of the recent ticks, up to the full 20.
pub(crate) fn ticks_per_second(world: &World) -> f64 {
    let ticks = &world.resource::<TickProfiler>().ticks;
    let full_rate = TICKS_PER_SECOND as f64;
    let (Some(first), Some(last)) = (ticks.front(), ticks.back()) else {
        return full_rate;
    };
    let span = last.began - first.began;
    let rate = (ticks.len() - 1) as f64 / span.as_secs_f64();
    rate.min(full_rate)
}

/// The mean and the longest of the recent ticks.
pub(crate) fn tick_times(world: &World) -> (Duration, Duration) {
    let times = world
        .resource::<TickProfiler>()
        .ticks
        .iter()
        .map(|tick| tick.took);
    let mean = times.clone().sum::<Duration>() / times.len().max(1) as u32;
    (mean, times.max().unwrap_or_default())
}

/// Each section's part of the mean tick, longest first.
pub(crate) fn costs(world: &World) -> Vec<(&'static str, Duration)> {
    let ticks = &world.resource::<TickProfiler>().ticks;
    let mut costs = BTreeMap::<_, Duration>::new();
    let itemised = ticks.iter().filter(|tick| !tick.spent.is_empty()).count() as u32;
    for (&section, &spent) in ticks.iter().flat_map(|tick| &tick.spent) {
        *costs.entry(section).or_default() += spent / itemised;
    }
    let mut costs: Vec<_> = costs.into_iter().collect();
    costs.sort_by_key(|&(_, cost)| std::cmp::Reverse(cost));
    costs
}
