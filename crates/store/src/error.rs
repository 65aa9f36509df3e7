//! What can go wrong with a database, worded for its owner.

use std::path::PathBuf;
use std::time::Duration;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("`{0}` is not a database; write sqlite:<file> or postgres://<user>@<host>/<database>")]
    Unsupported(String),
    #[error("the PostgreSQL URL cannot be read; in a password, write `/#?%` as %2F%23%3F%25")]
    BadUrl,
    #[error("{} is in use by a server", .0.display())]
    InUse(PathBuf),
    #[error("the server `{0}` is running on this database, or was not stopped cleanly; stop it")]
    Running(String),
    #[error("{} does not exist, or is empty", .0.display())]
    Missing(PathBuf),
    #[error("{} already exists, and is left as it is", .0.display())]
    Exists(PathBuf),
    #[error("a transfer goes from a SQLite file to a postgres:// URL")]
    Direction,
    #[error("a server has already used that database, so it is left as it is; make a new one")]
    NotEmpty,
    #[error(
        "it is empty or missing, but it has backups. To go back to the newest, run \
         `rungstone restore {}`. To start anew, move the backups out of that folder",
        .0.display()
    )]
    Emptied(PathBuf),
    #[error("{} is not a backup of a Rungstone database, or is damaged", .0.display())]
    NotABackup(PathBuf),
    #[error(
        "its encoding is {0}, which cannot hold every letter. Make one with `createdb --encoding \
         UTF8 --template template0`; `rungstone backup` and `rungstone transfer` move the data"
    )]
    Encoding(String),
    #[error("{0}")]
    Replaced(String),
    #[error("the database did not answer within {} seconds", .0.as_secs())]
    Silent(Duration),
    #[error("the database cannot be brought up to date: {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
