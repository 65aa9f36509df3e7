//! Owns the socket. It logs clients in, and lets the rest of the server speak 1.20.1 to all of them.
//!
//! Each module uses only those that are listed before it.

// Frames, compression and encryption.
mod wire;
// What each client version calls things, and how its packets are laid out.
mod version;
// Packets of 1.20.1 into those of a newer version, and back.
mod translate;
// What the server tells this crate.
mod settings;
// The tick's end of a connection.
mod connection;
// How many connections there may be.
mod limits;
// One connection, from its handshake to its end.
mod session;
// The listening socket.
mod network;

#[doc(hidden)]
pub mod fuzzing;

pub use self::connection::{Closed, Connection, Gauges, Received};
pub use self::network::Network;
pub use self::session::{NewClient, Profile, check_icon};
pub use self::settings::{Authentication, Description, Limits, Reasons, Settings};
pub use self::translate::{PICK_BLOCK_CHANNEL, SCORELESS_OBJECTIVE};
pub use self::version::supported_releases;
