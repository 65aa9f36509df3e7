//! What comes back when a checkpoint has been committed.

use uuid::Uuid;

use super::checkpoint::Peer;
use super::variable::Entry;

#[derive(Debug, Default)]
pub struct Receipt {
    /// Profiles that this server holds from now on: claimed for a login, or to apply letters.
    pub profiles: Vec<StoredProfile>,
    /// Refused claims, each with the name as its owner spells it.
    pub name_taken: Vec<(Uuid, String)>,
    /// Claims that must be made again, since another server holds the profile.
    pub held_elsewhere: Vec<Uuid>,
    /// One for each of the checkpoint's posts.
    pub posted: Vec<PostOutcome>,
    /// For each of the checkpoint's cancellations, whether it came in time.
    pub cancelled: Vec<bool>,
    /// There is more to delete, which the next checkpoint should go on with.
    pub has_chores: bool,
    /// The inbox rows of held players, oldest first.
    pub inbox: Vec<InboxEntry>,
    /// One for each of the checkpoint's peeks.
    pub peeks: Vec<Option<StoredProfile>>,
    pub peer_news: PeerNews,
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
pub enum PostOutcome {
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
pub struct InboxEntry {
    pub id: String,
    pub to: Uuid,
    pub body: String,
}

/// News of the other servers on the database.
#[derive(Debug, Default)]
pub struct PeerNews {
    pub peers: Vec<Peer>,
    /// One running server is the leader, and stays so until it stops or is taken over.
    pub is_leader: bool,
    /// The shared variables that any server has written since the last news. `None` is deleted.
    pub shared: Vec<(String, Option<Entry>)>,
}
