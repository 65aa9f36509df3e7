//! Lets an embedder's server take every client version that the binary takes.

use std::io;
use std::net::SocketAddr;

use bevy_app::PluginGroupBuilder;
use rungstone_protocol::{Authentication, Limits, Network, Settings};
use valence::network::ConnectionMode;

const SESSION_SERVER: &str = "https://sessionserver.mojang.com";
/// These are as Valence's own networking and the shipped `server.yml` have them.
const COMPRESSION_THRESHOLD: u32 = 256;
const LIMITS: Limits = Limits {
    connections: 1024,
    logins_per_address: Some(32),
    players_per_address: None,
};

/// Gives Valence's plugins Rungstone's networking in the place of their own, so that every
/// supported version can join. The app still sends and receives the packets of 1.20.1.
///
/// `NetworkSettings` is then unused, and [`ServerList`](crate::ServerList) fills the server list.
/// [`Rungstone::install`](crate::Rungstone::install) must be called on the same app.
///
/// Fails if `address` cannot be listened on, and for `ConnectionMode::BungeeCord`.
pub fn every_version(
    plugins: PluginGroupBuilder,
    address: SocketAddr,
    mode: ConnectionMode,
) -> io::Result<PluginGroupBuilder> {
    let authentication = match mode {
        ConnectionMode::Offline => Authentication::Offline,
        ConnectionMode::Online {
            prevent_proxy_connections,
        } => Authentication::Mojang {
            session_server: SESSION_SERVER.to_owned(),
            checks_address: prevent_proxy_connections,
        },
        ConnectionMode::Velocity { secret } => Authentication::Velocity {
            secret: secret.to_string(),
        },
        _ => {
            let cause = "BungeeCord's forwarding works only with Valence's own networking";
            return Err(io::Error::new(io::ErrorKind::Unsupported, cause));
        }
    };
    let compression_threshold = Some(COMPRESSION_THRESHOLD);
    let settings = Settings {
        address,
        authentication,
        compression_threshold,
        limits: LIMITS,
    };
    Ok(rungstone_host::replace_network(
        plugins,
        Network::bind(settings)?,
    ))
}
