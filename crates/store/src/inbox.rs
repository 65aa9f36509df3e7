//! The inbox: changes that wait for a player whose profile the sender did not hold.
//!
//! A server that cannot apply an entry parks it. It then skips that entry, but others still try it.

use crate::contract::{
    Checkpoint, InboxEntry, NewInboxEntry, PlayerRef, PostOutcome, StuckInboxEntry,
};
use sqlx::any::AnyRow;
use sqlx::{Row, query};
use uuid::Uuid;

use crate::database::Connection;
use crate::profiles;
use crate::rows::{fetch, readable};

use crate::run::Run;

/// Bounds the work that one receipt brings to a tick.
const ENTRIES_PER_CHECKPOINT: i64 = 200;

/// The recipient of an entry for a name that nobody has joined with yet.
fn recipient_by_name(name: &str) -> String {
    format!("name:{}", name.to_lowercase())
}

/// What a run adds to the column `parked_by` of an entry that it parks.
fn parking_mark(run: &Run) -> String {
    format!("[{}]", run.id())
}

/// Adds an entry. Gives the player that it went to, or what became of it if there is none.
pub(crate) async fn insert(
    tx: &mut Connection,
    post: &NewInboxEntry,
    id: String,
) -> sqlx::Result<Result<Uuid, PostOutcome>> {
    let (recipient, posted) = match (profiles::find(tx, &post.to).await?, &post.to) {
        (Some((uuid, _)), _) => (uuid.to_string(), Ok(uuid)),
        (None, PlayerRef::Uuid(uuid)) if post.waits => {
            (uuid.to_string(), Err(PostOutcome::Waiting))
        }
        (None, PlayerRef::Name(name)) if post.waits => {
            (recipient_by_name(name), Err(PostOutcome::Waiting))
        }
        (None, _) => return Ok(Err(PostOutcome::Unknown)),
    };
    let insert =
        query("INSERT INTO inbox (id, recipient, body, parked_by) VALUES ($1, $2, $3, '')");
    insert
        .bind(id)
        .bind(recipient)
        .bind(&post.body)
        .execute(tx)
        .await?;
    Ok(posted)
}

/// What waited for a name now belongs to the player who joined with it, and what this server has
/// parked for them is tried again.
pub(crate) async fn readdress(
    tx: &mut Connection,
    run: &Run,
    uuid: Uuid,
    name: &str,
) -> sqlx::Result<()> {
    let update = query(
        "UPDATE inbox SET recipient = $1, parked_by = replace(parked_by, $3, '')
         WHERE recipient IN ($1, $2)",
    );
    let update = update
        .bind(uuid.to_string())
        .bind(recipient_by_name(name))
        .bind(parking_mark(run));
    update.execute(tx).await.map(drop)
}

/// Deletes the entries that the checkpoint applied, and parks those that it could not.
pub(crate) async fn settle(
    tx: &mut Connection,
    run: &Run,
    checkpoint: &Checkpoint,
) -> sqlx::Result<()> {
    for id in &checkpoint.applied {
        query("DELETE FROM inbox WHERE id = $1")
            .bind(id)
            .execute(&mut *tx)
            .await?;
    }
    for id in &checkpoint.parked {
        let park = query("UPDATE inbox SET parked_by = parked_by || $1 WHERE id = $2");
        park.bind(parking_mark(run))
            .bind(id)
            .execute(&mut *tx)
            .await?;
    }
    if checkpoint.retries_parked {
        let retry =
            query("UPDATE inbox SET parked_by = replace(parked_by, $1, '') WHERE parked_by <> ''");
        retry.bind(parking_mark(run)).execute(tx).await?;
    }
    Ok(())
}

/// Deletes an entry. Gives false if it has gone, or another server may be applying it.
pub(crate) async fn cancel(tx: &mut Connection, run: &Run, id: &str) -> sqlx::Result<bool> {
    let delete = query(
        "DELETE FROM inbox WHERE id = $1
         AND NOT EXISTS (SELECT 1 FROM player WHERE uuid = recipient AND server <> $2)",
    );
    let deleted = delete.bind(id).bind(&run.server).execute(tx).await?;
    Ok(deleted.rows_affected() == 1)
}

/// The entries that are parked, or whose recipient has never joined.
pub(crate) async fn stuck(
    connection: &mut Connection,
    limit: u32,
) -> sqlx::Result<Vec<StuckInboxEntry>> {
    let rows = query(
        "SELECT id, recipient, coalesce(name, ''), body
         FROM inbox LEFT JOIN player ON uuid = recipient
         WHERE parked_by <> '' OR coalesce(name, '') = '' ORDER BY id LIMIT $1",
    );
    let rows = fetch(connection, rows.bind(i64::from(limit))).await?;
    let entry = |(id, recipient, name, body): (_, String, String, _)| {
        let is_parked = !name.is_empty();
        let to = if is_parked {
            name
        } else {
            recipient.trim_start_matches("name:").to_owned()
        };
        StuckInboxEntry {
            id,
            to,
            body,
            is_parked,
        }
    };
    Ok(readable("inbox", &rows).map(entry).collect())
}

/// The entries for players whom this server or no server holds.
pub(crate) async fn waiting(tx: &mut Connection, run: &Run) -> sqlx::Result<Vec<InboxEntry>> {
    let rows = query(
        "SELECT id, recipient, body FROM inbox
         WHERE replace(parked_by, $1, '') = parked_by AND EXISTS (
             SELECT 1 FROM player
             WHERE uuid = recipient AND name <> '' AND (server IS NULL OR server = $2))
         ORDER BY id LIMIT $3",
    );
    let rows = rows
        .bind(parking_mark(run))
        .bind(&run.server)
        .bind(ENTRIES_PER_CHECKPOINT);
    let rows = fetch(tx, rows).await?;
    Ok(rows.iter().filter_map(read_entry).collect())
}

fn read_entry(row: &AnyRow) -> Option<InboxEntry> {
    let id = row.try_get(0).ok()?;
    let recipient: &str = row.try_get(1).ok()?;
    // An entry whose body is no text is parked like any other that cannot be read.
    let body = row.try_get(2).unwrap_or_default();
    Some(InboxEntry {
        id,
        to: recipient.parse().ok()?,
        body,
    })
}
