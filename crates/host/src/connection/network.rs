//! Replaces Valence's network plugin with the protocol crate, so that every version can join.

use std::sync::{Arc, Mutex};

use anyhow::anyhow;
use bytes::BytesMut;
use rungstone_core::runtime::events::ReloadEvent;
use rungstone_core::text::messages::{Notice, notice};
use rungstone_protocol::{
    Closed, Connection, Description, Gauges, Network, NewClient, Reasons, supported_releases,
};
use valence::app::PluginGroupBuilder;
use valence::client::{
    ClientBundle, ClientBundleArgs, ClientConnection, ReceivedPacket, SpawnClientsSet,
};
use valence::keepalive::{KeepalivePlugin, Ping};
use valence::network::NetworkPlugin;
use valence::prelude::*;
use valence::protocol::PacketEncoder;
use valence::registry::{RegistryCodec, RegistrySet};
use valence::{ServerPlugin, ServerSettings};

/// The server's entry in a client's server list. It may be changed at any time.
#[derive(Resource)]
#[non_exhaustive]
pub struct ServerList {
    /// One or two lines.
    pub motd: Text,
    /// The number that is shown. It turns nobody away.
    pub max_players: usize,
    /// A PNG of 64 by 64 pixels and at most 22 KiB. Any other is left out, with a warning.
    pub icon: Option<Vec<u8>>,
}

impl Default for ServerList {
    fn default() -> Self {
        Self {
            motd: "A Rungstone server".into(),
            max_players: 100,
            icon: None,
        }
    }
}

/// The protocol crate's listener. It is absent with Valence's own networking.
#[derive(Resource)]
pub(crate) struct Sockets(Network);

/// How a client's connection is doing. With Valence's own networking a client has none.
#[derive(Component)]
pub struct Traffic(Arc<Gauges>);

impl Traffic {
    /// Whether the client has so much left to read that distant chunks should wait.
    pub fn is_congested(&self) -> bool {
        self.0.is_congested()
    }
}

/// Turns off the networking in Valence's `plugins`, and puts `network` in its place.
pub fn replace_network(plugins: PluginGroupBuilder, network: Network) -> PluginGroupBuilder {
    plugins
        .disable::<NetworkPlugin>()
        .disable::<KeepalivePlugin>()
        .add_before::<ServerPlugin, _>(ProtocolPlugin(Mutex::new(Some(network))))
}

/// A plugin is built through a shared reference, so it needs a lock to give the network away.
struct ProtocolPlugin(Mutex<Option<Network>>);

impl Plugin for ProtocolPlugin {
    fn build(&self, app: &mut App) {
        let Some(network) = self.0.lock().ok().and_then(|mut slot| slot.take()) else {
            return;
        };
        // Packets are compressed after they have been translated, off the tick.
        app.world
            .get_resource_or_insert_with(ServerSettings::default)
            .compression_threshold = None;
        let is_outdated =
            resource_changed::<ServerList>().or_else(resource_changed::<RegistryCodec>());
        app.insert_resource(Sockets(network))
            .init_resource::<ServerList>()
            .add_systems(
                PreUpdate,
                (spawn_clients.in_set(SpawnClientsSet), show_latencies),
            )
            .add_systems(PostUpdate, describe.run_if(is_outdated).after(RegistrySet));
    }
}

fn spawn_clients(world: &mut World) {
    while let Some(client) = world.resource_mut::<Sockets>().0.next_client() {
        let NewClient {
            profile,
            connection,
        } = client;
        let traffic = Traffic(connection.gauges());
        let conn = Box::new(TranslatedConnection {
            connection,
            name: profile.name.clone(),
        });
        let client = ClientBundle::new(ClientBundleArgs {
            username: profile.name,
            uuid: profile.uuid,
            ip: profile.address,
            properties: profile.properties,
            conn,
            enc: PacketEncoder::new(),
        });
        world.spawn((client, traffic));
    }
}

fn show_latencies(mut clients: Query<(&Traffic, &mut Ping)>) {
    for (traffic, mut ping) in &mut clients {
        ping.set_if_neq(Ping(traffic.0.latency_millis()));
    }
}

/// Makes `describe` run after a reload, since the reasons for turning a client away come from
/// the files.
pub(crate) fn describe_again(world: &mut World, _: &ReloadEvent) {
    if let Some(mut list) = world.get_resource_mut::<ServerList>() {
        list.set_changed();
    }
}

/// Gives the protocol crate what it needs to answer clients without asking the tick.
fn describe(world: &World) {
    let text = |reason: Notice| reason.bare(world).to_text();
    let list = world.resource::<ServerList>();

    let unsupported_version = notice("core.login.version").with("versions", supported_releases());
    world.resource::<Sockets>().0.describe(Description {
        motd: list.motd.clone(),
        max_players: list.max_players,
        icon: list.icon.clone().filter(|icon| can_be_shown(icon)),
        reasons: Reasons {
            unsupported_version: text(unsupported_version),
            too_many_players: text(notice("core.login.too-many")),
            needs_proxy: text(notice("core.login.proxy")),
            malformed: text(notice("core.connection.malformed")),
            flood: text(notice("core.connection.flood")),
        },
        registry_codec: world.resource::<RegistryCodec>().cached_codec().clone(),
    });
}

fn can_be_shown(icon: &[u8]) -> bool {
    match rungstone_protocol::check_icon(icon) {
        Ok(_) => true,
        Err(cause) => {
            tracing::warn!("the icon is left out: {cause}");
            false
        }
    }
}

/// A connection from the protocol crate, through which every client speaks 1.20.1 to Valence.
struct TranslatedConnection {
    connection: Connection,
    name: String,
}

impl ClientConnection for TranslatedConnection {
    fn try_send(&mut self, bytes: BytesMut) -> anyhow::Result<()> {
        let sent = self.connection.send(bytes);
        if sent == Err(Closed::FellBehind) {
            tracing::info!(
                "{} is disconnected, since their connection is too slow",
                self.name
            );
        }
        sent.map_err(|_| anyhow!("the client has gone"))
    }

    fn try_recv(&mut self) -> anyhow::Result<Option<ReceivedPacket>> {
        let packet = self
            .connection
            .receive()
            .map_err(|_| anyhow!("the client has gone"))?;
        Ok(packet.map(|packet| ReceivedPacket {
            timestamp: packet.arrived,
            id: packet.id,
            body: packet.body,
        }))
    }

    fn len(&self) -> usize {
        self.connection.backlog()
    }
}
