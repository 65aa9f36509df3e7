//! What the server tells this crate.

use std::net::SocketAddr;

use valence_nbt::Compound;
use valence_protocol::Text;

/// These hold for as long as the server runs.
pub struct Settings {
    pub address: SocketAddr,
    pub authentication: Authentication,
    /// The length from which a packet is compressed. With `None`, none is.
    pub compression_threshold: Option<u32>,
    pub limits: Limits,
}

/// Who says who a player is.
#[derive(Clone, PartialEq)]
pub enum Authentication {
    /// The client does.
    Offline,
    Mojang {
        /// With no `/` at its end.
        session_server: String,
        /// Whether the client must have authenticated from the address that it joins from.
        checks_address: bool,
    },
    /// A proxy does, and signs it with the secret.
    Velocity { secret: String },
}

/// Limits on connections. One that is `None` does not apply.
#[derive(Clone, Copy)]
pub struct Limits {
    /// In any state.
    pub connections: usize,
    /// Connections from one address that have not finished logging in.
    pub logins_per_address: Option<usize>,
    /// Connections from one address that have.
    pub players_per_address: Option<usize>,
}

/// How the server presents itself. It may change while the server runs.
pub struct Description {
    pub motd: Text,
    pub max_players: usize,
    /// A PNG that has passed [`crate::check_icon`].
    pub icon: Option<Vec<u8>>,
    pub reasons: Reasons,
    /// The registries, as the join packet of 1.20.1 has them.
    pub registry_codec: Compound,
}

/// What a client is told when it is turned away, where the game has no words of its own for it.
#[derive(Default)]
pub struct Reasons {
    pub unsupported_version: Text,
    pub too_many_players: Text,
    pub needs_proxy: Text,
    pub malformed: Text,
    pub flood: Text,
}
