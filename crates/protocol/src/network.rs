//! The listening socket, and the threads that serve its connections.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::sync::watch;

use crate::session::{self, NewClient, Presentation, Server};
use crate::settings::{Description, Settings};

/// Connections that the system holds until they are accepted.
const BACKLOG: u32 = 1024;
/// After a failure to accept, such as having no file descriptor left.
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(100);
/// For the reasons that players were given when the server stopped.
const LAST_PACKETS_WITHIN: Duration = Duration::from_secs(2);

/// Dropping it closes the socket and every connection.
pub struct Network {
    address: SocketAddr,
    server: Arc<Server>,
    presentation: watch::Sender<Option<Arc<Presentation>>>,
    new_clients: UnboundedReceiver<NewClient>,
    _runtime: Runtime,
}

impl Network {
    /// Clients that connect wait until the server has been [described](Self::describe).
    pub fn bind(settings: Settings) -> io::Result<Self> {
        // One core is left to the tick.
        let threads = std::thread::available_parallelism()?
            .get()
            .saturating_sub(1)
            .max(1);
        let runtime = Builder::new_multi_thread()
            .worker_threads(threads)
            .thread_name("network")
            .enable_all()
            .build()?;
        let listener = runtime.block_on(async { listen(settings.address) })?;
        let address = listener.local_addr()?;
        let (logged_in, new_clients) = unbounded_channel();
        let server = Arc::new(Server::new(&settings, logged_in).map_err(io::Error::other)?);
        let (presentation, latest) = watch::channel(None);
        let room = Arc::new(Semaphore::new(settings.limits.connections));
        runtime.spawn(accept(listener, room, server.clone(), latest));
        Ok(Self {
            address,
            server,
            presentation,
            new_clients,
            _runtime: runtime,
        })
    }

    /// With the port that the system chose, if port 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Holds for clients that connect from now on.
    pub fn describe(&self, description: Description) {
        let presentation = Presentation::new(description, &self.server);
        self.presentation.send_replace(Some(Arc::new(presentation)));
    }

    /// One that has logged in, and waits for its join packet.
    pub fn next_client(&mut self) -> Option<NewClient> {
        self.new_clients.try_recv().ok()
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        let deadline = Instant::now() + LAST_PACKETS_WITHIN;
        while self.server.player_count() > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Windows the option would let a second server take the same port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept(
    listener: TcpListener,
    room: Arc<Semaphore>,
    server: Arc<Server>,
    mut latest: watch::Receiver<Option<Arc<Presentation>>>,
) -> Option<()> {
    loop {
        let place = room.clone().acquire_owned().await.ok()?;
        let Ok((stream, from)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_AGAIN_AFTER).await;
            continue;
        };
        let presentation = latest.wait_for(Option::is_some).await.ok()?.clone()?;
        let server = server.clone();
        tokio::spawn(async move {
            session::serve(stream, from.ip().to_canonical(), &server, &presentation).await;
            drop(place);
        });
    }
}
