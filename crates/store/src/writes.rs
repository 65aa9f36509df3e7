//! Writing a checkpoint's visits, variables, blocks and audit rows.

use crate::contract::{AuditRow, BlockRow, Checkpoint, Write};
use rungstone_model::minecraft::BlockPos;
use rungstone_model::time::Timestamp;
use sqlx::{AssertSqlSafe, query};

use crate::database::{Connection, row_address};
use crate::rows::{self, Cell};
use crate::run::Run;
use crate::{inbox, profiles};

pub(crate) const INSERT_AUDIT: &str =
    "INSERT INTO audit (id, at, player, kind, subject, change, reason)";
const AUDIT_ROWS_AT_ONCE: i64 = 1000;

pub(crate) async fn apply(
    tx: &mut Connection,
    run: &Run,
    checkpoint: &Checkpoint,
) -> sqlx::Result<()> {
    for (uuid, name) in &checkpoint.visits {
        profiles::visit(tx, *uuid, name, checkpoint.at).await?;
        inbox::readdress(tx, run, *uuid, name).await?;
    }
    write_variables(tx, run, &checkpoint.writes).await?;
    write_blocks(tx, run, &checkpoint.blocks).await?;
    write_audit(tx, run, &checkpoint.audit).await?;
    inbox::settle(tx, run, checkpoint).await
}

/// Deletes a piece of what is older than `horizon`, and says whether there may be more. A row
/// stays until it is in the sums by day.
pub(crate) async fn forget_audit(tx: &mut Connection, horizon: Timestamp) -> sqlx::Result<bool> {
    let old = "WHERE at < $1 AND is_summed IS NOT NULL LIMIT $2";
    let delete = format!("DELETE FROM audit WHERE {}", row_address(tx, "audit", old));
    let delete = query(AssertSqlSafe(delete));
    let deleted = delete
        .bind(horizon.0)
        .bind(AUDIT_ROWS_AT_ONCE)
        .execute(tx)
        .await?;
    Ok(deleted.rows_affected() as i64 == AUDIT_ROWS_AT_ONCE)
}

async fn write_variables(tx: &mut Connection, run: &Run, writes: &[Write]) -> sqlx::Result<()> {
    let mut kept = Vec::new();
    let mut gone = Vec::new();
    for Write { owner, name, entry } in writes {
        let holder = Cell::from(run.holder(*owner));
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

async fn write_blocks(tx: &mut Connection, run: &Run, blocks: &[BlockRow]) -> sqlx::Result<()> {
    let mut kept = Vec::new();
    let mut gone = Vec::new();
    for block in blocks {
        let server = Cell::from(&run.server);
        let world = Cell::from(&block.world);
        let x = Cell::from(i64::from(block.position.x));
        let y = Cell::from(i64::from(block.position.y));
        let z = Cell::from(i64::from(block.position.z));
        match &block.state {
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

async fn write_audit(tx: &mut Connection, run: &Run, audit: &[AuditRow]) -> sqlx::Result<()> {
    let mut cells: Vec<[Cell; 7]> = Vec::with_capacity(audit.len());
    for (index, row) in audit.iter().enumerate() {
        cells.push([
            Cell::from(run.row_id(index)),
            Cell::from(row.at.0),
            Cell::from(row.player.to_string()),
            Cell::from(&row.kind),
            Cell::from(&row.subject),
            Cell::from(row.change),
            Cell::from(&row.reason),
        ]);
    }
    rows::execute(tx, [INSERT_AUDIT, ""], &cells).await
}
