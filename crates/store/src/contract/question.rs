//! Slow reads, which are answered apart from the checkpoints.

use uuid::Uuid;

use super::checkpoint::AuditRow;
use super::ranking::{Board, RankedPlayer};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Rows {
        board: Board,
        skip: u32,
        limit: u32,
    },
    /// How many rows there are, counting no further than `limit`.
    Size {
        board: Board,
        limit: u32,
    },
    /// From 1.
    Position {
        board: Board,
        player: Uuid,
    },
    /// Newest first.
    History {
        player: Uuid,
        kinds: Vec<&'static str>,
        limit: u32,
    },
    /// Oldest first.
    StuckInboxEntries {
        limit: u32,
    },
    /// A copy called `<series>-<stamp>`. Only the newest `keep` of the series stay.
    Backup {
        series: &'static str,
        stamp: String,
        keep: usize,
    },
}

#[derive(Debug)]
pub enum Answer {
    Rows(Vec<RankedPlayer>),
    Number(Option<i64>),
    History(Vec<AuditRow>),
    StuckInboxEntries(Vec<StuckInboxEntry>),
    /// Where the copy is.
    Backup(String),
}

/// An inbox row that no server can apply just now.
#[derive(Debug)]
pub struct StuckInboxEntry {
    pub id: String,
    /// A name, or a UUID if there is none.
    pub to: String,
    pub body: String,
    /// Otherwise it waits for a first join.
    pub is_parked: bool,
}
