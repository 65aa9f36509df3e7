//! Stands between a socket and Valence, so that no packet can panic the server or stall a tick.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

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
const WORLD_EDGE: DVec3 = DVec3::new(29_999_000.0, 20_000.0, 29_999_000.0);
/// No packet has this id, so nothing reads it.
const DISCARDED: i32 = -1;

/// What the guard and the tick tell each other about one connection.
#[derive(Component, Clone, Default)]
pub(crate) struct ConnectionFlags(Arc<SharedFlags>);

#[derive(Default)]
struct SharedFlags {
    is_closed: AtomicBool,
    is_abused: AtomicBool,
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
    flags: ConnectionFlags,
    teleports_confirmed: u32,
    /// An empty part of the buffer that was last sent from. While it is held, Valence cannot use
    /// that buffer again, and so does not keep for good the large one that a join needs.
    last_buffer: BytesMut,
}

/// Puts a guard in front of the bundle's socket.
pub(crate) fn wrap(mut bundle: ClientBundle, world: &World) -> (ClientBundle, ConnectionFlags) {
    let flags = ConnectionFlags::default();
    // The socket's own encoder still encrypts, so this one only frames and compresses.
    let mut enc = PacketEncoder::new();
    enc.set_compression(world.resource::<Server>().compression_threshold());
    let mode = world
        .get_resource::<SharedNetworkState>()
        .map(SharedNetworkState::connection_mode);
    let is_valences_socket = !world.contains_resource::<Sockets>();
    let conn = Box::new(Guard {
        socket: bundle.client,
        may_be_encrypted: is_valences_socket
            && matches!(mode, None | Some(ConnectionMode::Online { .. })),
        flags: flags.clone(),
        teleports_confirmed: 0,
        last_buffer: BytesMut::new(),
    });
    // Only the client is kept from this bundle, so its name and UUID do not matter.
    let guarded = ClientBundle::new(ClientBundleArgs {
        username: String::new(),
        uuid: Uuid::nil(),
        ip: bundle.ip.0,
        properties: Vec::new(),
        conn,
        enc,
    });
    bundle.client = guarded.client;
    (bundle, flags)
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

impl ClientConnection for Guard {
    fn try_send(&mut self, mut bytes: BytesMut) -> anyhow::Result<()> {
        self.last_buffer = bytes.split_off(bytes.len());
        let sent = if self.may_be_encrypted {
            self.socket.write_packet_bytes(&bytes);
            self.socket.flush_packets()
        } else {
            self.socket.connection_mut().try_send(bytes)
        };
        if sent.is_err() {
            self.flags.0.is_closed.store(true, Relaxed);
        }
        Ok(())
    }

    fn try_recv(&mut self) -> anyhow::Result<Option<ReceivedPacket>> {
        if self.flags.is_abused() {
            return Ok(None);
        }
        let Ok(received) = self.socket.connection_mut().try_recv() else {
            self.flags.0.is_closed.store(true, Relaxed);
            return Ok(None);
        };
        let Some(mut packet) = received else {
            return Ok(None);
        };
        if packet.body.len() > MAX_PACKET_BYTES || self.socket.connection().len() > MAX_BACKLOG {
            self.flags.0.is_abused.store(true, Relaxed);
            return Ok(None);
        }
        if !self.is_safe(&packet) {
            packet.id = DISCARDED;
        }
        Ok(Some(packet))
    }

    fn len(&self) -> usize {
        self.socket.connection().len().min(MAX_PACKETS_PER_TICK - 1)
    }
}

impl Guard {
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
                let is_due = expected != self.flags.0.teleports_sent.load(Relaxed)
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
