//! What the core and a store say to each other.

use bevy_ecs::world::World;
use uuid::Uuid;

use crate::clock::Timestamp;
use crate::minecraft::BlockPos;
use crate::player::{Entry, Player, Value};

/// A database behind a queue. No method may wait for it.
pub trait Store: Send + Sync + 'static {
    /// Commits `checkpoint` as one transaction, retrying it unchanged until it lands. The next is
    /// not submitted before this one's [`Reply::Committed`].
    fn submit(&mut self, checkpoint: Checkpoint);

    /// Answered by a [`Reply::Answer`] with the same `id`, without holding up checkpoints.
    fn ask(&mut self, id: u64, query: Question);

    fn poll(&mut self) -> Option<Reply>;
}

/// What was in the store for this server when it was opened.
pub struct Stored {
    pub server_id: String,
    pub variables: Vec<(String, Entry)>,
    pub blocks: Vec<BlockRow>,
    pub neighbourhood: Neighbourhood,
}

/// News of the other servers on the database.
#[derive(Debug, Default)]
pub struct Neighbourhood {
    pub peers: Vec<Peer>,
    /// One running server is the steward, and stays so until it stops or is taken over.
    pub is_steward: bool,
    /// The shared variables that any server has written since the last news. `None` is deleted.
    pub shared: Vec<(String, Option<Entry>)>,
}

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
    pub posts: Vec<Post>,
    pub releases: Vec<Uuid>,
    pub claims: Vec<Claim>,
    pub peeks: Vec<Who>,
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
pub enum Who {
    /// In lower case.
    Name(String),
    Uuid(Uuid),
}

impl From<&str> for Who {
    fn from(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::Name(text.to_lowercase()), Self::Uuid)
    }
}

impl Who {
    pub fn is(&self, world: &World, player: Player) -> bool {
        match self {
            Self::Name(name) => player.name(world).eq_ignore_ascii_case(name),
            Self::Uuid(uuid) => player.uuid(world) == *uuid,
        }
    }
}

/// A row for someone's inbox.
#[derive(Clone, Debug)]
pub struct Post {
    pub to: Who,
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

pub enum Reply {
    Committed(Receipt),
    /// An attempt at the checkpoint failed, and another will follow.
    Failed(String),
    /// This server's epoch was raised. It must write nothing more.
    TakenOver,
    /// Nothing more can be stored, for this reason.
    Broken(String),
    Answer(u64, Result<Answer, String>),
}

#[derive(Debug, Default)]
pub struct Receipt {
    /// Profiles that this server holds from now on: claimed for a login, or to apply letters.
    pub profiles: Vec<StoredProfile>,
    /// Refused claims, each with the name as its owner spells it.
    pub name_taken: Vec<(Uuid, String)>,
    /// Claims that must be made again, since another server holds the profile.
    pub held_elsewhere: Vec<Uuid>,
    /// One for each of the checkpoint's posts.
    pub posted: Vec<Posted>,
    /// For each of the checkpoint's cancellations, whether it came in time.
    pub cancelled: Vec<bool>,
    /// There is more to delete, which the next checkpoint should go on with.
    pub has_chores: bool,
    /// The inbox rows of held players, oldest first.
    pub letters: Vec<Letter>,
    /// One for each of the checkpoint's peeks.
    pub peeks: Vec<Option<StoredProfile>>,
    pub neighbourhood: Neighbourhood,
}

#[derive(Clone, Debug)]
pub struct StoredProfile {
    pub uuid: Uuid,
    /// Empty until their first join.
    pub name: String,
    pub variables: Vec<(String, Entry)>,
    /// The names of the variables whose rows cannot be read.
    pub damaged: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posted {
    /// This server holds the player, and will open it.
    Here,
    /// Stored, for whichever server holds the player.
    Forwarded,
    /// Kept for a first join.
    Waiting,
    /// Not stored, since there is no such player.
    Unknown,
}

#[derive(Debug)]
pub struct Letter {
    pub id: String,
    pub to: Uuid,
    pub body: String,
}

/// An inbox row that no server can apply just now.
#[derive(Debug)]
pub struct StuckLetter {
    pub id: String,
    /// A name, or a UUID if there is none.
    pub to: String,
    pub body: String,
    /// Otherwise it waits for a first join.
    pub is_parked: bool,
}

/// The player variable of someone who is kept off every ranking, whatever their groups are.
pub const UNRANKED: &str = "core.unranked";
/// The player variable of someone who is ranked, although they are in a hidden group.
pub const RANKED_ANYWAY: &str = "core.ranked-anyway";
/// The player variable of someone who is banned, unless the time in [`BAN_ENDS`] has passed.
pub const BAN_REASON: &str = "moderation.ban.reason";
/// Absent for a ban without end.
pub const BAN_ENDS: &str = "moderation.ban.ends";

/// Whom a ranking leaves out, besides the [`UNRANKED`]. It reaches those who are offline too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Exclusions {
    pub now: Timestamp,
    pub has_bans: bool,
    /// Whoever has one of these player variables is in a hidden group.
    pub memberships: Vec<String>,
    /// The same, until the time that the variable holds.
    pub timed_memberships: Vec<String>,
}

/// The player variable that holds the skin with which they last joined.
pub const TEXTURES: &str = "core.textures";

/// A ranking of every player who has a variable, online or not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub variable: String,
    pub order: Order,
    pub filter: Option<Filter>,
    /// Leaves out whoever has 0 or less.
    pub is_positive_only: bool,
    /// [`crate::rankings::ask_store`] fills these in.
    pub exclusions: Exclusions,
}

impl Board {
    pub fn highest(variable: impl Into<String>) -> Self {
        let order = Order {
            by: Measure::Value,
            is_descending: true,
        };
        Self {
            variable: variable.into(),
            order,
            filter: None,
            is_positive_only: false,
            exclusions: Exclusions::default(),
        }
    }
}

/// A tie goes to whoever changed their value first, and then to whoever first joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    pub by: Measure,
    pub is_descending: bool,
}

impl Order {
    pub const ALL: [(&str, Self); 6] = [
        (
            "highest-value",
            Self {
                by: Measure::Value,
                is_descending: true,
            },
        ),
        (
            "lowest-value",
            Self {
                by: Measure::Value,
                is_descending: false,
            },
        ),
        (
            "oldest-created",
            Self {
                by: Measure::Created,
                is_descending: false,
            },
        ),
        (
            "newest-created",
            Self {
                by: Measure::Created,
                is_descending: true,
            },
        ),
        (
            "oldest-updated",
            Self {
                by: Measure::Updated,
                is_descending: false,
            },
        ),
        (
            "newest-updated",
            Self {
                by: Measure::Updated,
                is_descending: true,
            },
        ),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    Value,
    Created,
    Updated,
}

/// Only players who also have this variable, and if there is an `equals`, that value in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Filter {
    pub variable: String,
    pub equals: Option<i64>,
}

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
    StuckLetters {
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
    Rows(Vec<Ranked>),
    Number(Option<i64>),
    History(Vec<AuditRow>),
    StuckLetters(Vec<StuckLetter>),
    /// Where the copy is.
    Backup(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub uuid: Uuid,
    pub name: String,
    /// See [`TEXTURES`].
    pub textures: Option<String>,
    pub value: i64,
    pub created: Timestamp,
    pub updated: Timestamp,
}
