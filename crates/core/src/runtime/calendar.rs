//! Days, weeks and months, for whatever starts afresh with each.

use std::time::Duration;

use bevy_ecs::world::World;
use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use jiff::{Span, ToSpan};

use super::clock::{self, Clock};
use crate::config::{Field, Key, Kind, words};
use crate::model::duration;
use crate::model::time::Timestamp;

const WEEKDAYS: [(&str, Weekday); 7] = [
    ("monday", Weekday::Monday),
    ("tuesday", Weekday::Tuesday),
    ("wednesday", Weekday::Wednesday),
    ("thursday", Weekday::Thursday),
    ("friday", Weekday::Friday),
    ("saturday", Weekday::Saturday),
    ("sunday", Weekday::Sunday),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Daily,
    Weekly,
    Monthly,
}

/// When a day and a week begin. The default is the server's midnight, and Monday.
#[derive(Clone, PartialEq)]
pub struct Calendar {
    /// `None` is the server's.
    zone: Option<TimeZone>,
    reset_hour: i8,
    first_weekday: Weekday,
}

impl Default for Calendar {
    fn default() -> Self {
        Self {
            zone: None,
            reset_hour: 0,
            first_weekday: Weekday::Monday,
        }
    }
}

impl Period {
    pub const ALL: [(&str, Self); 3] = [
        ("daily", Self::Daily),
        ("weekly", Self::Weekly),
        ("monthly", Self::Monthly),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

impl Calendar {
    pub const TIMEZONE_KEY: Key = Key::new(
        "timezone",
        Kind::Text,
        "The time zone, such as `Europe/Madrid`.",
    )
    .otherwise("the server's");
    pub const RESET_HOUR_KEY: Key = Key::new(
        "reset-hour",
        Kind::Whole,
        "The hour at which a new day begins.",
    )
    .default("0")
    .between(0.0, 23.0);
    pub const WEEKDAY_KEY: Key = Key::new(
        "weekly-reset-day",
        Kind::Choice(|| words(&WEEKDAYS)),
        "The day on which a new week begins.",
    )
    .default("monday");

    /// Reads `timezone` and `reset-hour`. Weeks begin on Monday.
    pub fn read_days(settings: &Field) -> Self {
        let zone = Some(settings.get("timezone")).filter(|zone| !zone.is_empty());
        let find = |name: &str| {
            TimeZone::get(name.trim())
                .map_err(|_| format!("`{name}` is not a time zone; write one like Europe/Madrid"))
        };
        Self {
            zone: zone.and_then(|zone| zone.parse(find)),
            reset_hour: settings.get("reset-hour").or_default::<i32>() as i8,
            ..Self::default()
        }
    }

    /// Reads `weekly-reset-day` too.
    pub fn read(settings: &Field) -> Self {
        let weekday = settings.get("weekly-reset-day").choice("day", &WEEKDAYS);
        Self {
            first_weekday: weekday.unwrap_or(Weekday::Monday),
            ..Self::read_days(settings)
        }
    }

    /// Numbers the periods, so that the one after has the next number.
    pub fn number(&self, world: &World, period: Period) -> i64 {
        let first_day = self.first_day(world, period, clock::now(world));
        let days = first_day
            .duration_since(jiff::civil::date(1970, 1, 1))
            .as_hours()
            / 24;
        match period {
            Period::Daily => days,
            Period::Weekly => days.div_euclid(7),
            Period::Monthly => i64::from(first_day.year()) * 12 + i64::from(first_day.month()),
        }
    }

    /// Names the period that `time` is in, such as `d20270115`. Ids of one kind sort by time. They
    /// are stored, so they are part of the database format.
    pub fn id_at(&self, world: &World, period: Period, time: Timestamp) -> String {
        let format = match period {
            Period::Daily => "d%Y%m%d",
            Period::Weekly => "w%G%V",
            Period::Monthly => "m%Y%m",
        };
        self.first_day(world, period, time)
            .strftime(format)
            .to_string()
    }

    /// How long it is until the next period begins.
    fn time_left(&self, world: &World, period: Period) -> Duration {
        let now = clock::now(world);
        let length: Span = match period {
            Period::Daily => 1.day(),
            Period::Weekly => 1.week(),
            Period::Monthly => 1.month(),
        };
        let next_day = self.first_day(world, period, now).saturating_add(length);
        let start = self
            .zone(world)
            .to_timestamp(next_day.at(self.reset_hour, 0, 0, 0));
        start.map_or(Duration::ZERO, |start| {
            now.until(Timestamp(start.as_millisecond()))
        })
    }

    /// [`Self::time_left`] for players to read. It is rounded up to two units, as in `3d 14h`.
    pub fn show_time_left(&self, world: &World, period: Period) -> String {
        let seconds = self.time_left(world, period).as_secs();
        let step = match seconds {
            86_400.. => 3600,
            3600.. => 60,
            _ => 1,
        };
        duration::show(Duration::from_secs(seconds.max(1).next_multiple_of(step)))
    }

    /// It goes by the clock on the wall, so a day with a change of daylight time is one day.
    fn first_day(&self, world: &World, period: Period, time: Timestamp) -> Date {
        let time = jiff::Timestamp::from_millisecond(time.0).unwrap_or_default();
        let on_the_wall = self.zone(world).to_datetime(time);
        let day = on_the_wall
            .saturating_sub(i64::from(self.reset_hour).hours())
            .date();
        match period {
            Period::Daily => day,
            Period::Weekly => {
                day.saturating_sub(i64::from(day.weekday().since(self.first_weekday)).days())
            }
            Period::Monthly => day.first_of_month(),
        }
    }

    fn zone<'a>(&'a self, world: &'a World) -> &'a TimeZone {
        self.zone
            .as_ref()
            .unwrap_or(&world.resource::<Clock>().zone)
    }
}

/// Whether a period's number was stored while a clock was wrong. The period just ahead is believed,
/// since another server's clock may be a little ahead.
pub fn is_far_ahead(stored: i64, current: i64) -> bool {
    stored > current + 1
}

/// The streak after something is done in the period numbered `now`. `None` if that period has been
/// counted already.
pub fn next_streak(streak: i64, last: Option<i64>, now: i64) -> Option<i64> {
    match last.map(|last| now - last) {
        Some(..=0) => None,
        Some(1) => Some(streak + 1),
        _ => Some(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Central European time, whose clocks went on at 02:00 on 28 March 2027, and back on 31 October.
    fn calendar(reset_hour: i8) -> Calendar {
        Calendar {
            zone: Some(TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap()),
            reset_hour,
            ..Calendar::default()
        }
    }

    fn world_at(time: jiff::Timestamp) -> World {
        let mut world = World::new();
        world.insert_resource(Clock::stopped_at(Timestamp(time.as_millisecond())));
        world
    }

    #[test]
    fn a_period_ends_when_it_said_that_it_would_whatever_daylight_time_does() {
        for start in ["2027-03-26T00:00Z", "2027-10-29T00:00Z"] {
            for ((_, period), hour) in Period::ALL
                .into_iter()
                .flat_map(|it| [0, 2, 3, 23].map(|hour| (it, hour)))
            {
                let calendar = calendar(hour);
                let mut time: jiff::Timestamp = start.parse().unwrap();
                for _ in 0..5 {
                    let number_at = |time| calendar.number(&world_at(time), period);
                    let end = time
                        .checked_add(calendar.time_left(&world_at(time), period))
                        .unwrap();
                    let just_before = end.checked_sub(1.millisecond()).unwrap();
                    let an_hour_on = end.checked_add(61.minutes()).unwrap();
                    let first = number_at(time);
                    assert_eq!(
                        [just_before, end, an_hour_on].map(number_at),
                        [first, first + 1, first + 1]
                    );
                    time = end;
                }
            }
        }
    }

    #[test]
    fn a_streak_grows_once_a_day_and_starts_again_after_a_gap() {
        assert_eq!(next_streak(0, None, 100), Some(1));
        let after = |day| next_streak(4, Some(100), day);
        assert_eq!(
            [99, 100, 101, 102].map(after),
            [None, None, Some(5), Some(1)]
        );
    }

    #[test]
    fn the_day_of_a_change_of_daylight_time_is_an_hour_shorter_or_longer() {
        let hours = |midnight: &str| {
            let world = world_at(midnight.parse().unwrap());
            calendar(0).time_left(&world, Period::Daily).as_secs() / 3600
        };
        assert_eq!(
            ["2027-03-27T23:00Z", "2027-10-30T22:00Z"].map(hours),
            [23, 25]
        );
    }
}
