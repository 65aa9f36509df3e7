//! Changes on their way to a player whom the sender did not hold.

use rungstone_core::saving::{Letter, Post, Posted, Who};
use sqlx::{query, query_as};
use uuid::Uuid;

use crate::database::Connection;
use crate::profiles::{self, parse_uuid};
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
    post: &Post,
    id: String,
) -> sqlx::Result<Result<Uuid, Posted>> {
    let (recipient, posted) = match (profiles::find(tx, &post.to).await?, &post.to) {
        (Some((uuid, _)), _) => (uuid.to_string(), Ok(uuid)),
        (None, Who::Uuid(uuid)) if post.waits => (uuid.to_string(), Err(Posted::Waiting)),
        (None, Who::Name(name)) if post.waits => (by_name(name), Err(Posted::Waiting)),
        (None, _) => return Ok(Err(Posted::Unknown)),
    };
    let insert =
        query("INSERT INTO inbox (id, recipient, body, parked_by) VALUES ($1, $2, $3, '')");
    insert.bind(id).bind(recipient).bind(&post.body).execute(tx).await?;
    Ok(posted)
}

/// What waited for a name now belongs to the player who joined with it.
pub(crate) async fn address(tx: &mut Connection, uuid: Uuid, name: &str) -> sqlx::Result<()> {
    let update = query("UPDATE inbox SET recipient = $1 WHERE recipient = $2");
    update.bind(uuid.to_string()).bind(by_name(name)).execute(tx).await.map(drop)
}

pub(crate) async fn settle(
    tx: &mut Connection,
    session: &Session,
    applied: &[String],
    parked: &[String],
) -> sqlx::Result<()> {
    for id in applied {
        query("DELETE FROM inbox WHERE id = $1").bind(id).execute(&mut *tx).await?;
    }
    for id in parked {
        let park = query("UPDATE inbox SET parked_by = parked_by || $1 WHERE id = $2");
        park.bind(mark_of(session)).bind(id).execute(&mut *tx).await?;
    }
    Ok(())
}

/// The rows of players whom this server or no server holds.
pub(crate) async fn waiting(tx: &mut Connection, session: &Session) -> sqlx::Result<Vec<Letter>> {
    let rows = query_as(
        "SELECT id, recipient, body FROM inbox
         WHERE replace(parked_by, $1, '') = parked_by AND EXISTS (
             SELECT 1 FROM player
             WHERE uuid = recipient AND name <> '' AND (server IS NULL OR server = $2))
         ORDER BY id LIMIT $3",
    );
    let rows = rows.bind(mark_of(session)).bind(&session.server).bind(LETTERS_PER_CHECKPOINT);
    let letter = |(id, to, body): (_, String, _)| Ok(Letter { id, to: parse_uuid(&to)?, body });
    rows.fetch_all(tx).await?.into_iter().map(letter).collect()
}
