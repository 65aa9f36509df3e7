//! The store as the core sees it.

use super::checkpoint::{BlockRow, Checkpoint};
use super::question::{Answer, Question};
use super::receipt::{PeerNews, Receipt};
use super::variable::Entry;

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
    pub peer_news: PeerNews,
}

/// What the store has to say.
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
