//! The store's thread, and the queues to and from it.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::contract::{Answer, Checkpoint, Question, Reply, Store, Stored};
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::database::{Connection, Database, Kind, runtime};
use crate::error::Error;
use crate::live_file::LiveFile;
use crate::session::Session;
use crate::{backup, questions};

const RETRY_AFTER: Duration = Duration::from_millis(250);
/// How long a silent connection is trusted. It doubles each time that it runs out, so that work
/// which is merely long gets done.
const TIMEOUT: Duration = Duration::from_secs(15);
const BACKUP_TIMEOUT: Duration = Duration::from_secs(3600);

/// Opens the database as the server `server_id`, creating or migrating it as needed.
pub fn open(database: &Database, server_id: &str) -> Result<(Box<dyn Store>, Stored), Error> {
    let lock = database.lock()?;
    let runtime = runtime()?;
    let mut connection = runtime.block_on(database.prepare())?;
    runtime.block_on(backup::refuse_if_emptied(&mut connection, database))?;
    let is_alone = lock.is_some();
    let (session, stored) =
        runtime.block_on(Session::begin(&mut connection, server_id, is_alone))?;
    let file = match &database.kind {
        Kind::Sqlite(path) => {
            let watch = LiveFile::watch(&mut connection, path, session.run.epoch);
            Some(runtime.block_on(watch)?)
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
            let writer = Reconnecting::new(&database, file.as_ref(), Some(connection));
            let reader = Reconnecting::new(&database, file.as_ref(), None);
            runtime.block_on(async {
                tokio::join!(
                    commit_all(writer, session, to_commit, &reply),
                    answer_all(reader, to_answer, &reply)
                )
            });
            drop(lock);
        })?;
    let store = Box::new(StoreHandle {
        senders: Some(Senders {
            checkpoints,
            questions,
        }),
        replies,
        thread: Some(thread),
    });
    Ok((store, stored))
}

/// The tick's end of the queues.
struct StoreHandle {
    /// `None` once the thread has ended, or been told to.
    senders: Option<Senders>,
    replies: UnboundedReceiver<Reply>,
    thread: Option<JoinHandle<()>>,
}

struct Senders {
    checkpoints: UnboundedSender<Checkpoint>,
    questions: UnboundedSender<(u64, Question)>,
}

// Sending fails only if the thread has ended, which `poll` reports.
impl Store for StoreHandle {
    fn submit(&mut self, checkpoint: Checkpoint) {
        if let Some(senders) = &self.senders {
            _ = senders.checkpoints.send(checkpoint);
        }
    }

    fn ask(&mut self, id: u64, question: Question) {
        if let Some(senders) = &self.senders {
            _ = senders.questions.send((id, question));
        }
    }

    fn poll(&mut self) -> Option<Reply> {
        match self.replies.try_recv() {
            Ok(reply) => Some(reply),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                // The end is reported only once.
                self.senders.take()?;
                Some(Reply::Broken("the store's thread has ended".to_owned()))
            }
        }
    }
}

impl Drop for StoreHandle {
    /// Waits for the connections to close, which folds the write-ahead log into the one file.
    fn drop(&mut self) {
        self.senders = None;
        self.replies.close();
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

/// A connection that is made again after any failure.
struct Reconnecting<'a> {
    database: &'a Database,
    file: Option<&'a LiveFile>,
    connection: Option<Connection>,
    timeout: Duration,
}

impl<'a> Reconnecting<'a> {
    fn new(
        database: &'a Database,
        file: Option<&'a LiveFile>,
        connection: Option<Connection>,
    ) -> Self {
        Self {
            database,
            file,
            connection,
            timeout: TIMEOUT,
        }
    }

    async fn run<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.check_file().await?;
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.database.connect().await?,
        };
        let timeout = self.timeout;
        let result = tokio::time::timeout(timeout, work(&mut connection)).await;
        self.timeout = if result.is_ok() {
            TIMEOUT
        } else {
            timeout.saturating_mul(2)
        };
        self.connection = Some(connection);
        self.check_file().await?;
        let done = result.unwrap_or(Err(Error::Silent(timeout)));
        if done.is_err() {
            self.connection = None;
        }
        done
    }

    async fn check_file(&mut self) -> Result<(), Error> {
        let Some(file) = self.file.filter(|file| file.is_replaced()) else {
            return Ok(());
        };
        // The connection still has the file that was moved, which is whole once it has the log.
        if let Some(connection) = &mut self.connection
            && file.is_moved()
        {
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
    mut writer: Reconnecting<'_>,
    mut session: Session,
    mut checkpoints: UnboundedReceiver<Checkpoint>,
    replies: &UnboundedSender<Reply>,
) {
    while let Some(checkpoint) = checkpoints.recv().await {
        if let Some(reply) = commit(&mut writer, &mut session, &checkpoint, replies).await {
            _ = replies.send(reply);
        }
    }
    writer.close().await;
}

/// Tries a checkpoint until it has a final reply, and reports each failure on the way. Gives `None`
/// if nobody is listening any more.
async fn commit(
    writer: &mut Reconnecting<'_>,
    session: &mut Session,
    checkpoint: &Checkpoint,
    replies: &UnboundedSender<Reply>,
) -> Option<Reply> {
    loop {
        let attempt =
            writer.run(async |connection| Ok(session.attempt(connection, checkpoint).await?));
        match attempt.await {
            Ok(Some(committed)) => return Some(Reply::Committed(session.accept(committed))),
            Ok(None) => return Some(Reply::TakenOver),
            Err(Error::Replaced(cause)) => return Some(Reply::Broken(cause)),
            Err(cause) => replies.send(Reply::Failed(cause.to_string())).ok()?,
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

async fn answer_all(
    mut reader: Reconnecting<'_>,
    mut questions: UnboundedReceiver<(u64, Question)>,
    replies: &UnboundedSender<Reply>,
) {
    while let Some((id, question)) = questions.recv().await {
        if matches!(question, Question::Backup { .. }) {
            reader.timeout = BACKUP_TIMEOUT;
        }
        // A connection that broke while it lay idle is no reason to go without an answer.
        let is_reused = reader.connection.is_some();
        let mut answer = ask(&mut reader, &question).await;
        if answer.is_err() && is_reused {
            answer = ask(&mut reader, &question).await;
        }
        _ = replies.send(Reply::Answer(id, answer.map_err(|cause| cause.to_string())));
    }
    reader.close().await;
}

async fn ask(reader: &mut Reconnecting<'_>, question: &Question) -> Result<Answer, Error> {
    let database = reader.database;
    reader
        .run(async |connection| questions::answer(connection, database, question.clone()).await)
        .await
}
