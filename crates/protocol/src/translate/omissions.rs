//! Tells the log what the clients of one version were not sent.

use std::collections::HashSet;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

pub(super) struct Omissions {
    release: &'static str,
    reported: Mutex<HashSet<String>>,
}

impl Omissions {
    pub(super) fn new(release: &'static str) -> Self {
        Self {
            release,
            reported: Mutex::default(),
        }
    }

    /// Each kind of thing is logged once, since a player may be able to cause it at will.
    pub(super) fn report(&self, what: &str, cause: impl Display) {
        let mut reported = self.reported.lock().unwrap_or_else(PoisonError::into_inner);
        if reported.insert(what.to_owned()) {
            let release = self.release;
            tracing::error!(
                "{what} cannot be translated for {release}, and is left out: {cause:#}"
            );
        }
    }

    #[cfg(test)]
    pub(super) fn reported(&self) -> Vec<String> {
        self.reported.lock().unwrap().iter().cloned().collect()
    }
}
