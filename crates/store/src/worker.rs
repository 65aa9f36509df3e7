//! The store's thread, and the queues to and from it.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::contract::{Checkpoint, Question, Reply, Store, Stored};
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::database::{Connection, Database, Kind, runtime};
use crate::live_file::LiveFile;
use crate::session::Session;
use crate::{Error, backup, questions};

const RETRY_AFTER: Duration = Duration::from_millis(250);
/// How long a silent connection is trusted. It doubles each time that it runs out, so that work
/// which is merely long gets done.
const PATIENCE: Duration = Duration::from_secs(15);
const BACKUP_PATIENCE: Duration = Duration::from_secs(3600);

/// Opens the database as the server `server_id`, creating or migrating it as needed.
pub fn open(database: &Database, server_id: &str) -> Result<(Box<dyn Store>, Stored), Error> {
    let (lock, runtime) = (database.lock()?, runtime()?);
    let mut connection = runtime.block_on(database.prepare())?;
    runtime.block_on(backup::refuse_if_emptied(&mut connection, database))?;
    let (session, stored) =
        runtime.block_on(Session::begin(&mut connection, server_id, lock.is_some()))?;
    let file = match &database.kind {
        Kind::Sqlite(path) => {
            Some(runtime.block_on(LiveFile::watch(&mut connection, path, session.epoch))?)
        }
        Kind::Postgres(_) => None,
    };

    let (checkpoints, to_commit) = unbounded_channel();
    let (questions, to_answer) = unbounded_channel();
    let (reply, replies) = unbounded_channel();
    let database = database.clone();
    let thread = thread::Builder::new()
        .name("store".to_owned())
        .spawn(move || {
            runtime.block_on(async {
                let (database, file) = (&database, file.as_ref());
                let link = |connection| Link {
                    database,
                    file,
                    connection,
                    patience: PATIENCE,
                };
                tokio::join!(
                    commit_all(link(Some(connection)), session, to_commit, &reply),
                    answer_all(link(None), to_answer, &reply)
                )
            });
            drop(lock);
        })?;
    let store = Box::new(Queues {
        senders: Some((checkpoints, questions)),
        replies,
        thread: Some(thread),
    });
    Ok((store, stored))
}

struct Queues {
    senders: Option<(
        UnboundedSender<Checkpoint>,
        UnboundedSender<(u64, Question)>,
    )>,
    replies: UnboundedReceiver<Reply>,
    thread: Option<JoinHandle<()>>,
}

impl Store for Queues {
    fn submit(&mut self, checkpoint: Checkpoint) {
        if let Some((checkpoints, _)) = &self.senders {
            _ = checkpoints.send(checkpoint);
        }
    }

    fn ask(&mut self, id: u64, question: Question) {
        if let Some((_, questions)) = &self.senders {
            _ = questions.send((id, question));
        }
    }

    fn poll(&mut self) -> Option<Reply> {
        match self.replies.try_recv() {
            Err(TryRecvError::Disconnected) => self
                .senders
                .take()
                .map(|_| Reply::Broken("the store's thread has ended".to_owned())),
            reply => reply.ok(),
        }
    }
}

impl Drop for Queues {
    /// Waits for the connections to close, which folds the write-ahead log into the one file.
    fn drop(&mut self) {
        self.senders = None;
        self.replies.close();
        self.thread.take().map(JoinHandle::join);
    }
}

/// A connection that is made again after any failure.
struct Link<'a> {
    database: &'a Database,
    file: Option<&'a LiveFile>,
    connection: Option<Connection>,
    patience: Duration,
}

impl Link<'_> {
    async fn run<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.check_file().await?;
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.database.connect().await?,
        };
        let patience = self.patience;
        let result = tokio::time::timeout(patience, work(&mut connection)).await;
        self.patience = if result.is_ok() {
            PATIENCE
        } else {
            patience.saturating_mul(2)
        };
        self.connection = Some(connection);
        self.check_file().await?;
        let done = result.unwrap_or(Err(Error::Silent(patience)));
        done.inspect_err(|_| self.connection = None)
    }

    async fn check_file(&mut self) -> Result<(), Error> {
        let Some(file) = self.file.filter(|file| file.is_replaced()) else {
            return Ok(());
        };
        // The connection still has the file that was moved, which is whole once it has the log.
        if let Some(connection) = self.connection.as_mut().filter(|_| file.is_moved()) {
            _ = sqlx::raw_sql("PRAGMA wal_checkpoint(FULL)")
                .execute(connection)
                .await;
        }
        // Closing it would fold the old log into the new file.
        std::mem::forget(self.connection.take());
        Err(Error::Replaced(file.set_log_aside()))
    }

    async fn close(mut self) {
        _ = self.check_file().await;
        if let Some(connection) = self.connection {
            _ = sqlx::Connection::close(connection).await;
        }
    }
}

async fn commit_all(
    mut link: Link<'_>,
    mut session: Session,
    mut checkpoints: UnboundedReceiver<Checkpoint>,
    reply: &UnboundedSender<Reply>,
) {
    while let Some(checkpoint) = checkpoints.recv().await {
        loop {
            match link
                .run(async |it| Ok(session.attempt(it, &checkpoint).await?))
                .await
            {
                Ok(Some(landed)) => {
                    break drop(reply.send(Reply::Committed(session.accept(landed))));
                }
                Ok(None) => break drop(reply.send(Reply::TakenOver)),
                Err(Error::Replaced(cause)) => break drop(reply.send(Reply::Broken(cause))),
                Err(cause) if reply.send(Reply::Failed(cause.to_string())).is_err() => break,
                Err(_) => tokio::time::sleep(RETRY_AFTER).await,
            }
        }
    }
    link.close().await;
}

async fn answer_all(
    mut link: Link<'_>,
    mut questions: UnboundedReceiver<(u64, Question)>,
    reply: &UnboundedSender<Reply>,
) {
    let database = link.database;
    while let Some((id, question)) = questions.recv().await {
        if matches!(question, Question::Backup { .. }) {
            link.patience = BACKUP_PATIENCE;
        }
        // A connection that broke while it lay idle is no reason to go without an answer.
        let is_reused = link.connection.is_some();
        let mut ask = async || {
            link.run(async |it| questions::answer(it, database, question.clone()).await)
                .await
        };
        let answer = match ask().await {
            Err(_) if is_reused => ask().await,
            answer => answer,
        };
        _ = reply.send(Reply::Answer(id, answer.map_err(|cause| cause.to_string())));
    }
    link.close().await;
}
