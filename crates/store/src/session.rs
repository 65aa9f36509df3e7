//! Committing a server's checkpoints, each as one transaction.

use std::collections::{BTreeSet, HashSet};

use crate::contract::{Checkpoint, Owner, PostOutcome, Receipt, Stored};
use rungstone_model::time::Timestamp;
use sqlx::Connection as _;
use uuid::Uuid;

use crate::database::Connection;
use crate::run::Run;
use crate::servers::Attempt;
use crate::{filtered, inbox, profiles, servers, shared, sums, wipes, writes};

/// What the store remembers about a running server from one checkpoint to the next.
pub struct Session {
    pub(crate) run: Run,
    /// The revision of the shared variables that the core has been handed.
    revision: i64,
    /// The profiles that the core has been handed.
    held: HashSet<Uuid>,
    last_write: WriteOutcome,
}

/// What came of the last attempt that wrote. It is kept because that attempt may have been
/// committed without our hearing so, and its retry then writes nothing.
#[derive(Default)]
struct WriteOutcome {
    /// The player whom each new inbox entry went to, or what became of it if there is none.
    recipients: Vec<Result<Uuid, PostOutcome>>,
    /// Whether each cancellation was in time.
    cancelled: Vec<bool>,
    /// Whether a wipe, a ranking's copy or the audit trail needs another checkpoint.
    has_chores: bool,
}

/// A committed checkpoint that the session has yet to [`Session::accept`].
pub struct CommittedCheckpoint {
    receipt: Receipt,
    held: HashSet<Uuid>,
    revision: i64,
}

impl Session {
    /// Starts a new run of `server`, and reads what it needs at its start. `is_alone` says that no
    /// other server can be running.
    pub(crate) async fn begin(
        connection: &mut Connection,
        server: &str,
        is_alone: bool,
    ) -> sqlx::Result<(Self, Stored)> {
        let mut tx = connection.begin().await?;
        if is_alone {
            servers::end_all(&mut tx).await?;
        }
        let (epoch, sequence) = servers::start(&mut tx, server).await?;
        let run = Run {
            server: server.to_owned(),
            epoch,
            sequence,
            latest_time: Timestamp(0),
        };

        let variables = profiles::server_variables(&mut tx, &run.holder(Owner::Server)).await?;
        let blocks = writes::stored_blocks(&mut tx, server).await?;
        let (peer_news, revision) = shared::read_network(&mut tx, &run, 0).await?;
        tx.commit().await?;

        let session = Self {
            run,
            revision,
            held: HashSet::new(),
            last_write: WriteOutcome::default(),
        };
        let stored = Stored {
            server_id: server.to_owned(),
            variables,
            blocks,
            peer_news,
        };
        Ok((session, stored))
    }

    /// Tries to commit a checkpoint, and gives `None` if the server has been taken over. It is safe
    /// to repeat after a failure at any point, including one after the commit.
    pub(crate) async fn attempt(
        &mut self,
        connection: &mut Connection,
        checkpoint: &Checkpoint,
    ) -> sqlx::Result<Option<CommittedCheckpoint>> {
        self.run.latest_time = self.run.latest_time.max(checkpoint.at);
        let mut tx = connection.begin().await?;
        let is_new = match servers::advance(&mut tx, &self.run).await? {
            Attempt::New => true,
            Attempt::AlreadyCommitted => false,
            Attempt::TakenOver => {
                tx.rollback().await?;
                return Ok(None);
            }
        };

        let mut held = self.held.clone();
        for uuid in &checkpoint.releases {
            held.remove(uuid);
        }
        let releases = if is_new {
            self.write(&mut tx, checkpoint).await?;
            checkpoint.releases.clone()
        } else {
            // The core never heard what the earlier attempt claimed.
            let mut claimed = profiles::held_by(&mut tx, &self.run.server).await?;
            claimed.retain(|uuid| !held.contains(uuid));
            claimed
        };
        for uuid in releases {
            profiles::release(&mut tx, &self.run, uuid).await?;
        }

        let mut receipt = self.fetch(&mut tx, checkpoint, &mut held).await?;
        if checkpoint.is_stopping && held.is_empty() {
            servers::stop(&mut tx, &self.run.server).await?;
        }

        if is_new {
            shared::write(&mut tx, &checkpoint.shared).await?;
        }
        let (peer_news, revision) = shared::read_network(&mut tx, &self.run, self.revision).await?;
        receipt.peer_news = peer_news;
        tx.commit().await?;
        Ok(Some(CommittedCheckpoint {
            receipt,
            held,
            revision,
        }))
    }

