//! Changes on their way to a player whom the sender did not hold.

use crate::contract::{
    Checkpoint, InboxEntry, NewInboxEntry, PlayerRef, PostOutcome, StuckInboxEntry,
};
use sqlx::any::AnyRow;
use sqlx::{Row, query};
use uuid::Uuid;

use crate::database::Connection;
use crate::profiles;
use crate::rows::{fetch, readable};
use crate::servers::run_of;
use crate::session::Session;

/// Bounds the work that one receipt brings to a tick.
const LETTERS_PER_CHECKPOINT: i64 = 200;

fn by_name(name: &str) -> String {
    format!("name:{}", name.to_lowercase())
}

fn mark_of(session: &Session) -> String {
    format!("[{}]", run_of(&session.server, session.epoch))
}

/// Gives the player that it went to, or what became of it if there is no such player.
pub(crate) async fn post(
    tx: &mut Connection,
    post: &NewInboxEntry,
    id: String,
) -> sqlx::Result<Result<Uuid, PostOutcome>> {
    let (recipient, posted) = match (profiles::find(tx, &post.to).await?, &post.to) {
        (Some((uuid, _)), _) => (uuid.to_string(), Ok(uuid)),
        (None, PlayerRef::Uuid(uuid)) if post.waits => {
            (uuid.to_string(), Err(PostOutcome::Waiting))
        }
        (None, PlayerRef::Name(name)) if post.waits => (by_name(name), Err(PostOutcome::Waiting)),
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
pub(crate) async fn address(
    tx: &mut Connection,
    session: &Session,
    uuid: Uuid,
    name: &str,
) -> sqlx::Result<()> {
    let update = query(
        "UPDATE inbox SET recipient = $1, parked_by = replace(parked_by, $3, '')
         WHERE recipient IN ($1, $2)",
    );
    let update = update
        .bind(uuid.to_string())
        .bind(by_name(name))
        .bind(mark_of(session));
    update.execute(tx).await.map(drop)
}

pub(crate) async fn settle(
    tx: &mut Connection,
    session: &Session,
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
        park.bind(mark_of(session))
            .bind(id)
            .execute(&mut *tx)
            .await?;
    }
    if checkpoint.retries_parked {
        let retry =
            query("UPDATE inbox SET parked_by = replace(parked_by, $1, '') WHERE parked_by <> ''");
        retry.bind(mark_of(session)).execute(tx).await?;
    }
    Ok(())
}

/// False if the row has gone, or another server may be applying it.
pub(crate) async fn cancel(tx: &mut Connection, session: &Session, id: &str) -> sqlx::Result<bool> {
    let delete = query(
        "DELETE FROM inbox WHERE id = $1
         AND NOT EXISTS (SELECT 1 FROM player WHERE uuid = recipient AND server <> $2)",
    );
    Ok(delete
        .bind(id)
        .bind(&session.server)
        .execute(tx)
        .await?
        .rows_affected()
        == 1)
}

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
    let letter = |(id, recipient, name, body): (_, String, String, _)| {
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
    Ok(readable("inbox", &rows).map(letter).collect())
}

/// The rows of players whom this server or no server holds.
pub(crate) async fn waiting(
    tx: &mut Connection,
    session: &Session,
) -> sqlx::Result<Vec<InboxEntry>> {
    let rows = query(
        "SELECT id, recipient, body FROM inbox
         WHERE replace(parked_by, $1, '') = parked_by AND EXISTS (
             SELECT 1 FROM player
             WHERE uuid = recipient AND name <> '' AND (server IS NULL OR server = $2))
         ORDER BY id LIMIT $3",
    );
    let rows = rows
        .bind(mark_of(session))
        .bind(&session.server)
        .bind(LETTERS_PER_CHECKPOINT);
    let rows = fetch(tx, rows).await?;
    // One whose body is no text is parked like any other that cannot be read.
    let letter = |row: &AnyRow| {
        let (id, to) = (
            row.try_get(0).ok()?,
            row.try_get::<&str, _>(1).ok()?.parse().ok()?,
        );
        Some(InboxEntry {
            id,
            to,
            body: row.try_get(2).unwrap_or_default(),
        })
    };
    Ok(rows.iter().filter_map(letter).collect())
}
