//! The part of a checkpoint that must happen only once.

use crate::contract::{AuditRow, BlockRow, Checkpoint, Write};
use rungstone_model::minecraft::BlockPos;
use rungstone_model::time::Timestamp;
use sqlx::query;

use crate::database::Connection;
use crate::rows::{self, Cell};
use crate::session::Session;
use crate::{inbox, profiles};

const AUDIT_ROWS_AT_ONCE: i64 = 1000;

pub(crate) async fn apply(
    tx: &mut Connection,
    session: &Session,
    checkpoint: &Checkpoint,
) -> sqlx::Result<()> {
    for (uuid, name) in &checkpoint.visits {
        profiles::visit(tx, *uuid, name, checkpoint.at).await?;
        inbox::address(tx, session, *uuid, name).await?;
    }
    write_variables(tx, session, &checkpoint.writes).await?;
    write_blocks(tx, session, &checkpoint.blocks).await?;
    write_audit(tx, session, &checkpoint.audit).await?;
    inbox::settle(tx, session, checkpoint).await
}

/// Deletes a piece of what is older than `horizon`, and says whether there may be more.
pub(crate) async fn forget_audit(tx: &mut Connection, horizon: Timestamp) -> sqlx::Result<bool> {
    let delete = query(match tx.backend_name() {
        "SQLite" => {
            "DELETE FROM audit WHERE rowid IN (SELECT rowid FROM audit WHERE at < $1 LIMIT $2)"
        }
        _ => {
            "DELETE FROM audit WHERE ctid = ANY (ARRAY(SELECT ctid FROM audit WHERE at < $1 LIMIT $2))"
        }
    });
    let deleted = delete
        .bind(horizon.0)
        .bind(AUDIT_ROWS_AT_ONCE)
        .execute(tx)
        .await?;
    Ok(deleted.rows_affected() as i64 == AUDIT_ROWS_AT_ONCE)
}

async fn write_variables(
    tx: &mut Connection,
    session: &Session,
    writes: &[Write],
) -> sqlx::Result<()> {
    let (mut kept, mut gone) = (Vec::new(), Vec::new());
    for Write { owner, name, entry } in writes {
        let holder = Cell::from(session.holder(*owner));
        match entry {
            Some(entry) => kept.push(rows::cells_of(name, Some(entry), holder)),
            None => gone.push([holder, name.into()]),
        }
    }
    let delete = [
        "DELETE FROM variable WHERE (holder, name) IN (SELECT column1, column2 FROM (",
        ") AS it)",
    ];
    rows::execute(tx, delete, &gone).await?;
    let upsert = [
        "INSERT INTO variable (name, number, text, created, updated, holder)",
        "ON CONFLICT (holder, name) DO UPDATE SET number = excluded.number, text = excluded.text,
         created = excluded.created, updated = excluded.updated",
    ];
    rows::execute(tx, upsert, &kept).await
}

async fn write_blocks(
    tx: &mut Connection,
    session: &Session,
    blocks: &[BlockRow],
) -> sqlx::Result<()> {
    let (mut kept, mut gone) = (Vec::new(), Vec::new());
    for BlockRow {
        world,
        position,
        state,
    } in blocks
    {
        let [x, y, z] = [position.x, position.y, position.z].map(|it| Cell::from(i64::from(it)));
        let (server, world) = (Cell::from(&session.server), Cell::from(world));
        match state {
            Some(state) => kept.push([server, world, x, y, z, state.into()]),
            None => gone.push([server, world, x, y, z]),
        }
    }
    let delete = [
        "DELETE FROM block WHERE (server, world, x, y, z) IN (
             SELECT column1, column2, column3, column4, column5 FROM (",
        ") AS it)",
    ];
    rows::execute(tx, delete, &gone).await?;
    let upsert = [
        "INSERT INTO block (server, world, x, y, z, state)",
        "ON CONFLICT (server, world, x, y, z) DO UPDATE SET state = excluded.state",
    ];
    rows::execute(tx, upsert, &kept).await
}

pub(crate) async fn stored_blocks(
    tx: &mut Connection,
    server: &str,
) -> sqlx::Result<Vec<BlockRow>> {
    let rows = query("SELECT world, x, y, z, state FROM block WHERE server = $1").bind(server);
    let row = |(world, x, y, z, state)| BlockRow {
        world,
        position: BlockPos::new(x, y, z),
        state,
    };
    Ok(rows::readable("block", &rows::fetch(tx, rows).await?)
        .map(row)
        .collect())
}

async fn write_audit(
    tx: &mut Connection,
    session: &Session,
    audit: &[AuditRow],
) -> sqlx::Result<()> {
    let rows = audit.iter().enumerate().map(|(index, row)| -> [Cell; 7] {
        let AuditRow {
            at,
            player,
            kind,
            subject,
            change,
            reason,
        } = row;
        let (id, player) = (session.row_id(index).into(), player.to_string().into());
        [
            id,
            at.0.into(),
            player,
            kind.into(),
            subject.into(),
            (*change).into(),
            reason.into(),
        ]
    });
    let insert = [
        "INSERT INTO audit (id, at, player, kind, subject, change, reason)",
        "",
    ];
    rows::execute(tx, insert, &rows.collect::<Vec<_>>()).await
}
