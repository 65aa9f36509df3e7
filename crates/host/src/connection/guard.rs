//! Stands between a socket and Valence, so that no packet can panic the server or stall a tick.

use std::net::Ipv4Addr;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use bytes::BytesMut;
use valence::client::{ClientBundle, ClientBundleArgs, ClientConnection, ReceivedPacket};
use valence::prelude::*;
use valence::protocol::packets::play::{
    FullC2s, LookAndOnGroundC2s, PositionAndOnGroundC2s, TeleportConfirmC2s, VehicleMoveC2s,
};
use valence::protocol::{Decode, Packet, PacketEncoder, WritePacket};
use valence::teleport::TeleportState;

use super::network::Sockets;

/// The rest wait for the next tick. An honest client sends two or three.
const MAX_PACKETS_PER_TICK: usize = 60;
/// About half a minute of an honest client's packets, arriving at once after a stall.
const MAX_BACKLOG: usize = 2000;
const MAX_PACKET_BYTES: usize = 256 << 10;
/// A client that is sent more in one tick gets a new buffer afterwards.
const KEPT_BUFFER_BYTES: usize = 8 << 10;
const WORLD_EDGE: DVec3 = DVec3::new(29_999_000.0, 20_000.0, 29_999_000.0);
/// No packet has this id, so nothing reads it.
const DISCARDED: i32 = -1;

/// What the guard and the tick tell each other about one connection.
#[derive(Component, Clone, Default)]
pub(crate) struct ConnectionFlags(Arc<SharedFlags>, Weak<Mutex<Guard>>);

#[derive(Default)]
struct SharedFlags {
    is_closed: AtomicBool,
    is_abused: AtomicBool,
    has_large_buffer: AtomicBool,
    teleports_sent: AtomicU32,
}

impl ConnectionFlags {
    pub(crate) fn is_closed(&self) -> bool {
        self.0.is_closed.load(Relaxed)
    }

    /// The client went past a limit, and is no longer heard.
    pub(crate) fn is_abused(&self) -> bool {
        self.0.is_abused.load(Relaxed)
    }
}

/// Wraps a client's socket. It notes errors instead of returning them: Valence would remove the
/// `Client` at once, and then miscount the viewers of its chunks.
struct Guard {
    socket: Client,
    /// Whether the socket's encoder may encrypt. If not, bytes need not be copied through it.
    may_be_encrypted: bool,
    flags: Arc<SharedFlags>,
    teleports_confirmed: u32,
}

/// What Valence's client holds. The guard can so be handed on to another.
struct GuardHandle(Arc<Mutex<Guard>>);

/// Puts a guard in front of the bundle's socket.
pub(crate) fn wrap(mut bundle: ClientBundle, world: &World) -> (ClientBundle, ConnectionFlags) {
    let flags = Arc::<SharedFlags>::default();
    let mode = world
        .get_resource::<SharedNetworkState>()
        .map(SharedNetworkState::connection_mode);
    let is_valences_socket = !world.contains_resource::<Sockets>();
    let guard = Arc::new(Mutex::new(Guard {
        socket: bundle.client,
        may_be_encrypted: is_valences_socket
            && matches!(mode, None | Some(ConnectionMode::Online { .. })),
        flags: flags.clone(),
        teleports_confirmed: 0,
    }));
    let flags = ConnectionFlags(flags, Arc::downgrade(&guard));
    bundle.client = guarded_client(guard, world.resource());
    (bundle, flags)
}

fn guarded_client(guard: Arc<Mutex<Guard>>, server: &Server) -> Client {
    // The socket's own encoder still encrypts, so this one only frames and compresses.
    let mut enc = PacketEncoder::new();
    enc.set_compression(server.compression_threshold());
    // Only the client is kept from this bundle, so the rest does not matter.
    let bundle = ClientBundle::new(ClientBundleArgs {
        username: String::new(),
        uuid: Uuid::nil(),
        ip: Ipv4Addr::UNSPECIFIED.into(),
        properties: Vec::new(),
        conn: Box::new(GuardHandle(guard)),
        enc,
    });
    bundle.client
}

