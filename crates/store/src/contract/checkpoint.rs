//! What a server sends to be saved.

use rungstone_model::minecraft::BlockPos;
use rungstone_model::time::Timestamp;
use uuid::Uuid;

use super::variable::{Entry, Value};

/// Another server, as its row stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peer {
    pub id: String,
    pub epoch: i64,
    pub sequence: i64,
}

/// Everything that changed up to the end of one tick. The store applies the fields in this order.
#[derive(Clone, Debug, Default)]
pub struct Checkpoint {
    pub at: Timestamp,
    /// Servers to fence off, whose players are then free, unless their rows have moved on.
    pub takeovers: Vec<Peer>,
    /// Every player variable whose name starts with one of these is deleted. Nothing reads the old
    /// rows from then on, though they may take many checkpoints to go.
    pub wipes: Vec<String>,
    /// Every number of one of these names is deleted, in the same way.
    pub purges: Vec<String>,
    /// Each player who joined, with the name that they have now.
    pub visits: Vec<(Uuid, String)>,
    /// At most one for each variable.
    pub writes: Vec<Write>,
    /// At most one for each block.
    pub blocks: Vec<BlockRow>,
    pub audit: Vec<AuditRow>,
    /// Whether to add a piece of the audit trail to the sums by day.
    pub sums_audit: bool,
    /// A piece of what is older is deleted.
    pub forget_audit_before: Option<Timestamp>,
    /// Whether to delete a piece of what earlier wipes have left.
    pub continues_wipes: bool,
    /// Inbox rows whose effects are among the writes.
    pub applied: Vec<String>,
    /// Inbox rows that cannot be applied as this server is configured. They wait for a reload, a
    /// restart or their player's next join.
    pub parked: Vec<String>,
    /// The files have changed, so every parked row is tried again.
    pub retries_parked: bool,
    /// Inbox rows to delete unapplied.
    pub cancellations: Vec<String>,
    pub posts: Vec<NewInboxEntry>,
    pub releases: Vec<Uuid>,
    pub claims: Vec<Claim>,
    pub peeks: Vec<PlayerRef>,
    pub shared: Vec<SharedWrite>,
    pub has_peers: bool,
    /// If no profile is held after it, the server counts as stopped.
    pub is_stopping: bool,
}

#[derive(Clone, Debug)]
pub struct SharedWrite {
    pub name: String,
    /// As this server has it. Without a `sum` it replaces what is stored, and `None` deletes.
    pub entry: Option<Entry>,
    pub sum: Option<Sum>,
}

/// A change to a number that other servers may be changing too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    /// What it is added to if nothing is stored.
    pub start: i64,
    pub added: i64,
}

impl Sum {
    /// `own` is the entry of the server that made the change.
    pub fn onto(self, stored: Option<Entry>, own: Option<Entry>) -> Option<Entry> {
        let own = own?;
        let (base, created, updated) = match stored {
            Some(Entry {
                value: Value::Number(base),
                created,
                updated,
            }) => (
                base,
                created,
                if self.added == 0 {
                    updated
                } else {
                    own.updated
                },
            ),
            _ => (self.start, own.created, own.updated),
        };
        Some(Entry {
            value: base.saturating_add(self.added).into(),
            created,
            updated,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Write {
    pub owner: Owner,
    pub name: String,
    /// `None` deletes the variable.
    pub entry: Option<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Player(Uuid),
    Server,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlockRow {
    /// The base world that it changes.
    pub world: String,
    pub position: BlockPos,
    /// `None` deletes the row: the block is the base world's again.
    pub state: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AuditRow {
    pub at: Timestamp,
    pub player: Uuid,
    /// `money`, `keys`, `unlock`, `crate`, `item`, or `command`, whose player is its author.
    pub kind: String,
    /// Which currency, skin, material or command.
    pub subject: String,
    pub change: i64,
    pub reason: String,
}

/// A player as someone typed them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerRef {
    /// In lower case.
    Name(String),
    Uuid(Uuid),
}

impl From<&str> for PlayerRef {
    fn from(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::Name(text.to_lowercase()), Self::Uuid)
    }
}

/// A row for someone's inbox.
#[derive(Clone, Debug)]
pub struct NewInboxEntry {
    pub to: PlayerRef,
    pub body: String,
    /// If nobody of that name has joined, keep it for the first who does.
    pub waits: bool,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub uuid: Uuid,
    /// Refuse the claim if another player has this name in any letter case.
    pub sole_name: Option<String>,
}

/// The kind of the audit rows for money. Their subject is the currency's id.
pub const MONEY: &str = "money";
/// A currency's id follows this in the name of a balance.
pub const BALANCES: &str = "economy.";
/// The reason of the audit rows for balances that were wiped.
pub const WIPE: &str = "wipe";

impl Checkpoint {
    /// The store audits each balance that it wipes. It has yet to hear of this checkpoint's own
    /// movements, so each of those is cancelled by a row of its own.
    pub fn add_wipe(&mut self, prefix: &str) {
        let is_wiped = |row: &&AuditRow| {
            row.kind == MONEY && format!("{BALANCES}{}", row.subject).starts_with(prefix)
        };
        let cancel = |row: &AuditRow| AuditRow {
            change: row.change.saturating_neg(),
            reason: WIPE.to_owned(),
            ..row.clone()
        };
        let cancelling: Vec<_> = self.audit.iter().filter(is_wiped).map(cancel).collect();
        self.audit.extend(cancelling);
        self.wipes.push(prefix.to_owned());
    }
}
