//! A test that [`on_both`] names runs on SQLite and on a real PostgreSQL.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::contract::*;
use crate::contract::{Entry, Value};
use rungstone_model::time::Timestamp;
use sqlx::{AssertSqlSafe, query_scalar, raw_sql};
use uuid::Uuid;

use crate::Database;
use crate::database::Connection;
use crate::session::Session;

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::tests::{Fixture, new_postgres};

            #[tokio::test]
            async fn sqlite() {
                super::$test(Fixture::new("a.db").await).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$test(Fixture::new(&new_postgres().await).await).await;
            }
        }
    )*};
}

mod bulk;
mod checkpoints;
mod copies;
mod network;
mod rankings;
mod reports;

const ALEX: Uuid = Uuid::from_u128(1);

/// It stops when this process ends, which closes its input.
static POSTGRES: LazyLock<(Child, String)> = LazyLock::new(|| {
    let mut script = Command::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../scripts/postgres"
    ));
    let mut child = script
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let url = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    (child, url)
});

/// The URL of an empty database.
async fn new_postgres() -> String {
    static MADE: AtomicU32 = AtomicU32::new(0);
    let url = &POSTGRES.1;
    let number = MADE.fetch_add(1, Ordering::Relaxed);
    let mut connection = Database::parse(url, ".".as_ref())
        .unwrap()
        .connect()
        .await
        .unwrap();
    let create = AssertSqlSafe(format!("CREATE DATABASE postgres{number}"));
    raw_sql(create).execute(&mut connection).await.unwrap();
    format!("{url}{number}")
}

/// One server's side of a database.
struct Fixture {
    database: Database,
    connection: Connection,
    session: Session,
    folder: Option<tempfile::TempDir>,
}

impl Fixture {
    /// A database in which Alex has joined the server `main` and left.
    async fn new(url: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Self::open(Database::parse(url, folder.path()).unwrap(), "main").await;
        store.folder = Some(folder);
        store.commit(&claiming(ALEX)).await;
        let visits = vec![(ALEX, "Alex".to_owned())];
        store
            .commit(&Checkpoint {
                visits,
                releases: vec![ALEX],
                ..Default::default()
            })
            .await;
        store
    }

    async fn open(database: Database, server: &str) -> Self {
        let mut connection = database.prepare().await.unwrap();
        let (session, _) = Session::begin(&mut connection, server, false)
            .await
            .unwrap();
        Self {
            database,
            connection,
            session,
            folder: None,
        }
    }

    async fn neighbour(&self, server: &str) -> Self {
        Self::open(self.database.clone(), server).await
    }

    /// `None` if the server has been taken over.
    async fn try_commit(&mut self, checkpoint: &Checkpoint) -> Option<Receipt> {
        let landed = self
            .session
            .attempt(&mut self.connection, checkpoint)
            .await
            .unwrap();
        landed.map(|landed| self.session.accept(landed))
    }

    async fn commit(&mut self, checkpoint: &Checkpoint) -> Receipt {
        self.try_commit(checkpoint).await.unwrap()
    }

    async fn heartbeat(&mut self) -> Receipt {
        self.commit(&Checkpoint::default()).await
    }

    async fn rows(&mut self, table: &str) -> i64 {
        let count = AssertSqlSafe(format!("SELECT count(*) FROM {table}"));
        query_scalar(count)
            .fetch_one(&mut self.connection)
            .await
            .unwrap()
    }
}

fn claim(uuid: Uuid, sole_name: Option<&str>) -> Claim {
    Claim {
        uuid,
        sole_name: sole_name.map(str::to_owned),
    }
}

fn claiming(uuid: Uuid) -> Checkpoint {
    Checkpoint {
        claims: vec![claim(uuid, None)],
        ..Default::default()
    }
}

fn entry(value: impl Into<Value>) -> Entry {
    Entry {
        value: value.into(),
        created: Timestamp(1),
        updated: Timestamp(2),
    }
}

fn write(name: &str, value: impl Into<Value>) -> Write {
    Write {
        owner: Owner::Player(ALEX),
        name: name.to_owned(),
        entry: Some(entry(value)),
    }
}

fn adding(added: i64) -> Checkpoint {
    let name = "total".to_owned();
    let sum = Some(Sum { start: 100, added });
    let shared = vec![SharedWrite {
        name,
        entry: Some(entry(0)),
        sum,
    }];
    Checkpoint {
        shared,
        ..Default::default()
    }
}

fn audit_row() -> AuditRow {
    let kind = String::new();
    let subject = String::new();
    let reason = String::new();
    AuditRow {
        at: Timestamp(1),
        player: ALEX,
        kind,
        subject,
        change: 1,
        reason,
    }
}

fn post(to: &str, waits: bool) -> Checkpoint {
    let posts = vec![NewInboxEntry {
        to: to.into(),
        body: "hello".to_owned(),
        waits,
    }];
    Checkpoint {
        posts,
        ..Default::default()
    }
}
