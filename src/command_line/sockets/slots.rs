//! The connections that are open. When there are too many, the one that matters least makes room.

use std::cmp::Reverse;
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub(crate) const MAX_CONNECTIONS: usize = 32;

/// What a connection is doing. Those in an earlier state are the first to be closed to make room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum State {
    LoggingIn,
    Idle,
    /// It is owed an answer, and is never closed.
    Busy,
}

struct Slot {
    stream: Arc<TcpStream>,
    peer: SocketAddr,
    state: State,
    since: Instant,
}

pub(crate) struct Slots {
    /// What the log calls the listener.
    service: &'static str,
    open: Mutex<Vec<Slot>>,
}

impl Slots {
    pub(super) fn new(service: &'static str) -> Self {
        Self {
            service,
            open: Mutex::default(),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Slot>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a new connection in. Gives false if every connection is busy.
    pub(super) fn admit(&self, stream: &Arc<TcpStream>, peer: SocketAddr) -> bool {
        let mut slots = self.lock();
        if slots.len() >= MAX_CONNECTIONS {
            let waiting = slots
                .iter()
                .enumerate()
                .filter(|(_, slot)| slot.state != State::Busy);
            // One address that floods the port then closes only its own connections.
            let crowd = |slot: &Slot| {
                slots
                    .iter()
                    .filter(|it| it.peer.ip() == slot.peer.ip())
                    .count()
            };
            let worth = |slot: &Slot| (slot.state, Reverse(crowd(slot)), slot.since);
            let Some((oldest, _)) = waiting.min_by_key(|(_, slot)| worth(slot)) else {
                tracing::warn!(
                    "{} refused {peer}: all {MAX_CONNECTIONS} connections are busy",
                    self.service
                );
                return false;
            };
            let closed = slots.swap_remove(oldest);
            _ = closed.stream.shutdown(Shutdown::Both);
            tracing::warn!(
                "{} closed the idle connection from {} to make room",
                self.service,
                closed.peer
            );
        }
        slots.push(Slot {
            stream: stream.clone(),
            peer,
            state: State::LoggingIn,
            since: Instant::now(),
        });
        true
    }

    /// Fails if the connection has been closed to make room.
    pub(crate) fn mark(&self, stream: &Arc<TcpStream>, state: State) -> anyhow::Result<()> {
        let mut slots = self.lock();
        let slot = slots
            .iter_mut()
            .find(|slot| Arc::ptr_eq(&slot.stream, stream));
        let slot = slot.ok_or_else(|| anyhow::anyhow!("closed to make room"))?;
        slot.state = state;
        slot.since = Instant::now();
        Ok(())
    }

    pub(super) fn free(&self, stream: &Arc<TcpStream>) {
        self.lock()
            .retain(|slot| !Arc::ptr_eq(&slot.stream, stream));
    }
}
