//! One connection, from its handshake to its end.
//!
//! - `profile` is who a client is, or why it is refused.
//! - `handshake` reads the first packet, and `status` answers the server list.
//! - `mojang` and `velocity` are the two ways to prove who a client is; `login` uses them.
//! - `configuration` sends a newer client the registries.
//! - `keep_alive` and `play` carry the game itself.
//! - `server` is what all connections share.
//! - `serve` takes a connection through all of these in turn.

pub(crate) mod configuration;
pub(crate) mod handshake;
mod keep_alive;
pub(crate) mod login;
pub(crate) mod mojang;
mod play;
mod profile;
mod serve;
mod server;
mod status;
pub(crate) mod velocity;

pub use self::profile::Profile;
pub(crate) use self::serve::serve;
pub use self::server::NewClient;
pub(crate) use self::server::{Presentation, Server};
pub use self::status::check_icon;
