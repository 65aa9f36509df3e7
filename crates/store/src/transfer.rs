//! Copying every table from one kind of database to the other.

use std::borrow::Cow;

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AssertSqlSafe, Column, Connection as _, Row, query, query_scalar, raw_sql};

use crate::database::{Connection, Database, Kind, runtime};
use crate::error::Error;
use crate::rows::{self, Cell};
use crate::servers;

/// All but the copies of filtered rankings, which are made again when they are asked for.
pub(crate) const TABLES: [&str; 10] = [
    "server",
    "network",
    "shared",
    "player",
    "variable",
    "inbox",
    "audit",
    "daily_sum",
    "daily_gain",
    "block",
];
const ROWS_AT_ONCE: usize = 1024;

/// Copies a SQLite database that no server is using into an unused PostgreSQL one, whole or not at
/// all. Gives the number of rows of each table.
pub fn transfer(from: &Database, to: &Database) -> Result<Vec<(&'static str, usize)>, Error> {
    let (Kind::Sqlite(_), Kind::Postgres(_)) = (&from.kind, &to.kind) else {
        return Err(Error::Direction);
    };
    from.require_existing()?;
    let _lock = from.lock()?;
    runtime()?.block_on(async {
        let mut from = from.prepare().await?;
        let mut to = to.prepare().await?;
        let mut tx = to.begin().await?;
        // A server that starts meanwhile waits, and then finds everything.
        raw_sql("SET LOCAL idle_in_transaction_session_timeout = 0; LOCK server")
            .execute(&mut *tx)
            .await?;
        let count = query_scalar("SELECT count(*) FROM server");
        let servers: i64 = count.fetch_one(&mut *tx).await?;
        if servers > 0 {
            return Err(Error::NotEmpty);
        }
        let counts = copy_tables(&mut from, &mut tx).await?;
        raw_sql("ANALYZE player, variable")
            .execute(&mut *tx)
            .await?;
        tx.commit().await?;
        from.close().await?;
        Ok(counts)
    })
}

/// `to` has its tables, as the migrations leave them.
pub(crate) async fn copy_tables(
    from: &mut Connection,
    to: &mut Connection,
) -> sqlx::Result<Vec<(&'static str, usize)>> {
    query("DELETE FROM network").execute(&mut *to).await?;
    let mut counts = Vec::new();
    for table in TABLES {
        let mut rows = query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *from);
        let mut batch = Vec::new();
        let mut count = 0;
        while let Some(row) = rows.try_next().await? {
            batch.push(row);
            count += 1;
            if batch.len() == ROWS_AT_ONCE {
                insert(to, table, &std::mem::take(&mut batch)).await?;
            }
        }
        insert(to, table, &batch).await?;
        counts.push((table, count));
    }
    servers::end_all(to).await?;
    Ok(counts)
}

async fn insert(to: &mut Connection, table: &str, rows: &[AnyRow]) -> sqlx::Result<()> {
    let Some(first) = rows.first() else {
        return Ok(());
    };
    let names: Vec<_> = first.columns().iter().map(Column::name).collect();
    let cells = rows
        .iter()
        .map(cells_of)
        .collect::<sqlx::Result<Vec<_>>>()?;
    let head = format!("INSERT INTO {table} ({})", names.join(", "));
    rows::execute(to, [&head, ""], &cells).await
}

fn cells_of(row: &AnyRow) -> sqlx::Result<Vec<Cell<'_>>> {
    let mut cells = Vec::with_capacity(row.len());
    for column in row.columns() {
        let index = column.ordinal();
        if column.type_info().kind() == AnyTypeInfoKind::Text {
            let text: Option<&str> = row.try_get(index)?;
            cells.push(Cell::Text(text.map(Cow::from)));
        } else {
            cells.push(Cell::Number(row.try_get(index)?));
        }
    }
    Ok(cells)
}
