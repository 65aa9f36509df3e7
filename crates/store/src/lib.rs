//! Rungstone's database, on a thread of its own: one connection commits checkpoints, and another
//! answers questions, so that neither waits for the other and the tick waits for nothing.

mod backup;
mod database;
mod inbox;
mod profiles;
mod questions;
mod rankings;
mod rows;
mod servers;
mod session;
mod shared;
mod stepped;
mod transfer;
mod worker;
mod writes;

use std::path::PathBuf;
use std::time::Duration;

pub use self::backup::backup;
pub use self::database::Database;
pub use self::session::{Landed, Session};
pub use self::stepped::Stepped;
pub use self::transfer::transfer;
pub use self::worker::open;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("`{0}` is not a database; write sqlite:<file> or postgres://<user>@<host>/<database>")]
    Unsupported(String),
    #[error("the PostgreSQL URL cannot be read; in a password, write `/#?%` as %2F%23%3F%25")]
    BadUrl,
    #[error("{} is in use by a server", .0.display())]
    InUse(PathBuf),
    #[error("{} does not exist", .0.display())]
    Missing(PathBuf),
    #[error("{} already exists, and is left as it is", .0.display())]
    Exists(PathBuf),
    #[error("a transfer goes from a SQLite file to a postgres:// URL")]
    Direction,
    #[error("a server has already used that database, so it is left as it is; make a new one")]
    NotEmpty,
    #[error("the database did not answer within {} seconds", .0.as_secs())]
    Silent(Duration),
    #[error("the database cannot be brought up to date: {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

#[cfg(test)]
mod tests;
