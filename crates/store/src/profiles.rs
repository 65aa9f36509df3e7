//! Player rows: who has which name, and which server holds them.

use crate::contract::Entry;
use crate::contract::{Claim, PlayerRef, StoredProfile};
use rungstone_model::time::Timestamp;
use sqlx::{Row, query, query_scalar};
use uuid::Uuid;

use crate::database::Connection;
use crate::rows::{self, Variables, readable, storable};
use crate::run::Run;
use crate::wipes;

pub(crate) const OF_HOLDER: &str = "variable WHERE holder = $1";

pub(crate) async fn server_variables(
    connection: &mut Connection,
    holder: &str,
) -> sqlx::Result<Vec<(String, Entry)>> {
    let entries = Variables::read(connection, OF_HOLDER, holder)
        .await?
        .with_stand_ins("variable");
    Ok(entries
        .into_iter()
        .filter_map(|(name, entry)| Some((name, entry?)))
        .collect())
}

async fn read(tx: &mut Connection, uuid: Uuid, name: String) -> sqlx::Result<StoredProfile> {
    let holder = uuid.to_string();
    wipes::catch_up(tx, &holder).await?;
    let Variables { readable, damaged } = Variables::read(tx, OF_HOLDER, holder.as_str()).await?;
    let mut profile = StoredProfile {
        uuid,
        name,
        variables: Vec::new(),
        damaged,
    };
    for (name, entry) in readable {
        match entry {
            Some(entry) => profile.variables.push((name, entry)),
            None => profile.damaged.push(name),
        }
    }
    Ok(profile)
}

/// Finds a player who has joined. After a rename, a name means whoever was last seen with it.
pub(crate) async fn find(
    tx: &mut Connection,
    who: &PlayerRef,
) -> sqlx::Result<Option<(Uuid, String)>> {
    let rows = match who {
        PlayerRef::Uuid(uuid) => {
            query("SELECT uuid, name FROM player WHERE uuid = $1 AND name <> ''")
                .bind(uuid.to_string())
        }
        PlayerRef::Name(name) => {
            query("SELECT uuid, name FROM player WHERE lower_name = $1 ORDER BY seen DESC")
                .bind(storable(name))
        }
    };
    let rows = rows::fetch(tx, rows).await?;
    let found = readable::<(String, String)>("player", &rows).next();
    Ok(found.and_then(|(uuid, name)| Some((uuid.parse().ok()?, name))))
}

/// Reads a profile without claiming it.
pub(crate) async fn peek(
    tx: &mut Connection,
    who: &PlayerRef,
) -> sqlx::Result<Option<StoredProfile>> {
    let Some((uuid, name)) = find(tx, who).await? else {
        return Ok(None);
    };
    read(tx, uuid, name).await.map(Some)
}

/// Another player's spelling of the name, if the claim must be the only one to have it.
pub(crate) async fn conflicting_name(
    tx: &mut Connection,
    claim: &Claim,
) -> sqlx::Result<Option<String>> {
    let Some(name) = &claim.sole_name else {
        return Ok(None);
    };
    let known = find(tx, &PlayerRef::from(name.as_str())).await?;
    Ok(known
        .filter(|(uuid, _)| *uuid != claim.uuid)
        .map(|(_, name)| name))
}

/// Takes a profile for this server, or gives `None` while another server holds it. Unlike an
/// upsert, this then neither locks nor waits for the row, which that server may be releasing.
pub(crate) async fn claim(
    tx: &mut Connection,
    run: &Run,
    uuid: Uuid,
    now: Timestamp,
) -> sqlx::Result<Option<StoredProfile>> {
    let holder = uuid.to_string();
    let server = &run.server;

    let update = query(
        "UPDATE player SET server = $2 WHERE uuid = $1 AND server IS NULL
         RETURNING CAST(name AS TEXT)",
    );
    let mut claimed = rows::fetch_each(tx, update.bind(&holder).bind(server)).await?;
    if let Some(row) = claimed.pop() {
        // A name that cannot be read is written again when they join.
        let name = match row {
            Some(row) => row.try_get(0)?,
            None => "?".to_owned(),
        };
        return read(tx, uuid, name).await.map(Some);
    }

    let insert = query(
        "INSERT INTO player (uuid, name, lower_name, joined, seen, server)
         SELECT $1, '', '', $3, $3, $2 WHERE NOT EXISTS (SELECT 1 FROM player WHERE uuid = $1)
         ON CONFLICT DO NOTHING",
    );
    let insert = insert.bind(&holder).bind(server).bind(now.0);
    if insert.execute(&mut *tx).await?.rows_affected() == 0 {
        return Ok(None);
    }
    // Reading a new profile keeps an unfinished wipe away from it.
    read(tx, uuid, String::new()).await.map(Some)
}

pub(crate) async fn held_by(tx: &mut Connection, server: &str) -> sqlx::Result<Vec<Uuid>> {
    let rows = query_scalar::<_, String>("SELECT uuid FROM player WHERE server = $1").bind(server);
    Ok(rows
        .fetch_all(tx)
        .await?
        .iter()
        .filter_map(|uuid| uuid.parse().ok())
        .collect())
}

/// Records that a player has joined, and under which name.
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

/// Gives up a profile. A first login that was refused leaves no row behind.
pub(crate) async fn release(tx: &mut Connection, run: &Run, uuid: Uuid) -> sqlx::Result<()> {
    for statement in [
        "DELETE FROM player WHERE uuid = $1 AND server = $2 AND name = ''",
        "UPDATE player SET server = NULL WHERE uuid = $1 AND server = $2",
    ] {
        query(statement)
            .bind(uuid.to_string())
            .bind(&run.server)
            .execute(&mut *tx)
            .await?;
    }
    Ok(())
}
