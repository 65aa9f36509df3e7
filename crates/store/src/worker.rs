//! The store's thread, and the queues to and from it.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use rungstone_core::saving::{Checkpoint, Opened, Owner, Question, Reply, Store};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::checkpoint::Session;
use crate::database::{Connection, Database, runtime};
use crate::{Error, profiles, questions};

const RETRY_AFTER: Duration = Duration::from_millis(250);

/// Opens the database as the server `server_id`, creating or migrating it as needed.
pub fn open(database: &Database, server_id: &str) -> Result<Opened, Error> {
    let (lock, runtime) = (database.lock()?, runtime()?);
    let (session, network, server, blocks) = runtime.block_on(async {
        let mut connection = database.connect(true).await?;
        sqlx::migrate!("../../migrations").run(&mut connection).await?;
        let session = Session::begin(&mut connection, server_id).await?;
        let network = profiles::variables(&mut connection, &session.holder(Owner::Network)).await?;
        let server = profiles::variables(&mut connection, &session.holder(Owner::Server)).await?;
        let blocks = session.blocks(&mut connection).await?;
        Ok::<_, Error>((session, network, server, blocks))
    })?;

    let (checkpoints, to_commit) = unbounded_channel();
    let (questions, to_answer) = unbounded_channel();
    let (reply, replies) = unbounded_channel();
    let database = database.clone();
    let thread = thread::Builder::new().name("store".to_owned()).spawn(move || {
        runtime.block_on(async {
            tokio::join!(
                commit_all(&database, session, to_commit, &reply),
                answer_all(&database, to_answer, &reply)
            )
        });
        drop(lock);
    })?;
    let store =
        Box::new(Queues { senders: Some((checkpoints, questions)), replies, thread: Some(thread) });
    Ok(Opened { store, server_id: server_id.to_owned(), network, server, blocks })
}

struct Queues {
    senders: Option<(UnboundedSender<Checkpoint>, UnboundedSender<(u64, Question)>)>,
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
        self.replies.try_recv().ok()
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
    connection: Option<Connection>,
}

impl Link<'_> {
    async fn run<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.database.connect(false).await?,
        };
        let result = work(&mut connection).await;
        self.connection = Some(connection);
        if result.is_err() {
            self.close().await;
        }
        result
    }

    async fn close(&mut self) {
        if let Some(connection) = self.connection.take() {
            _ = sqlx::Connection::close(connection).await;
        }
    }
}

async fn commit_all(
    database: &Database,
    mut session: Session,
    mut checkpoints: UnboundedReceiver<Checkpoint>,
    reply: &UnboundedSender<Reply>,
) {
    let mut link = Link { database, connection: None };
    while let Some(checkpoint) = checkpoints.recv().await {
        loop {
            match link.run(async |it| Ok(session.commit(it, &checkpoint).await?)).await {
                Ok(outcome) => break drop(reply.send(outcome)),
                Err(cause) if reply.send(Reply::Failed(cause.to_string())).is_err() => break,
                Err(_) => tokio::time::sleep(RETRY_AFTER).await,
            }
        }
    }
    link.close().await;
}

async fn answer_all(
    database: &Database,
    mut questions: UnboundedReceiver<(u64, Question)>,
    reply: &UnboundedSender<Reply>,
) {
    let mut link = Link { database, connection: None };
    while let Some((id, question)) = questions.recv().await {
        let answer = link.run(async |it| questions::answer(it, database, question).await).await;
        _ = reply.send(Reply::Answer(id, answer.map_err(|cause| cause.to_string())));
    }
    link.close().await;
}
