//! Takes votes from server lists, in both versions of Votifier's protocol. A site is answered once
//! its vote is stored.
//!
//! - `settings` reads the `votifier` section of `server.yml`.
//! - `key` has the RSA key of version 1.
//! - `messages` reads a vote, and checks that it is genuine.
//! - `connection` speaks with one site, and `arrivals` hands its vote to the tick.

mod arrivals;
mod connection;
mod key;
mod messages;
mod settings;

pub(super) use self::arrivals::attach;
pub(super) use self::settings::VotifierSettings;
