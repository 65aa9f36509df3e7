//! Moments on the calendar.

use std::time::Duration;

use crate::duration::{from_millis, to_millis};

/// Wall-clock time, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
