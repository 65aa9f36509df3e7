//! One checkpoint, one transaction.

use std::collections::HashSet;

use rungstone_core::minecraft::BlockPos;
use rungstone_core::player::Value;
use rungstone_core::saving::{BlockRow, Checkpoint, Owner, Receipt, Reply, Write};
use sqlx::{Connection as _, query, query_as};
use uuid::Uuid;

use crate::database::Connection;
use crate::{inbox, profiles};

/// One run of one server.
#[derive(Clone)]
pub(crate) struct Session {
    pub(crate) server: String,
    pub(crate) epoch: i64,
    /// Of the last checkpoint that is known to have landed.
    sequence: i64,
    /// The profiles that the core has been handed. After a lost acknowledgement the database may
    /// name more.
    held: HashSet<Uuid>,
}

impl Session {
    pub(crate) async fn begin(connection: &mut Connection, server: &str) -> sqlx::Result<Self> {
        let mut tx = connection.begin().await?;
        let (epoch, sequence) = query_as(
            "INSERT INTO server (id, epoch, sequence) VALUES ($1, 1, 0)
             ON CONFLICT (id) DO UPDATE SET epoch = server.epoch + 1 RETURNING epoch, sequence",
        )
        .bind(server)
        .fetch_one(&mut *tx)
        .await?;
        // The lock on the file shows that no other server is running, whatever its id was.
        query("UPDATE player SET server = NULL WHERE server IS NOT NULL").execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(Self { server: server.to_owned(), epoch, sequence, held: HashSet::new() })
    }

    pub(crate) fn holder(&self, owner: Owner) -> String {
        match owner {
            Owner::Player(uuid) => uuid.to_string(),
            Owner::Network => "network".to_owned(),
            Owner::Server => format!("server:{}", self.server),
        }
    }

    /// Unique, the same on a retry, and in the order of writing.
    pub(crate) fn row_id(&self, index: usize) -> String {
        format!("{:015}-{index:07}-{}", self.sequence + 1, self.server)
    }

    pub(crate) async fn blocks(&self, connection: &mut Connection) -> sqlx::Result<Vec<BlockRow>> {
        let rows = query_as("SELECT world, x, y, z, state FROM block WHERE server = $1");
        let row =
            |(world, x, y, z, state)| BlockRow { world, position: BlockPos::new(x, y, z), state };
        Ok(rows.bind(&self.server).fetch_all(connection).await?.into_iter().map(row).collect())
    }

    /// Safe to repeat after a failure at any point, including one after the commit.
    pub(crate) async fn commit(
        &mut self,
        connection: &mut Connection,
        checkpoint: &Checkpoint,
    ) -> sqlx::Result<Reply> {
        let mut tx = connection.begin().await?;
        let Some(is_new) = self.advance(&mut tx).await? else { return Ok(Reply::TakenOver) };
        if is_new {
            self.write(&mut tx, checkpoint).await?;
        }
        let mut receipt = Receipt::default();
        for (index, post) in checkpoint.posts.iter().enumerate() {
            let id = is_new.then(|| self.row_id(index));
            receipt.posted.push(inbox::post(&mut tx, post, id).await?);
        }
        let mut held = self.held.clone();
        for &uuid in &checkpoint.releases {
            profiles::release(&mut tx, self, uuid).await?;
            held.remove(&uuid);
        }
        self.fetch(&mut tx, checkpoint, &mut held, &mut receipt).await?;
        tx.commit().await?;
        (self.sequence, self.held) = (self.sequence + 1, held);
        Ok(Reply::Committed(receipt))
    }

    /// False if an earlier attempt at this checkpoint landed, and `None` after a takeover.
    async fn advance(&self, tx: &mut Connection) -> sqlx::Result<Option<bool>> {
        for (from, is_new) in [(self.sequence, true), (self.sequence + 1, false)] {
            let moved = query(
                "UPDATE server SET sequence = $1 WHERE id = $2 AND epoch = $3 AND sequence = $4",
            );
            let moved =
                moved.bind(self.sequence + 1).bind(&self.server).bind(self.epoch).bind(from);
            if moved.execute(&mut *tx).await?.rows_affected() == 1 {
                return Ok(Some(is_new));
            }
        }
        Ok(None)
    }

