//! Where the database is, and how to connect to it. What differs between SQLite and PostgreSQL is
//! here, in `backup` and in `transfer`.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, query_scalar, raw_sql};

use crate::error::Error;

pub(crate) type Connection = sqlx::AnyConnection;

const CONNECT_WITHIN: Duration = Duration::from_secs(10);

/// A busy commit touches a thousand pages. By default they would neither fit the cache, nor stay in
/// the log for more than one commit.
const SQLITE_SETTINGS: &str = "
    PRAGMA busy_timeout = 1000;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -24000;
    PRAGMA wal_autocheckpoint = 16000";

/// The timeouts free the locks of a server that freezes in a transaction, before the others stall.
const POSTGRES_SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '3s';
    SET tcp_user_timeout = '10s';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// Where a database is. It is not `Debug`, since a URL may hold a password.
#[derive(Clone)]
pub struct Database {
    pub(crate) kind: Kind,
    /// Where the series of backups go.
    pub(crate) backups: PathBuf,
}

#[derive(Clone)]
pub(crate) enum Kind {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Database {
    /// A PostgreSQL URL; or `sqlite:<file>` or a bare file name, relative to `folder`.
    pub fn parse(url: &str, folder: &Path) -> Result<Self, Error> {
        let scheme = url
            .split_once("://")
            .map(|(scheme, _)| scheme.to_lowercase());
        if let Some("postgres" | "postgresql") = scheme.as_deref() {
            url.parse::<PgConnectOptions>().map_err(|_| Error::BadUrl)?;
            let kind = Kind::Postgres(url.to_owned());
            return Ok(Self {
                kind,
                backups: folder.join("backups"),
            });
        }
        let path = url
            .strip_prefix("sqlite://")
            .or(url.strip_prefix("sqlite:"))
            .unwrap_or(url);
        let is_url = path.contains(['?', '@']) && path.contains(':') || path.contains("://");
        if is_url || path.starts_with("postgres:") {
            // The rest may hold a password.
            let scheme = url.split(':').next().unwrap_or("");
            return Err(Error::Unsupported(format!("{scheme}:…")));
        }
        if path.is_empty() || path.contains('?') || path == ":memory:" {
            return Err(Error::Unsupported(url.to_owned()));
        }
        Ok(Self::file(folder.join(path)))
    }

    pub fn file(path: PathBuf) -> Self {
        Self {
            backups: path.with_file_name("backups"),
            kind: Kind::Sqlite(path),
        }
    }

    /// The SQLite file, if it has yet to be made.
    pub fn missing_file(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Sqlite(path) if !path.exists() => Some(path),
            _ => None,
        }
    }

    /// What the names of its backups begin with.
    pub(crate) fn backup_prefix(&self) -> String {
        match &self.kind {
            Kind::Sqlite(path) => format!("{}-", path.file_stem().unwrap_or_default().display()),
            Kind::Postgres(_) => "postgres-".to_owned(),
        }
    }

    /// Fails for a file that is not there, which opening it would create, or is empty.
    pub(crate) fn require_existing(&self) -> Result<(), Error> {
        match &self.kind {
            Kind::Sqlite(path) if !path.try_exists()? || fs::metadata(path)?.len() == 0 => {
                Err(Error::Missing(path.clone()))
            }
            _ => Ok(()),
        }
    }

    /// A file has one server. Its lock is held for as long as what is returned is open, and is
    /// freed by the system after a crash.
    pub(crate) fn lock(&self) -> Result<Option<File>, Error> {
        let Kind::Sqlite(path) = &self.kind else {
            return Ok(None);
        };
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        let file = File::create(path.with_added_extension("lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(path.clone())),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub(crate) async fn connect(&self) -> Result<Connection, Error> {
        self.connect_in("rw", SQLITE_SETTINGS).await
    }

    /// For a file that may be a backup, and must not be given a write-ahead log.
    pub(crate) async fn connect_unchanged(&self) -> Result<Connection, Error> {
        self.connect_in("rw", "").await
    }

    pub(crate) async fn connect_read_only(&self) -> Result<Connection, Error> {
        let settings = "PRAGMA busy_timeout = 1000; PRAGMA query_only = ON";
        self.connect_in("rw", settings).await
    }

    /// Creates the tables or brings them up to date.
    pub(crate) async fn prepare(&self) -> Result<Connection, Error> {
        let mut connection = self.connect_in("rwc", SQLITE_SETTINGS).await?;
        if let Kind::Postgres(_) = self.kind {
            let encoding = query_scalar("SELECT current_setting('server_encoding')");
            let encoding: String = encoding.fetch_one(&mut connection).await?;
            // SQL_ASCII stores any bytes as they come.
            if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
                return Err(Error::Encoding(encoding));
            }
        }
        migrated(connection).await
    }

    async fn connect_in(
        &self,
        file_mode: &str,
        pragmas: &'static str,
    ) -> Result<Connection, Error> {
        match &self.kind {
            Kind::Postgres(url) => connect_to(url, POSTGRES_SETTINGS).await,
            Kind::Sqlite(path) => {
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                connect_to(&format!("sqlite:{path}?mode={file_mode}"), pragmas).await
            }
        }
    }
}

/// A condition for the rows of `table` that `selection` picks, which may have a `LIMIT`.
pub(crate) fn row_address(connection: &Connection, table: &str, selection: &str) -> String {
    match connection.backend_name() {
        "SQLite" => format!("rowid IN (SELECT rowid FROM {table} {selection})"),
        _ => format!("ctid = ANY (ARRAY(SELECT ctid FROM {table} {selection}))"),
    }
}

pub(crate) async fn in_memory() -> Result<Connection, Error> {
    migrated(connect_to("sqlite::memory:", SQLITE_SETTINGS).await?).await
}

async fn connect_to(url: &str, settings: &'static str) -> Result<Connection, Error> {
    sqlx::any::install_default_drivers();
    let options = url
        .parse::<AnyConnectOptions>()?
        .disable_statement_logging();
    let connecting = tokio::time::timeout(CONNECT_WITHIN, options.connect());
    let mut connection = connecting
        .await
        .map_err(|_| Error::Silent(CONNECT_WITHIN))??;
    raw_sql(settings).execute(&mut connection).await?;
    Ok(connection)
}

async fn migrated(mut connection: Connection) -> Result<Connection, Error> {
    sqlx::migrate!("../../migrations")
        .run(&mut connection)
        .await?;
    Ok(connection)
}

pub(crate) fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
}
