//! The store without its thread, for a simulation that decides when each attempt is made and
//! whether its answer arrives.

use std::io;
use std::path::PathBuf;

use crate::contract::{Answer, Checkpoint, Question, Stored};
use tokio::runtime::Runtime;

use crate::database::{self, Connection, Database};
use crate::error::Error;
use crate::questions;
use crate::session::{CommittedCheckpoint, Session};

/// A database in memory that any number of servers share.
pub struct SteppedStore {
    connection: Connection,
    runtime: Runtime,
}

impl SteppedStore {
    pub fn new() -> Result<Self, Error> {
        let runtime = database::runtime()?;
        Ok(Self {
            connection: runtime.block_on(database::in_memory())?,
            runtime,
        })
    }

    pub fn begin(&mut self, server_id: &str) -> Result<(Session, Stored), Error> {
        let is_alone = false;
        let begin = Session::begin(&mut self.connection, server_id, is_alone);
        Ok(self.runtime.block_on(begin)?)
    }

    /// `None` if the server has been taken over.
    pub fn attempt(
        &mut self,
        session: &mut Session,
        checkpoint: &Checkpoint,
    ) -> Result<Option<CommittedCheckpoint>, Error> {
        let attempt = session.attempt(&mut self.connection, checkpoint);
        Ok(self.runtime.block_on(attempt)?)
    }

    /// Edits the database as an owner might by hand, and says how many rows that changed.
    pub fn edit(&mut self, statement: &str) -> Result<u64, Error> {
        let edit = sqlx::raw_sql(sqlx::AssertSqlSafe(statement)).execute(&mut self.connection);
        Ok(self.runtime.block_on(edit)?.rows_affected())
    }

    /// A backup is refused, since a database in memory has no folder to keep one in.
    pub fn answer(&mut self, question: Question) -> Result<Answer, Error> {
        if matches!(question, Question::Backup { .. }) {
            return Err(Error::Io(io::ErrorKind::Unsupported.into()));
        }
        let nowhere = Database::file(PathBuf::new());
        self.runtime
            .block_on(questions::answer(&mut self.connection, &nowhere, question))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_is_refused() {
        let backup = Question::Backup {
            series: "daily",
            stamp: "today".to_owned(),
            keep: 1,
        };
        let answer = SteppedStore::new().unwrap().answer(backup);
        assert!(
            matches!(answer, Err(Error::Io(cause)) if cause.kind() == io::ErrorKind::Unsupported)
        );
    }
}