    async fn write(&self, tx: &mut Connection, checkpoint: &Checkpoint) -> sqlx::Result<()> {
        for prefix in &checkpoint.wipes {
            let wipe = query(
                "DELETE FROM variable
                 WHERE substr(name, 1, length($1)) = $1 AND holder IN (SELECT uuid FROM player)",
            );
            wipe.bind(prefix).execute(&mut *tx).await?;
        }
        for name in &checkpoint.purges {
            let purge = query("DELETE FROM variable WHERE name = $1 AND number IS NOT NULL");
            purge.bind(name).execute(&mut *tx).await?;
        }
        for (uuid, name) in &checkpoint.visits {
            profiles::visit(tx, *uuid, name, checkpoint.at).await?;
            inbox::address(tx, *uuid, name).await?;
        }
        for write in &checkpoint.writes {
            self.write_variable(tx, write).await?;
        }
        for block in &checkpoint.blocks {
            self.write_block(tx, block).await?;
        }
        for (index, row) in checkpoint.audit.iter().enumerate() {
            query(
                "INSERT INTO audit (id, at, player, kind, subject, change, reason)
                   VALUES ($1, $2, $3, $4, $5, $6, $7)",
            )
            .bind(self.row_id(index))
            .bind(row.at.0)
            .bind(row.player.to_string())
            .bind(&row.kind)
            .bind(&row.subject)
            .bind(row.change)
            .bind(&row.reason)
            .execute(&mut *tx)
            .await?;
        }
        if let Some(horizon) = checkpoint.forget_audit_before {
            query("DELETE FROM audit WHERE at < $1").bind(horizon.0).execute(&mut *tx).await?;
        }
        inbox::settle(tx, self, &checkpoint.applied, &checkpoint.parked).await
    }

    async fn write_variable(&self, tx: &mut Connection, write: &Write) -> sqlx::Result<()> {
        let (holder, name) = (self.holder(write.owner), &write.name);
        let statement = match &write.entry {
            None => query("DELETE FROM variable WHERE holder = $1 AND name = $2")
                .bind(holder)
                .bind(name),
            Some(entry) => {
                let (number, text) = match &entry.value {
                    Value::Number(number) => (Some(number), None),
                    Value::Text(text) => (None, Some(text)),
                };
                let upsert = query(
                    "INSERT INTO variable (holder, name, number, text, created, updated)
                     VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (holder, name)
                     DO UPDATE SET number = $3, text = $4, created = $5, updated = $6",
                );
                let upsert = upsert.bind(holder).bind(name).bind(number).bind(text);
                upsert.bind(entry.created.0).bind(entry.updated.0)
            }
        };
        statement.execute(tx).await.map(drop)
    }

    async fn write_block(&self, tx: &mut Connection, block: &BlockRow) -> sqlx::Result<()> {
        let statement = query(match block.state {
            None => {
                "DELETE FROM block
                 WHERE server = $1 AND world = $2 AND x = $3 AND y = $4 AND z = $5"
            }
            Some(_) => {
                "INSERT INTO block (server, world, x, y, z, state) VALUES ($1, $2, $3, $4, $5, $6)
                 ON CONFLICT (server, world, x, y, z) DO UPDATE SET state = $6"
            }
        });
        let BlockPos { x, y, z } = block.position;
        let statement = statement.bind(&self.server).bind(&block.world).bind(x).bind(y).bind(z);
        block.state.iter().fold(statement, |it, state| it.bind(state)).execute(tx).await.map(drop)
    }

    /// Claims the profiles that logins and letters need, and reads what was asked for.
    async fn fetch(
        &self,
        tx: &mut Connection,
        checkpoint: &Checkpoint,
        held: &mut HashSet<Uuid>,
        receipt: &mut Receipt,
    ) -> sqlx::Result<()> {
        let mut wanted = Vec::new();
        for claim in &checkpoint.claims {
            match profiles::namesake(tx, claim).await? {
                Some(name) => receipt.name_taken.push((claim.uuid, name)),
                None => wanted.push(claim.uuid),
            }
        }
        let letters = inbox::waiting(tx, self).await?;
        for uuid in wanted.into_iter().chain(letters.iter().map(|letter| letter.to)) {
            if !held.contains(&uuid)
                && let Some(profile) = profiles::claim(tx, self, uuid, checkpoint.at).await?
            {
                receipt.profiles.push(profile);
                held.insert(uuid);
            }
        }
        receipt.letters = letters.into_iter().filter(|letter| held.contains(&letter.to)).collect();
        for who in &checkpoint.peeks {
            receipt.peeks.push(profiles::peek(tx, who).await?);
        }
        Ok(())
    }
}
