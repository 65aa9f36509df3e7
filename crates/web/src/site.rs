//! All that a request can reach: the tick's latest overview, the sessions and the database.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rungstone_core::admin::overview::Overview;
use rungstone_store::reports::Reader;
use rungstone_store::{Database, Error};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use crate::metrics::Ticks;
use crate::sessions::Sessions;

/// For waiting for the database's turn, and again for reading it.
const TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Settings {
    pub address: SocketAddr,
    /// The address that browsers use, with no slash at its end, if it is not `address`.
    pub url: Option<String>,
    /// Opens `/metrics` and `/health` to other machines.
    pub metrics_token: Option<String>,
}

pub(crate) struct Site {
    pub(crate) settings: Settings,
    pub(crate) database: Database,
    pub(crate) ticks: Ticks,
    sessions: Mutex<Sessions>,
    latest: Mutex<(Arc<Overview>, Instant)>,
    /// One request at a time reads the database, so the dashboard takes one core at most.
    turn: Arc<Semaphore>,
}

/// No lock here is held for longer than it takes to swap or look up a value.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Site {
    pub(crate) fn new(settings: Settings, database: Database, ticks: Ticks) -> Self {
        Self {
            settings,
            database,
            ticks,
            sessions: Mutex::default(),
            latest: Mutex::new((Arc::default(), Instant::now())),
            turn: Arc::new(Semaphore::new(1)),
        }
    }

    pub(crate) fn sessions(&self) -> MutexGuard<'_, Sessions> {
        lock(&self.sessions)
    }

    pub(crate) fn overview(&self) -> Arc<Overview> {
        lock(&self.latest).0.clone()
    }

    /// How long ago the tick last sent an overview.
    pub(crate) fn silence(&self) -> Duration {
        lock(&self.latest).1.elapsed()
    }

    pub(crate) fn publish(&self, overview: Overview) {
        let latest = (Arc::new(overview), Instant::now());
        *lock(&self.latest) = latest;
    }

    /// Lends `work` a reader. The turn passes on only once the database has stopped working for it,
    /// even if the request has been given up by then.
    pub(crate) async fn read<T: 'static>(
        &self,
        work: impl AsyncFnOnce(&mut Reader) -> Result<T, Error> + 'static,
    ) -> Result<T, Error> {
        let too_slow = || Error::Silent(TIME_LIMIT);
        let turn = timeout(TIME_LIMIT, self.turn.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| too_slow())?;
        let database = self.database.clone();
        let (answer, answered) = oneshot::channel();
        tokio::task::spawn_local(async move {
            match Reader::open(&database, TIME_LIMIT).await {
                Ok(mut reader) => {
                    let result = timeout(TIME_LIMIT, work(&mut reader)).await;
                    _ = answer.send(result.unwrap_or_else(|_| Err(too_slow())));
                    reader.close().await;
                }
                Err(cause) => _ = answer.send(Err(cause)),
            }
            drop(turn);
        });
        answered.await.map_err(|_| too_slow())?
    }
}
