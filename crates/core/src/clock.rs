//! Time and chance, as resources that a test can set.

use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;
use jiff::tz::TimeZone;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::duration::{from_millis, to_millis};

pub const TICKS_PER_SECOND: u64 = 20;

/// Wall-clock time, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn after(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(to_millis(duration)))
    }

    /// Zero if `later` has passed.
    pub fn until(self, later: Self) -> Duration {
        from_millis(later.0.saturating_sub(self.0))
    }
}

/// Read once a tick, so that everything in one tick happens at one moment.
#[derive(Resource)]
pub struct Clock {
    /// `None` for a clock that moves only by [`Clock::advance`].
    started: Option<Instant>,
    now: Timestamp,
    uptime: Duration,
    tick: u64,
    pub zone: TimeZone,
}

impl Default for Clock {
    fn default() -> Self {
        Self { started: Some(Instant::now()), ..Self::stopped_at(wall_time()) }
    }
}

fn wall_time() -> Timestamp {
    Timestamp(jiff::Timestamp::now().as_millisecond())
}

impl Clock {
    pub fn stopped_at(now: Timestamp) -> Self {
        Self { started: None, now, uptime: Duration::ZERO, tick: 0, zone: TimeZone::UTC }
    }

    pub fn advance(&mut self, by: Duration) {
        self.now = self.now.after(by);
        self.uptime += by;
    }

    pub(crate) fn start_tick(&mut self) {
        self.tick += 1;
        if let Some(started) = self.started {
            (self.now, self.uptime) = (wall_time(), started.elapsed());
        }
    }

    /// A moment on the server's calendar.
    pub fn date(&self, at: Timestamp) -> jiff::ZonedDateTime {
        jiff::Timestamp::from_millisecond(at.0)
            .unwrap_or_default()
            .to_zoned_datetime(self.zone.clone())
    }
}

pub fn now(world: &World) -> Timestamp {
    world.resource::<Clock>().now
}

/// Monotonic: setting the machine's date does not move it.
pub fn uptime(world: &World) -> Duration {
    world.resource::<Clock>().uptime
}

pub fn tick(world: &World) -> u64 {
    world.resource::<Clock>().tick
}

#[derive(Resource)]
pub struct Random(StdRng);

impl Default for Random {
    fn default() -> Self {
        Self(rand::make_rng())
    }
}

impl Random {
    pub fn seeded(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0.random_range(low..=high.max(low))
    }

    /// One of `items`, each as likely as its weight. `None` if none has any.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> i64) -> Option<&'a T> {
        let mut draw = self.between(1, items.iter().map(&weight).sum());
        items.iter().find(|item| {
            draw -= weight(item);
            draw <= 0
        })
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }
}
