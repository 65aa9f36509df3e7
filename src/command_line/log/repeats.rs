//! Keeps one warning or error from filling the log.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use tracing::callsite::Identifier;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

const MAX_PER_MINUTE: u32 = 100;
const MINUTE: Duration = Duration::from_secs(60);

/// For each place in the program that logs: when its minute began, and its lines since.
#[derive(Default)]
pub(super) struct RepeatLimit(Mutex<HashMap<Identifier, (Instant, u32)>>);

impl RepeatLimit {
    fn count(&self, place: Identifier) -> u32 {
        let Ok(mut places) = self.0.lock() else {
            return 0;
        };
        let (began, count) = places.entry(place).or_insert((Instant::now(), 0));
        if began.elapsed() >= MINUTE {
            *began = Instant::now();
            *count = 0;
        }
        *count = count.saturating_add(1);
        *count
    }
}

impl<S: Subscriber> Layer<S> for RepeatLimit {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        if ![Level::WARN, Level::ERROR].contains(event.metadata().level()) {
            return true;
        }
        let count = self.count(event.metadata().callsite());
        if count == MAX_PER_MINUTE + 1 {
            tracing::warn!(
                "a line came {MAX_PER_MINUTE} times, and is left out for up to a minute"
            );
        }
        count <= MAX_PER_MINUTE
    }
}
