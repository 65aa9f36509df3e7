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
const CONGESTED_FROM_BYTES: usize = 1 << 20;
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

/// Why a connection can no longer be used.
#[derive(Debug, PartialEq)]
pub enum Closed {
    Gone,
    /// The client reads too slowly. This is said once, and `Gone` from then on.
    FellBehind,
}

/// How a connection is doing.
#[derive(Default)]
pub struct Gauges {
    unsent_bytes: AtomicUsize,
    unread_bytes: AtomicUsize,
    latency_millis: AtomicI32,
}

impl Gauges {
    /// The time of the latest keep-alive's round trip.
    pub fn latency_millis(&self) -> i32 {
        self.latency_millis.load(Relaxed)
    }

    /// Whether what can wait, such as distant chunks, should.
    pub fn is_congested(&self) -> bool {
        self.unsent_bytes.load(Relaxed) > CONGESTED_FROM_BYTES
    }
}

/// The tick's end. None of it blocks. Once it is dropped, what was sent goes out and the socket
/// closes.
pub struct Connection {
    to_client: Option<UnboundedSender<BytesMut>>,
    from_client: UnboundedReceiver<Received>,
    gauges: Arc<Gauges>,
}

/// The socket's end.
pub(crate) struct Queues {
    to_client: UnboundedReceiver<BytesMut>,
    from_client: UnboundedSender<Received>,
    gauges: Arc<Gauges>,
}

pub(crate) fn open() -> (Connection, Queues) {
    let (frame_sender, frame_receiver) = unbounded_channel();
    let (packet_sender, packet_receiver) = unbounded_channel();
    let queues = Queues {
        to_client: frame_receiver,
        from_client: packet_sender,
        gauges: Arc::default(),
    };
    let connection = Connection {
        to_client: Some(frame_sender),
        from_client: packet_receiver,
        gauges: queues.gauges.clone(),
    };
    (connection, queues)
}

impl Connection {
    /// Takes whole frames, each a length, an id and a body, with no compression.
    pub fn send(&mut self, frames: BytesMut) -> Result<(), Closed> {
        let to_client = self.to_client.as_ref().ok_or(Closed::Gone)?;
        if self.gauges.unsent_bytes.fetch_add(frames.len(), Relaxed) > MAX_UNSENT_BYTES {
            self.to_client = None;
            return Err(Closed::FellBehind);
        }
        to_client.send(frames).map_err(|_| Closed::Gone)
    }

    pub fn receive(&mut self) -> Result<Option<Received>, Closed> {
        match self.from_client.try_recv() {
            Ok(packet) => {
                self.gauges.unread_bytes.fetch_sub(packet.cost(), Relaxed);
                Ok(Some(packet))
            }
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Closed::Gone),
        }
    }

    /// How many packets wait to be received.
    pub fn backlog(&self) -> usize {
        self.from_client.len()
    }

    pub fn gauges(&self) -> Arc<Gauges> {
        self.gauges.clone()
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
        let packet = Received {
            arrived: Instant::now(),
            id,
            body,
        };
        let unread_bytes = self.gauges.unread_bytes.fetch_add(packet.cost(), Relaxed);
        ensure!(unread_bytes <= MAX_UNREAD_BYTES, TooFast);
        // If the tick has let go, its last packets may still be on their way out.
        _ = self.from_client.send(packet);
        Ok(())
    }

    pub(crate) fn set_latency(&self, latency: Duration) {
        self.gauges
            .latency_millis
            .store(latency.as_millis() as i32, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_slow_client_is_congested_long_before_it_is_dropped() {
        let (mut connection, mut queues) = open();
        let mut send_a_mebibyte = || {
            let sent = connection.send(BytesMut::zeroed(1 << 20));
            sent.map(|()| connection.gauges().is_congested())
        };
        assert_eq!(send_a_mebibyte(), Ok(false));
        queues.next_frames().await.unwrap();
        assert_eq!(send_a_mebibyte(), Ok(false));
        for _ in 0..8 {
            assert_eq!(send_a_mebibyte(), Ok(true));
        }
        assert_eq!(send_a_mebibyte(), Err(Closed::FellBehind));
        // Nothing may follow the packets that were left out.
        queues.next_frames().await.unwrap();
        queues.next_frames().await.unwrap();
        assert_eq!(send_a_mebibyte(), Err(Closed::Gone));
    }
}
