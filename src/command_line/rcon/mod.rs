//! The Source RCON protocol, for shops. A reply is a confirmation like any
//! other: it is sent once the command's changes are stored.
//!
//! - `settings` reads the `rcon` section of `server.yml`.
//! - `connection` speaks the protocol, on a thread for each connection.
//! - `requests` runs the commands in the tick, and collects their replies.

mod connection;
mod requests;
mod settings;

pub(super) use self::requests::attach;
pub(super) use self::settings::RconSettings;
