//! What all servers share. A transaction comes here last, so that it holds the lock briefly and
//! waits for nothing else while it does.

use crate::contract::Entry;
use crate::contract::{PeerNews, SharedWrite};
use sqlx::{query, query_as, query_scalar};

use crate::database::Connection;
use crate::rows::{self, Variables, entry_of, readable, storable};
use crate::run::{Run, run_id};
use crate::servers;

pub(crate) async fn write(tx: &mut Connection, writes: &[SharedWrite]) -> sqlx::Result<()> {
    if writes.is_empty() {
        return Ok(());
    }
    let lock = query_scalar("UPDATE network SET revision = revision + 1 RETURNING revision");
    let revision: i64 = lock.fetch_one(&mut *tx).await?;
    let mut entries = Vec::new();
    for SharedWrite { name, entry, sum } in writes {
        entries.push(match sum {
            Some(sum) => sum.onto(stored(tx, name).await?, entry.clone()),
            None => entry.clone(),
        });
    }
    let rows = writes.iter().zip(&entries);
    let rows =
        rows.map(|(write, entry)| rows::cells_of(&write.name, entry.as_ref(), revision.into()));
    let upsert = [
        "INSERT INTO shared (name, number, text, created, updated, revision)",
        "ON CONFLICT (name) DO UPDATE SET number = excluded.number, text = excluded.text,
         created = excluded.created, updated = excluded.updated, revision = excluded.revision",
    ];
    rows::execute(tx, upsert, &rows.collect::<Vec<_>>()).await
}

async fn stored(tx: &mut Connection, name: &str) -> sqlx::Result<Option<Entry>> {
    let row = query("SELECT name, number, text, created, updated FROM shared WHERE name = $1");
    let rows = rows::fetch(tx, row.bind(storable(name))).await?;
    Ok(readable("shared", &rows)
        .next()
        .and_then(|row| entry_of(row).1))
}

/// Reads the other servers, and the shared variables that changed after `known_revision`. Makes
/// this run the leader if there is none. Also gives the revision that was read up to.
///
/// The order matters. A leader who is missing from peers read later has truly ended, and variables
/// read later still hold all that it wrote.
pub(crate) async fn read_network(
    tx: &mut Connection,
    run: &Run,
    known_revision: i64,
) -> sqlx::Result<(PeerNews, i64)> {
    // The column `leader` names the leader.
    let network = query_as("SELECT revision, steward FROM network");
    let (revision, leader): (i64, String) = network.fetch_one(&mut *tx).await?;
    let peers = servers::peers(tx, &run.server).await?;

    let own_id = run.id();
    let mut is_leader = leader == own_id;
    let is_vacant = !is_leader
        && peers
            .iter()
            .all(|peer| run_id(&peer.id, peer.epoch) != leader);
    if is_vacant {
        let succeed = query("UPDATE network SET steward = $1 WHERE steward = $2");
        let updated = succeed.bind(own_id).bind(leader).execute(&mut *tx).await?;
        is_leader = updated.rows_affected() == 1;
    }

    let mut shared = Vec::new();
    if is_vacant || revision != known_revision {
        let changed = Variables::read(tx, "shared WHERE revision > $1", known_revision).await?;
        shared = changed.with_stand_ins("shared");
    }
    let peer_news = PeerNews {
        peers,
        is_leader,
        shared,
    };
    Ok((peer_news, revision))
}
