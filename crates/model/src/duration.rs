//! Lengths of time as people type and read them.

use std::time::Duration;

use rust_decimal::Decimal;

/// Far enough that no sum of dates overflows, and longer than any server will run.
const MAX_SECONDS: u64 = 1000 * 365 * 86_400;

/// `45s`, `30m`, `12h`, `7d`, `1w`, `1mo`, `1y`, `1h30m`, `1h 30m`, or a bare number of seconds.
pub fn parse(text: &str) -> Option<Duration> {
    let text = text.trim().to_ascii_lowercase();
    let mut rest = text.as_str();
    let mut seconds = Decimal::ZERO;
    loop {
        let (amount, after) = split_while(rest, |letter| letter.is_ascii_digit() || letter == '.');
        let (unit, after) = split_while(after.trim_start(), |letter| letter.is_ascii_alphabetic());
        let size = match unit {
            "" if amount == text => 1,
            "s" | "sec" | "secs" | "second" | "seconds" => 1,
            "m" | "min" | "mins" | "minute" | "minutes" => 60,
            "h" | "hour" | "hours" => 3600,
            "d" | "day" | "days" => 86_400,
            "w" | "week" | "weeks" => 604_800,
            // Of average length, as in LuckPerms.
            "mo" | "month" | "months" => 2_629_746,
            "y" | "year" | "years" => 31_556_952,
            _ => return None,
        };
        let amount = Decimal::from_str_exact(amount).ok()?;
        seconds = seconds.checked_add(amount.checked_mul(size.into())?)?;
        rest = after.trim_start();
        if rest.is_empty() {
            break;
        }
    }
    let millis = u64::try_from(seconds.checked_mul(1000.into())?).ok()?;
    (millis <= MAX_SECONDS * 1000).then(|| Duration::from_millis(millis))
}

/// A bare number of 31 years or more, which LuckPerms reads as seconds since 1970. In milliseconds.
pub fn end_time(text: &str) -> Option<i64> {
    let seconds = text
        .trim()
        .parse::<i64>()
        .ok()
        .filter(|&seconds| seconds >= 1_000_000_000)?;
    seconds.checked_mul(1000)
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !keep(letter)).unwrap_or(text.len()))
}

/// `1h 5m 3s`
pub fn show(duration: Duration) -> String {
    let all = duration.as_secs();
    let parts = [
        (all / 86_400, 'd'),
        (all / 3600 % 24, 'h'),
        (all / 60 % 60, 'm'),
        (all % 60, 's'),
    ];
    let parts = parts.iter().filter(|(amount, _)| *amount > 0);
    let parts: Vec<_> = parts
        .map(|(amount, unit)| format!("{amount}{unit}"))
        .collect();
    if parts.is_empty() {
        "0s".to_owned()
    } else {
        parts.join(" ")
    }
}

/// Rounded up, so that a wait never reads `0s`.
pub fn show_left(duration: Duration) -> String {
    show(duration.saturating_add(Duration::from_millis(999)))
}

pub fn to_millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

pub fn from_millis(millis: i64) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_written_form_is_read() {
        let forms = [
            ("45s", 45),
            ("30M", 1800),
            ("1w", 604_800),
            ("90", 90),
            ("1.5h", 5400),
        ];
        for (text, seconds) in forms
            .into_iter()
            .chain([("1h30m", 5400), ("1h 30 min", 5400)])
        {
            assert_eq!(parse(text), Some(Duration::from_secs(seconds)), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in [
            "",
            "-1",
            "h",
            "1h30",
            "1ms",
            "1,5h",
            "soon",
            "99999999999999999999w",
        ] {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    #[test]
    fn empty_units_are_not_shown() {
        let shown = [3903, 86_400, 0].map(|seconds| show(Duration::from_secs(seconds)));
        assert_eq!(shown, ["1h 5m 3s", "1d", "0s"]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn what_is_shown_can_be_typed_back(seconds in 0..MAX_SECONDS) {
            let duration = Duration::from_secs(seconds);
            prop_assert_eq!(parse(&show(duration)), Some(duration));
        }
    }
}
