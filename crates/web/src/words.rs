//! Numbers and dates as the pages write them. Every date is in UTC.

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use rungstone_core::model::duration;
use rungstone_core::model::number::grouped;
use rungstone_core::model::time::Timestamp;

pub(crate) const DAY: Duration = Duration::from_secs(86_400);
/// What stands where there is no figure.
pub(crate) const DASH: &str = "–";

fn formatted(time: Timestamp, format: &str) -> String {
    match jiff::Timestamp::from_millisecond(time.0) {
        Ok(time) => time.strftime(format).to_string(),
        Err(_) => DASH.to_owned(),
    }
}

pub(crate) fn moment(time: Timestamp) -> String {
    formatted(time, "%Y-%m-%d %H:%M:%S")
}

/// `day` counts from 1970.
pub(crate) fn date(day: i64) -> String {
    let start = day.saturating_mul(duration::to_millis(DAY));
    formatted(Timestamp(start), "%Y-%m-%d")
}

/// The start of a day that is written as `2027-01-16`.
pub(crate) fn parse_date(text: &str) -> Option<Timestamp> {
    let start = text
        .parse::<Date>()
        .ok()?
        .to_zoned_datetime(TimeZone::UTC)
        .ok()?;
    Some(Timestamp(start.timestamp().as_millisecond()))
}

pub(crate) fn span(millis: i64) -> String {
    duration::show(duration::from_millis(millis))
}

pub(crate) fn millis(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1000.0)
}

pub(crate) fn count(number: i64) -> String {
    grouped(number)
}

pub(crate) fn share(part: i64, whole: i64) -> String {
    match whole {
        0 => DASH.to_owned(),
        _ => format!("{:.1}%", 100.0 * part as f64 / whole as f64),
    }
}