    /// Moves on to the next checkpoint.
    pub fn accept(&mut self, committed: CommittedCheckpoint) -> Receipt {
        self.run.sequence += 1;
        self.held = committed.held;
        self.revision = committed.revision;
        committed.receipt
    }

    /// Does the part of a checkpoint that must happen only once.
    async fn write(&mut self, tx: &mut Connection, checkpoint: &Checkpoint) -> sqlx::Result<()> {
        let run = &self.run;
        let outcome = &mut self.last_write;

        for peer in &checkpoint.takeovers {
            servers::take_over(tx, peer).await?;
        }
        outcome.has_chores = wipes::advance(tx, run, checkpoint).await?;
        writes::apply(tx, run, checkpoint).await?;
        outcome.has_chores |= filtered::advance(tx, checkpoint).await?;
        if checkpoint.sums_audit || checkpoint.forget_audit_before.is_some() {
            outcome.has_chores |= sums::advance(tx, checkpoint.at).await?;
        }
        if let Some(horizon) = checkpoint.forget_audit_before {
            outcome.has_chores |= writes::forget_audit(tx, horizon).await?;
        }

        outcome.cancelled.clear();
        for id in &checkpoint.cancellations {
            let is_cancelled = inbox::cancel(tx, run, id).await?;
            outcome.cancelled.push(is_cancelled);
        }
        outcome.recipients.clear();
        for (index, entry) in checkpoint.posts.iter().enumerate() {
            let recipient = inbox::insert(tx, entry, run.row_id(index)).await?;
            outcome.recipients.push(recipient);
        }
        Ok(())
    }

    /// Claims the profiles that logins and inbox entries need, and reads what was asked for.
    async fn fetch(
        &self,
        tx: &mut Connection,
        checkpoint: &Checkpoint,
        held: &mut HashSet<Uuid>,
    ) -> sqlx::Result<Receipt> {
        let mut receipt = Receipt {
            cancelled: self.last_write.cancelled.clone(),
            has_chores: self.last_write.has_chores,
            ..Receipt::default()
        };
        let mut entries = inbox::waiting(tx, &self.run).await?;

        // Every server claims in the same order, so that no two wait for each other.
        let mut wanted: BTreeSet<_> = entries.iter().map(|entry| entry.to).collect();
        if checkpoint.has_peers {
            // Otherwise a stream of entries would keep a player from the server they are joining.
            for uuid in &checkpoint.releases {
                wanted.remove(uuid);
            }
        }
        for claim in &checkpoint.claims {
            if let Some(name) = profiles::conflicting_name(tx, claim).await? {
                receipt.name_taken.push((claim.uuid, name));
            } else {
                wanted.insert(claim.uuid);
            }
        }

        for uuid in wanted {
            if held.contains(&uuid) {
                continue;
            }
            match profiles::claim(tx, &self.run, uuid, checkpoint.at).await? {
                Some(profile) => receipt.profiles.push(profile),
                None => receipt.held_elsewhere.push(uuid),
            }
        }
        held.extend(receipt.profiles.iter().map(|profile| profile.uuid));

        if !receipt.profiles.is_empty() {
            // What was read before a claim may have been applied by another server since.
            entries = inbox::waiting(tx, &self.run).await?;
        }
        entries.retain(|entry| held.contains(&entry.to));
        receipt.inbox = entries;

        for recipient in &self.last_write.recipients {
            receipt.posted.push(match recipient {
                Ok(uuid) if held.contains(uuid) => PostOutcome::Here,
                Ok(_) => PostOutcome::Forwarded,
                Err(outcome) => *outcome,
            });
        }
        for who in &checkpoint.peeks {
            receipt.peeks.push(profiles::peek(tx, who).await?);
        }
        Ok(receipt)
    }
}
