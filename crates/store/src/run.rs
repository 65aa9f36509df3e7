//! One run of one server, from its start until it stops or is taken over.

use crate::contract::Owner;
use rungstone_model::time::Timestamp;

/// Says who is writing a checkpoint, and which checkpoint it is.
pub(crate) struct Run {
    pub(crate) server: String,
    /// Rises with each start and each takeover, so that an earlier run can write no more.
    pub(crate) epoch: i64,
    /// The number of the last checkpoint that is known to be committed.
    pub(crate) sequence: i64,
    /// The latest time of any checkpoint, so that row ids rise even if the clock is set back.
    pub(crate) latest_time: Timestamp,
}

impl Run {
    pub(crate) fn id(&self) -> String {
        run_id(&self.server, self.epoch)
    }

    /// What the column `holder` says for the variables of `owner`.
    pub(crate) fn holder(&self, owner: Owner) -> String {
        match owner {
            Owner::Player(uuid) => uuid.to_string(),
            Owner::Server => format!("server:{}", self.server),
        }
    }

    /// An id for a row of the checkpoint being written. Ids sort in the order of writing.
    pub(crate) fn row_id(&self, index: usize) -> String {
        let time = self.latest_time.0;
        let sequence = self.sequence + 1;
        format!("{time:014}{sequence:012}{index:07}-{}", self.server)
    }
}

/// How the database names a run.
pub(crate) fn run_id(server: &str, epoch: i64) -> String {
    format!("{server}:{epoch}")
}
