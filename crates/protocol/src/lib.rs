//! Owns the socket. It logs clients in, and lets the rest of the server speak 1.20.1 to them all.
//!
//! Each module uses only those above it.
//!
//! - `wire` has frames, compression and encryption.
//! - `version` says what each client version calls things, and how its packets are laid out.
//! - `translate` turns packets of 1.20.1 into those of a newer version, and back.
//! - `settings` is what the server tells this crate.
//! - `connection` is the tick's end of a connection.
//! - `limits` says how many connections there may be.
//! - `session` takes one connection from its handshake to its end.
//! - `network` is the listening socket; start reading at [`Network`].
//! - `fuzzing` runs bytes through every decoder.

mod connection;
mod limits;
mod network;
mod session;
mod settings;
mod translate;
mod version;
mod wire;

#[doc(hidden)]
pub mod fuzzing;

pub use self::connection::{Closed, Connection, Gauges, Received};
pub use self::network::Network;
pub use self::session::{NewClient, Profile, check_icon};
pub use self::settings::{Authentication, Description, Limits, Reasons, Settings};
pub use self::translate::{PICK_BLOCK_CHANNEL, SCORELESS_OBJECTIVE};
pub use self::version::supported_releases;
