//! The servers on one database: whose turn it is to write, and who has taken whose place.

use crate::contract::Peer;
use sqlx::{query, query_as};

use crate::database::Connection;
use crate::run::Run;

/// Raises the server's epoch, which ends any earlier run of it. Gives the epoch and the sequence.
pub(crate) async fn start(tx: &mut Connection, server: &str) -> sqlx::Result<(i64, i64)> {
    let start = query_as(
        "INSERT INTO server (id, epoch, sequence, is_running) VALUES ($1, 1, 0, 1)
         ON CONFLICT (id) DO UPDATE SET epoch = server.epoch + 1, is_running = 1
         RETURNING epoch, sequence",
    );
    let started = start.bind(server).fetch_one(&mut *tx).await?;
    free_players(tx, server).await?;
    Ok(started)
}

/// Marks every server as stopped. It is for when none can be running, whatever the rows say.
pub(crate) async fn end_all(tx: &mut Connection) -> sqlx::Result<()> {
    query("UPDATE server SET is_running = 0")
        .execute(&mut *tx)
        .await?;
    query("UPDATE player SET server = NULL WHERE server IS NOT NULL")
        .execute(tx)
        .await
        .map(drop)
}

pub(crate) async fn stop(tx: &mut Connection, server: &str) -> sqlx::Result<()> {
    query("UPDATE server SET is_running = 0 WHERE id = $1")
        .bind(server)
        .execute(tx)
        .await
        .map(drop)
}

/// What an attempt at a checkpoint finds in its server's row.
pub(crate) enum Attempt {
    New,
    /// An earlier attempt was committed, but its answer was lost.
    AlreadyCommitted,
    TakenOver,
}

/// Moves the server's row on to the next checkpoint, and locks it until the commit.
pub(crate) async fn advance(tx: &mut Connection, run: &Run) -> sqlx::Result<Attempt> {
    if advance_from(tx, run, run.sequence).await? {
        Ok(Attempt::New)
    } else if advance_from(tx, run, run.sequence + 1).await? {
        Ok(Attempt::AlreadyCommitted)
    } else {
        Ok(Attempt::TakenOver)
    }
}

/// Says whether the row was at `sequence`, and still belonged to this run.
async fn advance_from(tx: &mut Connection, run: &Run, sequence: i64) -> sqlx::Result<bool> {
    let update = query(
        "UPDATE server SET sequence = $1, is_running = 1
         WHERE id = $2 AND epoch = $3 AND sequence = $4",
    );
    let updated = update
        .bind(run.sequence + 1)
        .bind(&run.server)
        .bind(run.epoch)
        .bind(sequence)
        .execute(tx)
        .await?;
    Ok(updated.rows_affected() == 1)
}

/// The other servers that are running, or that crashed and have yet to be taken over.
pub(crate) async fn peers(tx: &mut Connection, server: &str) -> sqlx::Result<Vec<Peer>> {
    let rows = query_as(
        "SELECT id, epoch, sequence FROM server WHERE is_running = 1 AND id <> $1 ORDER BY id",
    );
    let rows = rows.bind(server).fetch_all(tx).await?.into_iter();
    Ok(rows
        .map(|(id, epoch, sequence)| Peer {
            id,
            epoch,
            sequence,
        })
        .collect())
}

/// Ends a silent peer's run and frees its players, unless it has committed since it was seen.
pub(crate) async fn take_over(tx: &mut Connection, peer: &Peer) -> sqlx::Result<()> {
    let fence = query(
        "UPDATE server SET epoch = epoch + 1, is_running = 0
         WHERE id = $1 AND epoch = $2 AND sequence = $3",
    );
    let fence = fence.bind(&peer.id).bind(peer.epoch).bind(peer.sequence);
    if fence.execute(&mut *tx).await?.rows_affected() == 1 {
        free_players(tx, &peer.id).await?;
    }
    Ok(())
}

async fn free_players(tx: &mut Connection, server: &str) -> sqlx::Result<()> {
    let free = query("UPDATE player SET server = NULL WHERE server = $1");
    free.bind(server).execute(tx).await.map(drop)
}
