//! A client's socket, with its buffers and ciphers.

use std::time::{Duration, Instant};

use aes::Aes128;
use aes::cipher::inout::InOutBuf;
use aes::cipher::{BlockDecryptMut, BlockEncryptMut, KeyIvInit};
use anyhow::{Result, ensure};
use bytes::BytesMut;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use valence_protocol::Encode;

use super::frames::{Threshold, is_compressed, take_frame, unpack};
use super::packets::{Packet, Packets};

const MAX_PACKET_BYTES: usize = 256 << 10;
/// Of unpacked packets. It bounds the work that one client can cause, with packets of any kind.
const MAX_BYTES_PER_SECOND: usize = 4 << 20;
/// What a packet counts for, beside its body.
const PACKET_COST_BYTES: usize = 64;
/// What a compressed byte counts for. A stream can be made to take long and unpack to nothing.
const COMPRESSED_BYTE_COST: usize = 64;
const READ_BYTES: usize = 2048;
const LEAST_READ_BYTES: usize = 256;
/// What an idle connection may keep of its send buffer.
const KEPT_BYTES: usize = 8 << 10;
/// How long a client has to read its last packets.
const CLOSE_WITHIN: Duration = Duration::from_secs(3);

/// The client sent more than any honest one does.
#[derive(Debug)]
pub(crate) struct TooFast;

impl std::fmt::Display for TooFast {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the client sent too much, too fast")
    }
}

pub(crate) struct Socket {
    pub(crate) incoming: Incoming,
    pub(crate) outgoing: Outgoing,
}

pub(crate) struct Incoming {
    half: OwnedReadHalf,
    received: BytesMut,
    cipher: Option<Box<cfb8::Decryptor<Aes128>>>,
    threshold: Threshold,
    second_began: Instant,
    bytes_this_second: usize,
}

pub(crate) struct Outgoing {
    half: OwnedWriteHalf,
    frames: Vec<u8>,
    /// How much of `frames` the socket has taken.
    sent: usize,
    cipher: Option<Box<cfb8::Encryptor<Aes128>>>,
}

impl Socket {
    pub(crate) fn new(stream: TcpStream) -> Self {
        let (read_half, write_half) = stream.into_split();
        Self {
            incoming: Incoming {
                half: read_half,
                received: BytesMut::new(),
                cipher: None,
                threshold: None,
                second_began: Instant::now(),
                bytes_this_second: 0,
            },
            outgoing: Outgoing {
                half: write_half,
                frames: Vec::new(),
                sent: 0,
                cipher: None,
            },
        }
    }

    pub(crate) fn compress_from(&mut self, threshold: u32) {
        self.incoming.threshold = Some(threshold);
    }

    pub(crate) fn encrypt_with(&mut self, secret: &[u8; 16]) {
        self.outgoing.cipher = Some(Box::new(cfb8::Encryptor::new(secret.into(), secret.into())));
        self.incoming.cipher = Some(Box::new(cfb8::Decryptor::new(secret.into(), secret.into())));
        self.incoming.decrypt_from(0);
    }

    pub(crate) fn queue(&mut self, id: i32, body: impl Encode) -> Result<()> {
        let mut packets = Packets::default();
        packets.start(id)?;
        packets.write(body)?;
        let threshold = self.incoming.threshold;
        self.outgoing
            .queue(|frames| packets.write_frames(threshold, frames))
    }

    /// Sends what is queued, and waits for the client's next packet.
    pub(crate) async fn receive(&mut self) -> Result<Packet> {
        self.outgoing.flush().await?;
        loop {
            if let Some(packet) = self.incoming.next_packet()? {
                return Ok(packet);
            }
            self.incoming.read_more().await?;
        }
    }

    /// Closing with unread input would reset the connection, and the client would lose the reason.
    pub(crate) async fn close(mut self) {
        let goodbye = async {
            self.outgoing.flush().await?;
            self.outgoing.half.shutdown().await?;
            tokio::io::copy(&mut self.incoming.half, &mut tokio::io::sink()).await
        };
        _ = tokio::time::timeout(CLOSE_WITHIN, goodbye).await;
    }
}

impl Incoming {
    /// What has come and is not yet part of a packet.
    pub(crate) fn unread(&self) -> &[u8] {
        &self.received
    }

    /// Nothing is lost if this is cancelled.
    pub(crate) async fn read_more(&mut self) -> std::io::Result<()> {
        let before = self.received.len();
        // Packets share the buffer that they were read into, so it is filled before another is made.
        if self.received.capacity() - before < LEAST_READ_BYTES {
            self.received.reserve(READ_BYTES);
        }
        if self.half.read_buf(&mut self.received).await? == 0 {
            return Err(std::io::ErrorKind::UnexpectedEof.into());
        }
        self.decrypt_from(before);
        Ok(())
    }

    fn decrypt_from(&mut self, start: usize) {
        if let Some(cipher) = &mut self.cipher {
            let (blocks, _) = InOutBuf::from(&mut self.received[start..]).into_chunks();
            cipher.decrypt_blocks_inout_mut(blocks);
        }
    }

    pub(crate) fn next_packet(&mut self) -> Result<Option<Packet>> {
        let Some(frame) = take_frame(&mut self.received, MAX_PACKET_BYTES)? else {
            return Ok(None);
        };
        if is_compressed(&frame, self.threshold) {
            self.count(frame.len() * COMPRESSED_BYTE_COST)?;
        }
        let bytes = unpack(frame, self.threshold, MAX_PACKET_BYTES)?;
        self.count(PACKET_COST_BYTES + bytes.len())?;
        Packet::parse(bytes).map(Some)
    }

    fn count(&mut self, bytes: usize) -> Result<()> {
        if self.second_began.elapsed() >= Duration::from_secs(1) {
            self.second_began = Instant::now();
            self.bytes_this_second = 0;
        }
        self.bytes_this_second += bytes;
        ensure!(self.bytes_this_second <= MAX_BYTES_PER_SECOND, TooFast);
        Ok(())
    }
}

impl Outgoing {
    /// `write` appends whole frames.
    pub(crate) fn queue<T>(&mut self, write: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        let start = self.frames.len();
        let result = write(&mut self.frames);
        if let Some(cipher) = &mut self.cipher {
            let (blocks, _) = InOutBuf::from(&mut self.frames[start..]).into_chunks();
            cipher.encrypt_blocks_inout_mut(blocks);
        }
        result
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    /// Nothing is lost or sent twice if this is cancelled.
    pub(crate) async fn flush(&mut self) -> std::io::Result<()> {
        while self.sent < self.frames.len() {
            self.sent += self.half.write(&self.frames[self.sent..]).await?;
        }
        self.frames.clear();
        self.frames.shrink_to(KEPT_BYTES);
        self.sent = 0;
        Ok(())
    }
}
