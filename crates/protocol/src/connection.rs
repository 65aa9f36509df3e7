//! The queues between the tick and the task that serves a socket. They carry packets of 1.20.1,
//! whatever the client's version.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicUsize};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bytes::{Bytes, BytesMut};
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::wire::{Packet, TooFast};

/// A client that has fallen so far behind is dropped.
const MAX_UNSENT_BYTES: usize = 8 << 20;
const MAX_UNREAD_BYTES: usize = 4 << 20;

/// A packet from a client.
pub struct Received {
    pub arrived: Instant,
    pub id: i32,
    pub body: Bytes,
}

impl Received {
    fn cost(&self) -> usize {
        size_of::<Self>() + self.body.len()
    }
}

/// The client has gone, or no longer reads what it is sent.
#[derive(Debug)]
pub struct Closed;

#[derive(Default)]
struct Gauges {
    unsent_bytes: AtomicUsize,
    unread_bytes: AtomicUsize,
}

/// The tick's end. None of it blocks. Once it is dropped, what was sent goes out and the socket
/// closes.
pub struct Connection {
    to_client: UnboundedSender<BytesMut>,
    from_client: UnboundedReceiver<Received>,
    gauges: Arc<Gauges>,
    latency_millis: Arc<AtomicI32>,
}

/// The socket's end.
pub(crate) struct Queues {
    to_client: UnboundedReceiver<BytesMut>,
    from_client: UnboundedSender<Received>,
    gauges: Arc<Gauges>,
    latency_millis: Arc<AtomicI32>,
}

pub(crate) fn open() -> (Connection, Queues) {
    let (frame_sender, frame_receiver) = unbounded_channel();
    let (packet_sender, packet_receiver) = unbounded_channel();
    let queues = Queues {
        to_client: frame_receiver,
        from_client: packet_sender,
        gauges: Arc::default(),
        latency_millis: Arc::default(),
    };
    let connection = Connection {
        to_client: frame_sender,
        from_client: packet_receiver,
        gauges: queues.gauges.clone(),
        latency_millis: queues.latency_millis.clone(),
    };
    (connection, queues)
}

impl Connection {
    /// Takes whole frames, each a length, an id and a body, with no compression.
    pub fn send(&self, frames: BytesMut) -> Result<(), Closed> {
        if self.gauges.unsent_bytes.fetch_add(frames.len(), Relaxed) > MAX_UNSENT_BYTES {
            return Err(Closed);
        }
        self.to_client.send(frames).map_err(|_| Closed)
    }

    pub fn receive(&mut self) -> Result<Option<Received>, Closed> {
        match self.from_client.try_recv() {
            Ok(packet) => {
                self.gauges.unread_bytes.fetch_sub(packet.cost(), Relaxed);
                Ok(Some(packet))
            }
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Closed),
        }
    }

    /// How many packets wait to be received.
    pub fn backlog(&self) -> usize {
        self.from_client.len()
    }

    /// Follows the time of the latest keep-alive's round trip.
    pub fn latency_millis(&self) -> Arc<AtomicI32> {
        self.latency_millis.clone()
    }
}

impl Queues {
    /// `None` once the tick has let go of the connection, and all that it sent has been taken.
    pub(crate) async fn next_frames(&mut self) -> Option<BytesMut> {
        let frames = self.to_client.recv().await?;
        self.gauges.unsent_bytes.fetch_sub(frames.len(), Relaxed);
        Some(frames)
    }

    pub(crate) fn deliver(&self, Packet { id, body }: Packet) -> Result<()> {
        let packet = Received { arrived: Instant::now(), id, body };
        let unread_bytes = self.gauges.unread_bytes.fetch_add(packet.cost(), Relaxed);
        ensure!(unread_bytes <= MAX_UNREAD_BYTES, TooFast);
        // If the tick has let go, its last packets may still be on their way out.
        _ = self.from_client.send(packet);
        Ok(())
    }

    pub(crate) fn set_latency(&self, latency: Duration) {
        self.latency_millis.store(latency.as_millis() as i32, Relaxed);
    }
}
