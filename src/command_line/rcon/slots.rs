//! The connections that are open. When there are too many, the one that matters least makes room.

use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub(super) const MAX_CONNECTIONS: usize = 32;

/// In the order in which they make room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum State {
    LoggingIn,
    Idle,
    /// It is owed an answer, and is never closed.
    Busy,
}

struct Seat {
    stream: Arc<TcpStream>,
    peer: SocketAddr,
    state: State,
    since: Instant,
}

#[derive(Default)]
pub(super) struct Seats(Mutex<Vec<Seat>>);

impl Seats {
    fn lock(&self) -> MutexGuard<'_, Vec<Seat>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// False if every connection is busy.
    pub(super) fn admit(&self, stream: &Arc<TcpStream>, peer: SocketAddr) -> bool {
        let mut seats = self.lock();
        if seats.len() >= MAX_CONNECTIONS {
            let waiting = seats
                .iter()
                .enumerate()
                .filter(|(_, seat)| seat.state != State::Busy);
            let Some((oldest, _)) = waiting.min_by_key(|(_, seat)| (seat.state, seat.since)) else {
                tracing::warn!("RCON refused {peer}: all {MAX_CONNECTIONS} connections are busy");
                return false;
            };
            let closed = seats.swap_remove(oldest);
            _ = closed.stream.shutdown(Shutdown::Both);
            tracing::warn!(
                "RCON closed the idle connection from {} to make room",
                closed.peer
            );
        }
        let (state, since) = (State::LoggingIn, Instant::now());
        seats.push(Seat {
            stream: stream.clone(),
            peer,
            state,
            since,
        });
        true
    }

    /// Fails if the connection has been closed to make room.
    pub(super) fn mark(&self, stream: &Arc<TcpStream>, state: State) -> anyhow::Result<()> {
        let mut seats = self.lock();
        let seat = seats
            .iter_mut()
            .find(|seat| Arc::ptr_eq(&seat.stream, stream));
        let seat = seat.ok_or_else(|| anyhow::anyhow!("closed to make room"))?;
        (seat.state, seat.since) = (state, Instant::now());
        Ok(())
    }

    pub(super) fn free(&self, stream: &Arc<TcpStream>) {
        self.lock()
            .retain(|seat| !Arc::ptr_eq(&seat.stream, stream));
    }
}
