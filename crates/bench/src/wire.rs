//! A client's end of a connection. It never blocks, and never unpacks a compressed packet: those
//! are chunks and windows, which cost the server the same whether or not they are read.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::bail;
use valence::PROTOCOL_VERSION;
use valence::protocol::packets::handshaking::HandshakeC2s;
use valence::protocol::packets::handshaking::handshake_c2s::HandshakeNextState;
use valence::protocol::packets::login::LoginHelloC2s;
use valence::protocol::{Decode, Encode, Packet, PacketEncoder, VarInt};

pub(crate) const TICK: Duration = Duration::from_millis(50);
pub(crate) const VIEW_DISTANCE: u8 = 8;
/// The real server's. Each server names its own at login, and that is checked against this.
pub(crate) const COMPRESSION_THRESHOLD: u32 = 4096;
const SET_COMPRESSION: i32 = 3;

pub(crate) struct Wire {
    socket: TcpStream,
    encoder: PacketEncoder,
    /// The start of a packet whose end has yet to come.
    partial: Vec<u8>,
    /// Two packets of the login come before play.
    packets_read: u64,
}

impl Wire {
    pub(crate) fn log_in(address: SocketAddr, username: &str) -> anyhow::Result<Self> {
        let socket = TcpStream::connect(address)?;
        socket.set_nodelay(true)?;
        socket.set_nonblocking(true)?;
        let (encoder, partial) = (PacketEncoder::new(), Vec::new());
        let mut wire = Self { socket, encoder, partial, packets_read: 0 };
        wire.send(&HandshakeC2s {
            protocol_version: VarInt(PROTOCOL_VERSION),
            server_address: "localhost",
            server_port: address.port(),
            next_state: HandshakeNextState::Login,
        })?;
        wire.send(&LoginHelloC2s { username, profile_id: None })?;
        wire.encoder.set_compression(Some(COMPRESSION_THRESHOLD));
        wire.flush()?;
        Ok(wire)
    }

    pub(crate) fn send(&mut self, packet: &(impl Packet + Encode)) -> anyhow::Result<()> {
        self.encoder.append_packet(packet)
    }

    pub(crate) fn flush(&mut self) -> anyhow::Result<()> {
        Ok(self.socket.write_all(&self.encoder.take())?)
    }

    /// Hands over the id and the body of each packet that has come, and counts the bytes.
    pub(crate) fn receive(
        &mut self,
        scratch: &mut [u8],
        mut hear: impl FnMut(i32, &[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<usize> {
        let mut total = 0;
        loop {
            let count = match self.socket.read(scratch) {
                Ok(0) => bail!("the server closed the connection"),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(total),
                other => other?,
            };
            total += count;
            self.partial.extend_from_slice(&scratch[..count]);
            let mut rest = self.partial.as_slice();
            while let Some(mut frame) = take_frame(&mut rest) {
                self.packets_read += 1;
                let first = VarInt::decode(&mut frame)?.0;
                if self.packets_read == 1 {
                    let said = (first, VarInt::decode(&mut frame)?.0 as u32);
                    anyhow::ensure!(said == (SET_COMPRESSION, COMPRESSION_THRESHOLD), "no login");
                } else if self.packets_read > 2 && first == 0 {
                    hear(VarInt::decode(&mut frame)?.0, frame)?;
                }
            }
            self.partial.drain(..self.partial.len() - rest.len());
            if count < scratch.len() {
                return Ok(total);
            }
        }
    }
}

fn take_frame<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let mut after = *bytes;
    let length = VarInt::decode_partial(&mut after).ok()?;
    let frame;
    (frame, *bytes) = after.split_at_checked(length as usize)?;
    Some(frame)
}
