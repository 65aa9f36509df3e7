//! One run of one server, and its checkpoints: one transaction each.

use std::collections::{BTreeSet, HashSet};

use crate::contract::{Checkpoint, Owner, PostOutcome, Receipt, Stored};
use rungstone_model::time::Timestamp;
use sqlx::Connection as _;
use uuid::Uuid;

use crate::database::Connection;
use crate::{inbox, profiles, servers, shared, wipes, writes};

pub struct Session {
    pub(crate) server: String,
    pub(crate) epoch: i64,
    /// Of the last checkpoint that is known to have landed.
    pub(crate) sequence: i64,
    /// Of the shared variables that the core has been handed.
    pub(crate) revision: i64,
    /// The latest time of any checkpoint, so that ids rise even if the clock is set back.
    at: Timestamp,
    /// The profiles that the core has been handed.
    held: HashSet<Uuid>,
    /// Where each post went in the last attempt that wrote, which is the one that may have landed.
    posted: Vec<Result<Uuid, PostOutcome>>,
    /// Of that attempt too.
    cancelled: Vec<bool>,
    has_chores: bool,
}

/// A committed checkpoint that the session has yet to [`Session::accept`].
pub struct Landed {
    receipt: Receipt,
    held: HashSet<Uuid>,
    revision: i64,
}

impl Session {
    /// `is_alone` says that no other server can be running.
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
        let mut session = Self {
            server: server.to_owned(),
            epoch,
            sequence,
            revision: 0,
            at: Timestamp(0),
            held: HashSet::new(),
            posted: Vec::new(),
            cancelled: Vec::new(),
            has_chores: false,
        };
        let variables = profiles::variables(&mut tx, &session.holder(Owner::Server)).await?;
        let blocks = writes::stored_blocks(&mut tx, server).await?;
        let (peer_news, revision) = shared::look_around(&mut tx, &session).await?;
        tx.commit().await?;
        session.revision = revision;
        Ok((
            session,
            Stored {
                server_id: server.to_owned(),
                variables,
                blocks,
                peer_news,
            },
        ))
    }

    pub(crate) fn holder(&self, owner: Owner) -> String {
        match owner {
            Owner::Player(uuid) => uuid.to_string(),
            Owner::Server => format!("server:{}", self.server),
        }
    }

    /// Unique, and in the order of writing.
    pub(crate) fn row_id(&self, index: usize) -> String {
        format!(
            "{:014}{:012}{index:07}-{}",
            self.at.0,
            self.sequence + 1,
            self.server
        )
    }

    /// Safe to repeat after a failure at any point, including one after the commit. `None` if the
    /// server has been taken over.
    pub(crate) async fn attempt(
        &mut self,
        connection: &mut Connection,
        checkpoint: &Checkpoint,
    ) -> sqlx::Result<Option<Landed>> {
        self.at = self.at.max(checkpoint.at);
        let mut tx = connection.begin().await?;
        let Some(is_new) = servers::advance(&mut tx, self).await? else {
            return tx.rollback().await.map(|()| None);
        };
        let mut held = self.held.clone();
        checkpoint
            .releases
            .iter()
            .for_each(|uuid| _ = held.remove(uuid));
        let releases = if is_new {
            self.write(&mut tx, checkpoint).await?;
            checkpoint.releases.clone()
        } else {
            // The core never heard what the earlier attempt claimed.
            let claimed = profiles::held_by(&mut tx, &self.server).await?.into_iter();
            claimed.filter(|uuid| !held.contains(uuid)).collect()
        };
        for uuid in releases {
            profiles::release(&mut tx, self, uuid).await?;
        }
        let mut receipt = self.fetch(&mut tx, checkpoint, &mut held).await?;
        if checkpoint.is_stopping && held.is_empty() {
            servers::stop(&mut tx, &self.server).await?;
        }
        shared::write(&mut tx, if is_new { &checkpoint.shared } else { &[] }).await?;
        let revision;
        (receipt.peer_news, revision) = shared::look_around(&mut tx, self).await?;
        tx.commit().await?;
        Ok(Some(Landed {
            receipt,
            held,
            revision,
        }))
    }

    /// Moves on to the next checkpoint.
    pub fn accept(&mut self, landed: Landed) -> Receipt {
        (self.sequence, self.held, self.revision) =
            (self.sequence + 1, landed.held, landed.revision);
        landed.receipt
    }

    async fn write(&mut self, tx: &mut Connection, checkpoint: &Checkpoint) -> sqlx::Result<()> {
        for peer in &checkpoint.takeovers {
            servers::take_over(tx, peer).await?;
        }
        self.has_chores = wipes::advance(tx, self, checkpoint).await?;
        writes::apply(tx, self, checkpoint).await?;
        if let Some(horizon) = checkpoint.forget_audit_before {
            self.has_chores |= writes::forget_audit(tx, horizon).await?;
        }
        self.cancelled.clear();
        for id in &checkpoint.cancellations {
            let is_cancelled = inbox::cancel(tx, self, id).await?;
            self.cancelled.push(is_cancelled);
        }
        self.posted.clear();
        for (index, post) in checkpoint.posts.iter().enumerate() {
            let posted = inbox::post(tx, post, self.row_id(index)).await?;
            self.posted.push(posted);
        }
        Ok(())
    }

    /// Claims the profiles that logins and letters need, and reads what was asked for.
    async fn fetch(
        &self,
        tx: &mut Connection,
        checkpoint: &Checkpoint,
        held: &mut HashSet<Uuid>,
    ) -> sqlx::Result<Receipt> {
        let (cancelled, has_chores) = (self.cancelled.clone(), self.has_chores);
        let mut receipt = Receipt {
            cancelled,
            has_chores,
            ..Receipt::default()
        };
        let mut letters = inbox::waiting(tx, self).await?;
        // In one order on every server, so that no two wait for each other.
        let mut wanted: BTreeSet<_> = letters.iter().map(|letter| letter.to).collect();
        if checkpoint.has_peers {
            // Or a stream of letters would keep a player from the server that they are joining.
            checkpoint
                .releases
                .iter()
                .for_each(|uuid| _ = wanted.remove(uuid));
        }
        for claim in &checkpoint.claims {
            match profiles::namesake(tx, claim).await? {
                Some(name) => receipt.name_taken.push((claim.uuid, name)),
                None => _ = wanted.insert(claim.uuid),
            }
        }
        for uuid in wanted {
            if !held.contains(&uuid) {
                match profiles::claim(tx, self, uuid, checkpoint.at).await? {
                    Some(profile) => receipt.profiles.push(profile),
                    None => receipt.held_elsewhere.push(uuid),
                }
            }
        }
        held.extend(receipt.profiles.iter().map(|profile| profile.uuid));
        if !receipt.profiles.is_empty() {
            // What was read before a claim may have been applied by another server since.
            letters = inbox::waiting(tx, self).await?;
        }
        receipt.inbox = letters
            .into_iter()
            .filter(|letter| held.contains(&letter.to))
            .collect();
        let outcome = |to: Uuid| {
            if held.contains(&to) {
                PostOutcome::Here
            } else {
                PostOutcome::Forwarded
            }
        };
        receipt.posted = self
            .posted
            .iter()
            .map(|it| it.map_or_else(|not| not, outcome))
            .collect();
        for who in &checkpoint.peeks {
            receipt.peeks.push(profiles::peek(tx, who).await?);
        }
        Ok(receipt)
    }
}
