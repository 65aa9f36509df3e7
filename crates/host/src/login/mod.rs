//! How a new connection becomes a player.
//!
//! - `admission` waits for the profile, and then lets the client in or turns it away.
//! - `limbo` is the empty world in which a client waits while another server has its profile.
//! - `skins` remembers the skin that a player logged in with.

pub(crate) mod admission;
pub(crate) mod limbo;
pub(crate) mod skins;
