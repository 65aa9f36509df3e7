//! Where the database is, and how to connect to it. All that is particular to SQLite is here and
//! in `backup`.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};

use crate::Error;

pub(crate) type Connection = sqlx::SqliteConnection;

#[derive(Clone, Debug)]
pub struct Database {
    pub(crate) path: PathBuf,
}

impl Database {
    /// `sqlite:<file>` or a bare file name, relative to `folder`.
    pub fn parse(url: &str, folder: &Path) -> Result<Self, Error> {
        let path = url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:")).unwrap_or(url);
        if path.is_empty() || path.contains("://") || path.contains('?') || path == ":memory:" {
            // The rest of a URL may hold a password.
            let shown = url.split_once("://").map_or(url.to_owned(), |it| format!("{}://…", it.0));
            return Err(Error::Unsupported(shown));
        }
        Ok(Self { path: folder.join(path) })
    }

    /// Held for as long as the file returned is open, and freed by the system after a crash.
    pub(crate) fn lock(&self) -> Result<File, Error> {
        fs::create_dir_all(self.folder())?;
        let file = File::create(self.path.with_added_extension("lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(self.path.clone())),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new("."))
    }

    pub(crate) async fn connect(&self, creates: bool) -> sqlx::Result<Connection> {
        SqliteConnectOptions::new()
            .filename(&self.path)
            .create_if_missing(creates)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(Duration::from_secs(1))
            .disable_statement_logging()
            .connect()
            .await
    }
}

pub(crate) fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
