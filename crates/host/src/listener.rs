//! The listening socket and the server list.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::Ordering;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rungstone_core::text::Styled;
use tokio::runtime::{Builder, Runtime};
use valence::network::{HandshakeData, ServerListPing, async_trait};
use valence::prelude::*;
use valence::{MINECRAFT_VERSION, PROTOCOL_VERSION, ServerSettings};

/// Valence drops a client whose packet is exactly this long, so it is set above every chat line and
/// command, and above a click on any ordinary item.
const COMPRESSION_THRESHOLD: u32 = 4096;
/// Room for logins that will be refused with a reason, and for those who may join a full server.
const SPARE_CONNECTIONS: usize = 256;

pub struct Listener {
    pub address: SocketAddr,
    pub mode: ConnectionMode,
    /// With no `/` at its end.
    pub session_server: String,
    pub max_players: usize,
    pub motd: Styled,
    /// A PNG, or empty.
    pub icon: Vec<u8>,
}

#[derive(Resource)]
struct Sockets {
    _runtime: Runtime,
}

impl Listener {
    /// Call before Valence's plugins are added. Valence only logs a failed bind, so the address is
    /// tried here, which also turns port 0 into the address that is returned.
    pub fn configure(self, app: &mut App) -> io::Result<SocketAddr> {
        let address = TcpListener::bind(self.address)?.local_addr()?;
        let compression_threshold = Some(COMPRESSION_THRESHOLD);
        app.insert_resource(ServerSettings { compression_threshold, ..Default::default() });
        // One core is left to the tick.
        let threads = std::thread::available_parallelism()?.get().saturating_sub(1).max(1);
        let runtime = Builder::new_multi_thread().worker_threads(threads).enable_all().build()?;
        app.insert_resource(NetworkSettings {
            tokio_handle: Some(runtime.handle().clone()),
            address,
            connection_mode: self.mode.clone(),
            max_players: self.max_players + SPARE_CONNECTIONS,
            max_connections: self.max_players + 4 * SPARE_CONNECTIONS,
            callbacks: self.into(),
            ..Default::default()
        });
        app.insert_resource(Sockets { _runtime: runtime });
        Ok(address)
    }
}

/// Whether the server has begun to accept connections at its own `address`.
pub fn is_listening(mut address: SocketAddr) -> bool {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    TcpStream::connect_timeout(&address, Duration::from_millis(20)).is_ok()
}

#[async_trait]
impl NetworkCallbacks for Listener {
    /// Valence's own puts the name into the query as the client sent it.
    async fn session_server(
        &self,
        _: &SharedNetworkState,
        name: &str,
        digest: &str,
        _: &IpAddr,
    ) -> String {
        let (server, name) = (&self.session_server, utf8_percent_encode(name, NON_ALPHANUMERIC));
        format!("{server}/session/minecraft/hasJoined?username={name}&serverId={digest}")
    }

    async fn server_list_ping(
        &self,
        shared: &SharedNetworkState,
        _: SocketAddr,
        _: &HandshakeData,
    ) -> ServerListPing {
        ServerListPing::Respond {
            online_players: shared.player_count().load(Ordering::Relaxed) as i32,
            max_players: self.max_players as i32,
            player_sample: Vec::new(),
            description: self.motd.to_text(),
            favicon_png: &self.icon,
            version_name: MINECRAFT_VERSION.to_owned(),
            protocol: PROTOCOL_VERSION,
        }
    }
}
