//! Rungstone's database, on a thread of its own: one connection commits checkpoints, and another
//! answers questions, so that neither waits for the other and the tick waits for nothing.

mod backup;
mod checkpoint;
mod database;
mod inbox;
mod profiles;
mod questions;
mod rankings;
mod worker;

use std::path::PathBuf;

pub use self::backup::backup;
pub use self::database::Database;
pub use self::worker::open;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("`{0}` is not a database that this version can open; write sqlite:<file>")]
    Unsupported(String),
    #[error("{} is in use by another server", .0.display())]
    InUse(PathBuf),
    #[error("{} does not exist", .0.display())]
    Missing(PathBuf),
    #[error("{} already exists, and is left as it is", .0.display())]
    Exists(PathBuf),
    #[error("the database cannot be brought up to date; is it from a newer version? {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

#[cfg(test)]
mod tests;
