//! Time, as a resource that a test can set.

use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;
use jiff::tz::TimeZone;

use crate::model::duration::to_millis;
use crate::model::time::Timestamp;

pub const TICKS_PER_SECOND: u64 = 20;

/// A smaller correction of the machine's clock is followed at once.
const LARGEST_STEP: Duration = Duration::from_secs(3600);
/// If the server last ran longer ago than this, the date at its start is doubted.
const LONGEST_PAUSE: Duration = Duration::from_secs(86_400);
/// How long a doubtful date must last before it is believed.
const DOUBT_LASTS: Duration = Duration::from_secs(300);

/// Read once a tick, so that everything in one tick happens at one moment.
///
/// A machine's clock can be wrong for a moment, and a wrong date ends groups, boosters and periods
/// for good. So a jump is ignored until it has lasted.
#[derive(Resource)]
pub struct Clock {
    /// `None` for a clock that moves only by [`Clock::advance`].
    started: Option<Instant>,
    /// What the machine last said.
    wall: Timestamp,
    now: Timestamp,
    uptime: Duration,
    /// The uptime since which `wall` has been far from `now`.
    jumped_at: Option<Duration>,
    /// The uptime before which the date at the start is not yet believed.
    sure_at: Duration,
    tick: u64,
    pub zone: TimeZone,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            started: Some(Instant::now()),
            ..Self::stopped_at(wall_time())
        }
    }
}

fn wall_time() -> Timestamp {
    Timestamp(jiff::Timestamp::now().as_millisecond())
}

impl Clock {
    /// A clock for tests, which moves only when it is told to.
    pub fn stopped_at(now: Timestamp) -> Self {
        Self {
            started: None,
            wall: now,
            now,
            uptime: Duration::ZERO,
            jumped_at: None,
            sure_at: Duration::ZERO,
            tick: 0,
            zone: TimeZone::UTC,
        }
    }

    /// Acts as if this much time had passed.
    pub fn advance(&mut self, by: Duration) {
        self.follow(self.wall.after(by), self.uptime + by);
    }

    /// Acts as if the machine's clock were set, with no time passing.
    pub fn shift_wall(&mut self, millis: i64) {
        self.follow(Timestamp(self.wall.0 + millis), self.uptime);
    }

    fn start_tick(&mut self) {
        self.tick += 1;
        if let Some(started) = self.started {
            self.follow(wall_time(), started.elapsed());
        }
    }

    /// Takes in a reading of the machine's clock, unless it is a jump that has yet to last.
    fn follow(&mut self, wall: Timestamp, uptime: Duration) {
        let expected = Timestamp(self.now.0 + to_millis(uptime) - to_millis(self.uptime));
        let has_jumped = wall.until(expected).max(expected.until(wall)) > LARGEST_STEP;
        let since = self.jumped_at.unwrap_or(uptime);
        let is_doubted = has_jumped && self.uptime >= self.sure_at && uptime < since + DOUBT_LASTS;
        if is_doubted && self.jumped_at.is_none() {
            tracing::warn!("the machine's clock has jumped; it is believed in five minutes");
        }
        self.jumped_at = is_doubted.then_some(since);
        self.now = if is_doubted { expected } else { wall };
        self.wall = wall;
        self.uptime = uptime;
    }

    /// At the start, a wrong date cannot be told from a long pause since the server `last_ran`.
    /// A date before that is a jump like any other.
    pub(crate) fn resume(&mut self, last_ran: Timestamp) {
        if last_ran.until(self.now) > LONGEST_PAUSE {
            tracing::info!("the server last ran over a day ago; periods are paid in five minutes");
            self.sure_at = self.uptime + DOUBT_LASTS;
        } else if self.now.until(last_ran) > LARGEST_STEP {
            self.now = last_ran;
        }
    }

    /// A moment on the server's calendar.
    pub fn date(&self, at: Timestamp) -> jiff::ZonedDateTime {
        jiff::Timestamp::from_millisecond(at.0)
            .unwrap_or_default()
            .to_zoned_datetime(self.zone.clone())
    }

    /// Numbers the days of the server's calendar, so that the day after has the next number.
    pub fn day_number(&self, at: Timestamp) -> i64 {
        let offset = i64::from(self.date(at).offset().seconds());
        (at.0.div_euclid(1000) + offset).div_euclid(86_400)
    }
}

pub(super) fn begin_tick(mut clock: ResMut<Clock>) {
    clock.start_tick();
}

/// The time at which this tick began.
pub fn now(world: &World) -> Timestamp {
    world.resource::<Clock>().now
}

/// False while the date may be wrong. Nothing may then be deleted or paid because time has passed.
pub fn is_date_trusted(world: &World) -> bool {
    let clock = world.resource::<Clock>();
    clock.uptime >= clock.sure_at
}

/// How long the server has run. Setting the machine's date does not move it.
pub fn uptime(world: &World) -> Duration {
    world.resource::<Clock>().uptime
}

/// The number of this tick, counted from the start of the server.
pub fn tick(world: &World) -> u64 {
    world.resource::<Clock>().tick
}
