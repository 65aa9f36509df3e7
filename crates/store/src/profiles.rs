//! Player rows: who has which name, and which server holds them.

use rungstone_core::clock::Timestamp;
use rungstone_core::player::{Entry, Value};
use rungstone_core::saving::{Claim, StoredProfile, Who};
use sqlx::{query, query_as, query_scalar};
use uuid::Uuid;

use crate::checkpoint::Session;
use crate::database::Connection;

pub(crate) fn parse_uuid(text: &str) -> sqlx::Result<Uuid> {
    text.parse().map_err(|error| sqlx::Error::Decode(Box::new(error)))
}

pub(crate) async fn variables(
    connection: &mut Connection,
    holder: &str,
) -> sqlx::Result<Vec<(String, Entry)>> {
    let entry = |(name, number, text, created, updated): (_, Option<i64>, Option<String>, _, _)| {
        let value = number.map_or_else(|| Value::Text(text.unwrap_or_default()), Value::Number);
        (name, Entry { value, created: Timestamp(created), updated: Timestamp(updated) })
    };
    let rows =
        query_as("SELECT name, number, text, created, updated FROM variable WHERE holder = $1");
    Ok(rows.bind(holder).fetch_all(connection).await?.into_iter().map(entry).collect())
}

/// Someone who has joined. After a rename, a name means whoever was last seen with it.
pub(crate) async fn find(tx: &mut Connection, who: &Who) -> sqlx::Result<Option<(Uuid, String)>> {
    let rows = match who {
        Who::Uuid(uuid) => query_as("SELECT uuid, name FROM player WHERE uuid = $1 AND name <> ''")
            .bind(uuid.to_string()),
        Who::Name(name) => {
            query_as("SELECT uuid, name FROM player WHERE lower_name = $1 ORDER BY seen DESC")
                .bind(name)
        }
    };
    let row: Option<(String, String)> = rows.fetch_optional(tx).await?;
    row.map(|(uuid, name)| Ok((parse_uuid(&uuid)?, name))).transpose()
}

pub(crate) async fn peek(tx: &mut Connection, who: &Who) -> sqlx::Result<Option<StoredProfile>> {
    let Some((uuid, name)) = find(tx, who).await? else { return Ok(None) };
    Ok(Some(StoredProfile { uuid, name, variables: variables(tx, &uuid.to_string()).await? }))
}

/// Another player's spelling of the name, if the claim must be the only one to have it.
pub(crate) async fn namesake(tx: &mut Connection, claim: &Claim) -> sqlx::Result<Option<String>> {
    let Some(name) = &claim.sole_name else { return Ok(None) };
    let known = find(tx, &Who::from(name.as_str())).await?;
    Ok(known.filter(|(uuid, _)| *uuid != claim.uuid).map(|(_, name)| name))
}

/// `None` while another server holds the player.
pub(crate) async fn claim(
    tx: &mut Connection,
    session: &Session,
    uuid: Uuid,
    now: Timestamp,
) -> sqlx::Result<Option<StoredProfile>> {
    let name = query_scalar(
        "INSERT INTO player (uuid, name, lower_name, joined, seen, server)
         VALUES ($1, '', '', $2, $2, $3) ON CONFLICT (uuid) DO UPDATE SET server = $3
         WHERE player.server IS NULL OR player.server = $3 RETURNING name",
    );
    let name = name.bind(uuid.to_string()).bind(now.0).bind(&session.server);
    let Some(name) = name.fetch_optional(&mut *tx).await? else { return Ok(None) };
    Ok(Some(StoredProfile { uuid, name, variables: variables(tx, &uuid.to_string()).await? }))
}

pub(crate) async fn visit(
    tx: &mut Connection,
    uuid: Uuid,
    name: &str,
    at: Timestamp,
) -> sqlx::Result<()> {
    let visit = query("UPDATE player SET name = $1, lower_name = $2, seen = $3 WHERE uuid = $4");
    visit
        .bind(name)
        .bind(name.to_lowercase())
        .bind(at.0)
        .bind(uuid.to_string())
        .execute(tx)
        .await
        .map(drop)
}

/// A first login that was refused leaves no row behind.
pub(crate) async fn release(
    tx: &mut Connection,
    session: &Session,
    uuid: Uuid,
) -> sqlx::Result<()> {
    for statement in [
        "DELETE FROM player WHERE uuid = $1 AND server = $2 AND name = ''",
        "UPDATE player SET server = NULL WHERE uuid = $1 AND server = $2",
    ] {
        query(statement).bind(uuid.to_string()).bind(&session.server).execute(&mut *tx).await?;
    }
    Ok(())
}
