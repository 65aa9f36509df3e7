//! Links that work once, and the sessions that they start. None outlasts a restart.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

const LINK_LASTS: Duration = Duration::from_secs(10 * 60);
pub(crate) const SESSION_LASTS: Duration = Duration::from_secs(12 * 3600);
/// Of each kind. One more takes the place of the oldest.
const MOST_KEPT: usize = 256;

/// Secrets are compared by this, so the time that a comparison takes says nothing of them.
pub(crate) fn fingerprint(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}

/// Each with the moment at which it ends.
#[derive(Default)]
struct Secrets(VecDeque<([u8; 32], Instant)>);

impl Secrets {
    fn add(&mut self, ends: Instant) -> String {
        let secret = format!("{:032x}", rand::random::<u128>());
        if self.0.len() == MOST_KEPT {
            self.0.pop_front();
        }
        self.0.push_back((fingerprint(&secret), ends));
        secret
    }

    fn position(&self, secret: &str, now: Instant) -> Option<usize> {
        let wanted = fingerprint(secret);
        let mut all = self.0.iter();
        all.position(|&(known, ends)| known == wanted && now < ends)
    }

    fn remove(&mut self, secret: &str, now: Instant) -> Option<()> {
        self.0.remove(self.position(secret, now)?).map(drop)
    }
}

#[derive(Default)]
pub(crate) struct Sessions {
    links: Secrets,
    open: Secrets,
}

impl Sessions {
    pub(crate) fn new_link(&mut self, now: Instant) -> String {
        self.links.add(now + LINK_LASTS)
    }

    /// Uses a link up, and gives the secret of a new session.
    pub(crate) fn start(&mut self, link: &str, now: Instant) -> Option<String> {
        self.links.remove(link, now)?;
        Some(self.open.add(now + SESSION_LASTS))
    }

    pub(crate) fn is_open(&self, session: &str, now: Instant) -> bool {
        self.open.position(session, now).is_some()
    }

    pub(crate) fn end(&mut self, session: &str, now: Instant) {
        self.open.remove(session, now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_link_works_once_and_within_ten_minutes() {
        let mut sessions = Sessions::default();
        let now = Instant::now();
        let link = sessions.new_link(now);
        let late = sessions.new_link(now);
        assert!(!sessions.is_open(&link, now));
        assert!(sessions.start(&link, now + 599 * SECOND).is_some());
        assert!(sessions.start(&link, now + 599 * SECOND).is_none());
        assert!(sessions.start(&late, now + 600 * SECOND).is_none());
    }

    #[test]
    fn a_session_lasts_twelve_hours_and_is_no_link() {
        let mut sessions = Sessions::default();
        let now = Instant::now();
        let link = sessions.new_link(now);
        let session = sessions.start(&link, now).unwrap();
        assert!(sessions.is_open(&session, now + 43_199 * SECOND));
        assert!(!sessions.is_open(&session, now + 43_200 * SECOND));
        assert!(sessions.start(&session, now).is_none());
    }
}
