//! A client's end of a connection. It never blocks, and unpacks no more than the id of a compressed
//! packet: those cost the server the same whether or not they are read.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::bail;
use flate2::{Decompress, FlushDecompress};
use valence::prelude::Uuid;
use valence::protocol::packet_id::{
    HANDSHAKE_C2S, LOGIN_COMPRESSION_S2C, LOGIN_HELLO_C2S, LOGIN_HELLO_S2C, LOGIN_KEY_C2S,
    LOGIN_SUCCESS_S2C,
};
use valence::protocol::{Decode, Encode, VarInt};

use crate::online::{self, Ciphers};
use crate::version::Version;

/// In bytes. Equipment is shorter at any version. Unpacking chunks would take time from the server.
const LONGEST_COUNTED: i32 = 4096;

pub(crate) const TICK: Duration = Duration::from_millis(50);
pub(crate) const VIEW_DISTANCE: u8 = 8;
const LOGIN_INTENT: VarInt = VarInt(2);
const LOGIN_ACKNOWLEDGED: i32 = 3;
/// Packets of the configuration phase.
const KNOWN_PACKS_C2S: i32 = 0x07;
const FINISH_CONFIGURATION: i32 = 0x03;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Both servers turn compression on before the login ends.
    Uncompressed,
    Login,
    Configuration,
    Play,
}

pub(crate) struct Wire {
    socket: TcpStream,
    version: Version,
    phase: Phase,
    unsent: Vec<u8>,
    /// The start of a packet whose end has yet to come.
    partial: Vec<u8>,
    inflater: Decompress,
    ciphers: Option<Box<Ciphers>>,
}

impl Wire {
    pub(crate) fn log_in(
        address: SocketAddr,
        version: Version,
        name: &str,
    ) -> anyhow::Result<Self> {
        let socket = TcpStream::connect(address)?;
        socket.set_nodelay(true)?;
        socket.set_nonblocking(true)?;
        let phase = Phase::Uncompressed;
        let mut wire = Self {
            socket,
            version,
            phase,
            unsent: Vec::new(),
            partial: Vec::new(),
            inflater: Decompress::new(true),
            ciphers: None,
        };
        let protocol = VarInt(version.protocol());
        wire.send(
            HANDSHAKE_C2S,
            (protocol, "localhost", address.port(), LOGIN_INTENT),
        )?;
        match version {
            Version::Native => wire.send(LOGIN_HELLO_C2S, (name, None::<Uuid>))?,
            _ => wire.send(LOGIN_HELLO_C2S, (name, Uuid::nil()))?,
        }
        wire.flush()?;
        Ok(wire)
    }

    /// Every packet that a client sends is too short to be compressed.
    pub(crate) fn send(&mut self, id: i32, body: impl Encode) -> anyhow::Result<()> {
        let mut frame = Vec::from_iter((self.phase != Phase::Uncompressed).then_some(0));
        (VarInt(id), body).encode(&mut frame)?;
        frame.encode(&mut self.unsent)
    }

    pub(crate) fn flush(&mut self) -> anyhow::Result<()> {
        if let Some(ciphers) = &mut self.ciphers {
            ciphers.encrypt(&mut self.unsent);
        }
        self.socket.write_all(&self.unsent)?;
        self.unsent.clear();
        Ok(())
    }

    /// Hands over the id and the body of each play packet that has come, and counts the bytes. A
    /// compressed one comes without its body, and a long one not at all.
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
            if let Some(ciphers) = &mut self.ciphers {
                ciphers.decrypt(&mut scratch[..count]);
            }
            let mut received = std::mem::take(&mut self.partial);
            received.extend_from_slice(&scratch[..count]);
            let mut rest = received.as_slice();
            while let Some(mut frame) = take_frame(&mut rest) {
                let is_framed = self.phase != Phase::Uncompressed;
                let unpacked = if is_framed {
                    VarInt::decode(&mut frame)?.0
                } else {
                    0
                };
                if unpacked != 0 {
                    if self.phase == Phase::Play && unpacked <= LONGEST_COUNTED {
                        hear(self.id_of_compressed(frame)?, &[])?;
                    }
                    continue;
                }
                let id = VarInt::decode(&mut frame)?.0;
                match self.phase {
                    Phase::Play => hear(id, frame)?,
                    _ => self.go_on_logging_in(id, frame)?,
                }
            }
            received.drain(..received.len() - rest.len());
            self.partial = received;
            if count < scratch.len() {
                return Ok(total);
            }
        }
    }

    fn id_of_compressed(&mut self, frame: &[u8]) -> anyhow::Result<i32> {
        let mut id = [0; 2];
        self.inflater.reset(true);
        self.inflater
            .decompress(frame, &mut id, FlushDecompress::None)?;
        Ok(VarInt::decode(&mut id.as_slice())?.0)
    }

    fn go_on_logging_in(&mut self, id: i32, body: &[u8]) -> anyhow::Result<()> {
        let (asks_for_packs, release) = self.version.known_packs();
        match (self.phase, id) {
            (Phase::Uncompressed, LOGIN_HELLO_S2C) => {
                self.send(LOGIN_KEY_C2S, online::answer(body)?)?;
                self.flush()?;
                self.ciphers = Some(Box::new(Ciphers::new()));
            }
            (Phase::Uncompressed, LOGIN_COMPRESSION_S2C) => self.phase = Phase::Login,
            (Phase::Login, LOGIN_SUCCESS_S2C) if self.version == Version::Native => {
                self.phase = Phase::Play;
            }
            (Phase::Login, LOGIN_SUCCESS_S2C) => {
                self.send(LOGIN_ACKNOWLEDGED, ())?;
                self.phase = Phase::Configuration;
            }
            (Phase::Configuration, _) if id == asks_for_packs => {
                self.send(KNOWN_PACKS_C2S, vec![("minecraft", "core", release)])?;
            }
            (Phase::Configuration, FINISH_CONFIGURATION) => {
                self.send(FINISH_CONFIGURATION, ())?;
                self.phase = Phase::Play;
            }
            (Phase::Configuration, _) => {}
            _ => bail!("the login was refused"),
        }
        Ok(())
    }
}

fn take_frame<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let mut after = *bytes;
    let length = VarInt::decode_partial(&mut after).ok()?;
    let (frame, rest) = after.split_at_checked(length as usize)?;
    *bytes = rest;
    Some(frame)
}
