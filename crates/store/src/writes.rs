//! The part of a checkpoint that must happen only once.

use rungstone_core::minecraft::BlockPos;
use rungstone_core::saving::{AuditRow, BlockRow, Checkpoint, Write};
use sqlx::{query, query_as};

use crate::database::Connection;
use crate::rows::{self, Cell, storable};
use crate::session::Session;
use crate::{inbox, profiles};

pub(crate) async fn apply(
    tx: &mut Connection,
    session: &Session,
    checkpoint: &Checkpoint,
) -> sqlx::Result<()> {
    for prefix in &checkpoint.wipes {
        let wipe = query(
            "DELETE FROM variable
             WHERE substr(name, 1, length($1)) = $1 AND holder NOT LIKE 'server:%'",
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
    write_variables(tx, session, &checkpoint.writes).await?;
    write_blocks(tx, session, &checkpoint.blocks).await?;
    write_audit(tx, session, &checkpoint.audit).await?;
    if let Some(horizon) = checkpoint.forget_audit_before {
        query("DELETE FROM audit WHERE at < $1").bind(horizon.0).execute(&mut *tx).await?;
    }
    inbox::settle(tx, session, &checkpoint.applied, &checkpoint.parked).await
}

async fn write_variables(
    tx: &mut Connection,
    session: &Session,
    writes: &[Write],
) -> sqlx::Result<()> {
    let mut kept = Vec::new();
    for Write { owner, name, entry } in writes {
        let holder = session.holder(*owner);
        if entry.is_some() {
            kept.push(rows::cells_of(name, entry.as_ref(), holder.into()));
        } else {
            let delete = query("DELETE FROM variable WHERE holder = $1 AND name = $2");
            delete.bind(holder).bind(storable(name)).execute(&mut *tx).await?;
        }
    }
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
    let mut kept = Vec::new();
    for BlockRow { world, position, state } in blocks {
        let [x, y, z] = [position.x, position.y, position.z].map(i64::from);
        if let Some(state) = state {
            let server = Cell::from(&session.server);
            kept.push([server, world.into(), x.into(), y.into(), z.into(), state.into()]);
        } else {
            let delete = query(
                "DELETE FROM block
                 WHERE server = $1 AND world = $2 AND x = $3 AND y = $4 AND z = $5",
            );
            delete
                .bind(&session.server)
                .bind(world)
                .bind(x)
                .bind(y)
                .bind(z)
                .execute(&mut *tx)
                .await?;
        }
    }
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
    let rows = query_as("SELECT world, x, y, z, state FROM block WHERE server = $1").bind(server);
    let row = |(world, x, y, z, state)| BlockRow { world, position: BlockPos::new(x, y, z), state };
    Ok(rows.fetch_all(tx).await?.into_iter().map(row).collect())
}

async fn write_audit(
    tx: &mut Connection,
    session: &Session,
    audit: &[AuditRow],
) -> sqlx::Result<()> {
    let rows = audit.iter().enumerate().map(|(index, row)| -> [Cell; 7] {
        let AuditRow { at, player, kind, subject, change, reason } = row;
        let (id, player) = (session.row_id(index).into(), player.to_string().into());
        [id, at.0.into(), player, kind.into(), subject.into(), (*change).into(), reason.into()]
    });
    let insert = ["INSERT INTO audit (id, at, player, kind, subject, change, reason)", ""];
    rows::execute(tx, insert, &rows.collect::<Vec<_>>()).await
}
