//! How often a player may pass a gate.

use std::time::Duration;

use crate::config::{Field, Read};
use crate::model::time::Timestamp;

/// How often a player may pass a gate.
#[derive(Clone, Copy)]
pub enum Cooldown {
    /// A file writes it as `once` or `-1`.
    Once,
    /// A file writes it as a duration.
    Every(Duration),
}

/// How much of a cooldown is left.
#[derive(Debug, PartialEq)]
pub enum Wait {
    /// The player may pass now.
    Over,
    /// The player may pass after this long.
    For(Duration),
    /// It could be passed once, and has been.
    Forever,
}

impl Read for Cooldown {
    fn read(field: &Field) -> Option<Self> {
        if ["-1", "once"].contains(&field.text()?.trim().to_lowercase().as_str()) {
            Some(Self::Once)
        } else {
            Duration::read(field).map(Self::Every)
        }
    }
}

impl Cooldown {
    pub(super) fn wait(self, last_claim: Option<Timestamp>, now: Timestamp) -> Wait {
        match (self, last_claim) {
            (_, None) => Wait::Over,
            (Self::Once, Some(_)) => Wait::Forever,
            (Self::Every(time), Some(last)) if last.after(time) <= now => Wait::Over,
            (Self::Every(time), Some(last)) => Wait::For(now.until(last.after(time))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cooldown_ends_exactly_on_time_and_once_never_does() {
        let every = Cooldown::Every(Duration::from_secs(1));
        let last = Some(Timestamp(500));
        assert_eq!(
            every.wait(last, Timestamp(1499)),
            Wait::For(Duration::from_millis(1))
        );
        assert_eq!(every.wait(last, Timestamp(1500)), Wait::Over);
        assert_eq!(Cooldown::Once.wait(None, Timestamp(0)), Wait::Over);
        assert_eq!(
            Cooldown::Once.wait(last, Timestamp(i64::MAX)),
            Wait::Forever
        );
    }
}
