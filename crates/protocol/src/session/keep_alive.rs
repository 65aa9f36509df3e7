//! Finds out whether a client is still there, and how far away it is.

use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::Instant;

/// Soon, so that the tab list has a latency to show.
const FIRST_AFTER: Duration = Duration::from_secs(1);
const EVERY: Duration = Duration::from_secs(10);
/// A client holds its answer while its window is frozen. It leaves after 30 seconds of silence.
const ANSWER_WITHIN: Duration = Duration::from_secs(20);

pub(super) struct KeepAlive {
    /// When [`Self::ask`] is to be called.
    pub(super) due: Instant,
    /// The challenge that has no answer yet, and when it was sent.
    pending: Option<(u64, Instant)>,
}

impl KeepAlive {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            due: now + FIRST_AFTER,
            pending: None,
        }
    }

    /// The challenge to send, or `None` if the last one was never answered.
    pub(super) fn ask(&mut self, now: Instant) -> Option<u64> {
        if self.pending.is_some() {
            return None;
        }
        let challenge = rand::random();
        self.pending = Some((challenge, now));
        self.due = now + ANSWER_WITHIN;
        Some(challenge)
    }

    /// Gives the time of the round trip.
    pub(super) fn hear(&mut self, answer: u64, now: Instant) -> Result<Duration> {
        let asked = self
            .pending
            .take()
            .filter(|&(challenge, _)| challenge == answer);
        let (_, asked) = asked.context("the keep-alive answers nothing")?;
        self.due = asked + EVERY;
        Ok(now - asked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_may_take_longer_than_the_games_own_server_allows() {
        let start = Instant::now();
        let mut keep_alive = KeepAlive::new(start);
        let challenge = keep_alive.ask(start).unwrap();
        let late = Duration::from_secs(16);
        assert!(keep_alive.due > start + late);
        assert_eq!(keep_alive.hear(challenge, start + late).unwrap(), late);
        assert!(keep_alive.ask(keep_alive.due).is_some());
    }

    #[test]
    fn no_answer_or_a_wrong_one_ends_the_connection() {
        let start = Instant::now();
        let mut keep_alive = KeepAlive::new(start);
        let challenge = keep_alive.ask(start).unwrap();
        assert_eq!(keep_alive.ask(keep_alive.due), None);
        assert!(keep_alive.hear(!challenge, start).is_err());
    }
}
