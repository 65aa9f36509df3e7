//! A client's connection, from its socket to its end.
//!
//! - `network` takes sockets from the protocol crate, and describes the server in server lists.
//! - `guard` keeps dangerous packets and floods away from Valence.
//! - `waiting` holds a connection whose profile has not arrived.
//! - `closing` ends connections.

pub(crate) mod closing;
pub(crate) mod guard;
pub(crate) mod network;
pub(crate) mod waiting;
