//! The listening socket, its thread, and the limits on a connection.

use std::cell::Cell;
use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use rungstone_core::admin::overview::Overview;
use rungstone_core::admin::web::Doorkeeper;
use rungstone_store::Database;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinHandle, LocalSet};

use crate::metrics::Ticks;
use crate::routes;
use crate::site::{Settings, Site};

const MOST_CONNECTIONS: usize = 64;
const MOST_REQUEST_BYTES: usize = 16 << 10;
const REQUEST_WITHIN: Duration = Duration::from_secs(5);
/// Long enough to download millions of audit rows.
const ANSWER_WITHIN: Duration = Duration::from_secs(15 * 60);
/// After a failure to accept, such as having no file descriptor left.
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(100);

/// The tick's handle on the dashboard. None of it waits for a request.
#[derive(Clone)]
pub struct Dashboard(Arc<Site>);

impl Dashboard {
    /// Serves until the process ends.
    pub fn start(mut settings: Settings, database: Database) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = runtime.block_on(TcpListener::bind(settings.address))?;
        settings.address = listener.local_addr()?;
        let ticks = Ticks::new().map_err(io::Error::other)?;
        let site = Arc::new(Site::new(settings, database, ticks));
        let dashboard = Self(site.clone());
        std::thread::Builder::new()
            .name("dashboard".to_owned())
            .spawn(move || {
                // This thread, and those that read SQLite for it, give way to the game.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(10);
                LocalSet::new().block_on(&runtime, accept(listener, site));
            })?;
        Ok(dashboard)
    }

    /// The address for a browser, with no slash at its end.
    pub fn url(&self) -> String {
        let Settings { address, url, .. } = &self.0.settings;
        let local = SocketAddr::from((Ipv4Addr::LOCALHOST, address.port()));
        let is_any = address.ip().is_unspecified();
        let direct = || format!("http://{}", if is_any { local } else { *address });
        url.clone().unwrap_or_else(direct)
    }

    pub fn publish(&self, overview: Overview) {
        self.0.publish(overview);
    }

    pub fn record_tick(&self, took: Duration) {
        self.0.ticks.add(took);
    }
}

impl Doorkeeper for Dashboard {
    fn new_link(&self) -> String {
        let token = self.0.sessions().new_link(Instant::now());
        format!("{}/login?token={token}", self.url())
    }

    fn lock_out_everyone(&self) {
        *self.0.sessions() = Default::default();
    }
}

struct Connection {
    task: JoinHandle<()>,
    has_asked: Rc<Cell<bool>>,
}

/// When there are too many connections, the oldest that has yet to ask for anything makes room.
async fn accept(listener: TcpListener, site: Arc<Site>) {
    let mut open = Vec::<Connection>::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_AGAIN_AFTER).await;
            continue;
        };
        open.retain(|connection| !connection.task.is_finished());
        if open.len() >= MOST_CONNECTIONS {
            let Some(silent) = open.iter().position(|it| !it.has_asked.get()) else {
                continue;
            };
            open.remove(silent).task.abort();
        }
        let has_asked = Rc::<Cell<bool>>::default();
        let from = from.ip().to_canonical();
        let serving = serve(stream, from, site.clone(), has_asked.clone());
        let task = tokio::task::spawn_local(serving);
        open.push(Connection { task, has_asked });
        tokio::task::yield_now().await;
    }
}

/// One connection carries one request.
async fn serve(stream: TcpStream, from: IpAddr, site: Arc<Site>, has_asked: Rc<Cell<bool>>) {
    let service = service_fn(|request| async {
        has_asked.set(true);
        Ok::<_, Infallible>(routes::answer(&site, from, request).await)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_WITHIN)
        .max_buf_size(MOST_REQUEST_BYTES)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    _ = tokio::time::timeout(ANSWER_WITHIN, connection).await;
}
