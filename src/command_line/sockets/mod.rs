//! What RCON and Votifier share: a thread for each connection, and limits on those.

mod slots;

use std::io::{self, Read};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(super) use self::slots::{MAX_CONNECTIONS, Slots, State};

/// Slows accepting while the system has no files left.
const PAUSE: Duration = Duration::from_secs(1);

/// Serves each connection to `listener` on a thread of its own. `service` names it in the log.
pub(super) fn accept(
    listener: TcpListener,
    service: &'static str,
    serve: impl Fn(&Arc<TcpStream>, SocketAddr, &Slots) + Send + Sync + 'static,
) {
    let shared = Arc::new((serve, Slots::new(service)));
    std::thread::spawn(move || {
        loop {
            let Ok((stream, peer)) = listener.accept() else {
                std::thread::sleep(PAUSE);
                continue;
            };
            let stream = Arc::new(stream);
            let shared = shared.clone();
            if shared.1.admit(&stream, peer) {
                std::thread::spawn(move || {
                    let (serve, slots) = &*shared;
                    serve(&stream, peer, slots);
                    slots.free(&stream);
                });
            }
        }
    });
}

/// A stream whose reads share one deadline.
pub(super) struct DeadlineReader<'a> {
    pub(super) stream: &'a TcpStream,
    pub(super) deadline: Instant,
}

impl Read for DeadlineReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is refused, which ends the read too.
        let left = self.deadline.saturating_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}