/// Valence would keep for good the large buffer that a join needs. This runs once all is sent.
pub(crate) fn renew_large_buffers(
    mut clients: Query<(&ConnectionFlags, &mut Client)>,
    server: Res<Server>,
) {
    for (ConnectionFlags(flags, guard), mut client) in &mut clients {
        if flags.has_large_buffer.load(Relaxed)
            && let Some(guard) = guard.upgrade()
        {
            _ = client.flush_packets();
            *client = guarded_client(guard, &server);
            flags.has_large_buffer.store(false, Relaxed);
        }
    }
}

/// Tells each guard how many teleports its client was sent, and so may confirm.
pub(crate) fn note_teleports(
    clients: Query<(&ConnectionFlags, &TeleportState), Changed<TeleportState>>,
) {
    for (flags, teleports) in &clients {
        flags
            .0
            .teleports_sent
            .store(teleports.teleport_id_counter(), Relaxed);
    }
}

impl GuardHandle {
    fn lock(&self) -> MutexGuard<'_, Guard> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ClientConnection for GuardHandle {
    fn try_send(&mut self, bytes: BytesMut) -> anyhow::Result<()> {
        self.lock().send(bytes);
        Ok(())
    }

    fn try_recv(&mut self) -> anyhow::Result<Option<ReceivedPacket>> {
        Ok(self.lock().receive())
    }

    fn len(&self) -> usize {
        let backlog = self.lock().socket.connection().len();
        backlog.min(MAX_PACKETS_PER_TICK - 1)
    }
}

impl Guard {
    fn send(&mut self, bytes: BytesMut) {
        if bytes.len() > KEPT_BUFFER_BYTES {
            self.flags.has_large_buffer.store(true, Relaxed);
        }
        let sent = if self.may_be_encrypted {
            self.socket.write_packet_bytes(&bytes);
            self.socket.flush_packets()
        } else {
            self.socket.connection_mut().try_send(bytes)
        };
        if sent.is_err() {
            self.flags.is_closed.store(true, Relaxed);
        }
    }

    fn receive(&mut self) -> Option<ReceivedPacket> {
        if self.flags.is_abused.load(Relaxed) {
            return None;
        }
        let Ok(received) = self.socket.connection_mut().try_recv() else {
            self.flags.is_closed.store(true, Relaxed);
            return None;
        };
        let mut packet = received?;
        if packet.body.len() > MAX_PACKET_BYTES || self.socket.connection().len() > MAX_BACKLOG {
            self.flags.is_abused.store(true, Relaxed);
            return None;
        }
        if !self.is_safe(&packet) {
            packet.id = DISCARDED;
        }
        Some(packet)
    }

    fn is_safe(&mut self, packet: &ReceivedPacket) -> bool {
        let is_place = |position: DVec3| position.abs().cmple(WORLD_EDGE).all();
        let is_look = |yaw: f32, pitch: f32| yaw.is_finite() && pitch.is_finite();
        let body = &mut &packet.body[..];
        match packet.id {
            PositionAndOnGroundC2s::ID => {
                PositionAndOnGroundC2s::decode(body).is_ok_and(|moved| is_place(moved.position))
            }
            LookAndOnGroundC2s::ID => LookAndOnGroundC2s::decode(body)
                .is_ok_and(|turned| is_look(turned.yaw, turned.pitch)),
            FullC2s::ID => FullC2s::decode(body)
                .is_ok_and(|moved| is_place(moved.position) && is_look(moved.yaw, moved.pitch)),
            // There is nothing to ride.
            VehicleMoveC2s::ID => false,
            TeleportConfirmC2s::ID => {
                let expected = self.teleports_confirmed;
                let is_due = expected != self.flags.teleports_sent.load(Relaxed)
                    && TeleportConfirmC2s::decode(body)
                        .is_ok_and(|confirm| confirm.teleport_id.0 as u32 == expected)
                    && body.is_empty();
                self.teleports_confirmed = expected.wrapping_add(is_due.into());
                is_due
            }
            _ => true,
        }
    }
}
