//! Rows in and out. Many are written in few statements, since each statement is a round trip.

use std::borrow::Cow;
use std::fmt::Write;

use crate::contract::{Entry, Value};
use futures_util::StreamExt;
use rungstone_model::time::Timestamp;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, Encode, FromRow, Row, Type, query};

use crate::database::Connection;

/// Statements hold a power of two of rows, up to this, so that few are ever prepared.
const MAX_ROWS: usize = 128;

/// One value to bind in a statement.
pub(crate) enum Cell<'a> {
    Number(Option<i64>),
    Text(Option<Cow<'a, str>>),
}

impl From<i64> for Cell<'_> {
    fn from(number: i64) -> Self {
        Self::Number(Some(number))
    }
}

impl<'a> From<&'a String> for Cell<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(Some(text.into()))
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(Some(text.into()))
    }
}

/// PostgreSQL refuses a NUL, and would refuse the checkpoint that holds it for ever.
pub(crate) fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}

/// Runs `<head> VALUES … <tail>` over all of `rows`.
pub(crate) async fn execute<'a>(
    tx: &mut Connection,
    [head, tail]: [&str; 2],
    mut rows: &[impl AsRef<[Cell<'a>]>],
) -> sqlx::Result<()> {
    while let Some(first) = rows.first() {
        let count = 1 << rows.len().min(MAX_ROWS).ilog2();
        let values = parameters(tx, first.as_ref().len(), count);
        let mut statement = query(AssertSqlSafe(format!("{head} VALUES ({values}) {tail}")));
        for cell in rows[..count].iter().flat_map(AsRef::as_ref) {
            statement = match cell {
                Cell::Number(number) => statement.bind(*number),
                Cell::Text(text) => statement.bind(text.as_deref().map(storable)),
            };
        }
        statement.execute(&mut *tx).await?;
        rows = &rows[count..];
    }
    Ok(())
}

/// The parameters of `count` rows of `width` columns, without the outermost brackets.
fn parameters(connection: &Connection, width: usize, count: usize) -> String {
    // SQLite looks a numbered parameter up in a list, which is slow for hundreds of them.
    let is_numbered = connection.backend_name() != "SQLite";
    let mut sql = String::new();
    for index in 0..width * count {
        if index > 0 {
            sql += if index % width == 0 { "),(" } else { "," };
        }
        if is_numbered {
            // Writing to a string cannot fail.
            let _ = write!(sql, "${}", index + 1);
        } else {
            sql.push('?');
        }
    }
    sql
}

/// Quotes text as SQL, for a statement whose number of values varies.
pub(crate) fn literal(text: &str) -> String {
    format!("'{}'", storable(text).replace('\'', "''"))
}

/// Quotes several texts, to go between the brackets of an `IN`.
pub(crate) fn literals(texts: &[impl AsRef<str>]) -> String {
    texts
        .iter()
        .map(|text| literal(text.as_ref()))
        .collect::<Vec<_>>()
        .join(", ")
}

/// SQLite lets an owner write text that is not UTF-8. Such a row is logged and left out.
pub(crate) async fn fetch(
    connection: &mut Connection,
    statement: Query<'_, Any, AnyArguments>,
) -> sqlx::Result<Vec<AnyRow>> {
    let rows = fetch_each(connection, statement).await?;
    Ok(rows.into_iter().flatten().collect())
}

/// As [`fetch`], with `None` in the place of such a row.
pub(crate) async fn fetch_each(
    connection: &mut Connection,
    statement: Query<'_, Any, AnyArguments>,
) -> sqlx::Result<Vec<Option<AnyRow>>> {
    let mut stream = statement.fetch(connection);
    let mut rows = Vec::new();
    while let Some(row) = stream.next().await {
        match row {
            Ok(row) => rows.push(Some(row)),
            Err(cause @ (sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. })) => {
                tracing::error!("a row of the database is left out: {cause}");
                rows.push(None);
            }
            Err(cause) => return Err(cause),
        }
    }
    Ok(rows)
}

/// SQLite lets an owner put any type in any column. Such a row is logged and left out.
pub(crate) fn readable<'r, T: FromRow<'r, AnyRow>>(
    table: &str,
    rows: &'r [AnyRow],
) -> impl Iterator<Item = T> {
    rows.iter().filter_map(move |row| {
        let skip = |cause| {
            let first = row.try_get::<String, _>(0).unwrap_or_default();
            tracing::error!("a row of the table `{table}` ({first}) is left out: {cause}");
        };
        T::from_row(row).map_err(skip).ok()
    })
}

/// A variable's `name`, `number`, `text`, `created` and `updated`.
pub(crate) type VariableRow = (String, Option<i64>, Option<String>, i64, i64);

pub(crate) fn entry_of(row: VariableRow) -> (String, Option<Entry>) {
    let (name, number, text, created, updated) = row;
    let value = number.map(Value::Number).or(text.map(Value::Text));
    let entry = value.map(|value| Entry {
        value,
        created: Timestamp(created),
        updated: Timestamp(updated),
    });
    (name, entry)
}

/// Variables as they were found in a table, which an owner may have edited by hand.
#[derive(Default)]
pub(crate) struct Variables {
    pub(crate) readable: Vec<(String, Option<Entry>)>,
    /// The names of those that cannot be read.
    pub(crate) damaged: Vec<String>,
}

impl Variables {
    /// `source` is a table and a condition on `$1`.
    pub(crate) async fn read<'a>(
        connection: &mut Connection,
        source: &str,
        key: impl Encode<'a, Any> + Type<Any> + Copy,
    ) -> sqlx::Result<Self> {
        let select =
            |columns| query(AssertSqlSafe(format!("SELECT {columns} FROM {source}"))).bind(key);
        let rows = fetch_each(connection, select("name, number, text, created, updated")).await?;
        let readable: Vec<_> = rows
            .iter()
            .flatten()
            .filter_map(|row| VariableRow::from_row(row).ok())
            .map(entry_of)
            .collect();

        let mut damaged = Vec::new();
        if readable.len() < rows.len() {
            for row in fetch_each(connection, select("name")).await? {
                let name = row.and_then(|row| row.try_get(0).ok());
                let name = name.unwrap_or("(no name)".to_owned());
                if readable.iter().all(|(other, _)| *other != name) {
                    damaged.push(name);
                }
            }
        }
        Ok(Self { readable, damaged })
    }

    /// For variables that are no player's. A damaged one reads as a text that means nothing, so
    /// that it is not taken for unset: what it guards stays shut, and nothing starts it again.
    pub(crate) fn with_stand_ins(mut self, table: &str) -> Vec<(String, Option<Entry>)> {
        for name in self.damaged {
            tracing::error!("`{name}` in the table `{table}` cannot be read; fix it, and restart");
            let stand_in = (name, None, Some("damaged".to_owned()), 0, 0);
            self.readable.push(entry_of(stand_in));
        }
        self.readable
    }
}

/// The columns of a [`VariableRow`], then `last`.
pub(crate) fn cells_of<'a>(
    name: &'a String,
    entry: Option<&'a Entry>,
    last: Cell<'a>,
) -> [Cell<'a>; 6] {
    let (number, text) = match entry.map(|entry| &entry.value) {
        Some(&Value::Number(number)) => (Some(number), None),
        Some(Value::Text(text)) => (None, Some(text.into())),
        None => (None, None),
    };
    let (created, updated) = entry.map_or((0, 0), |entry| (entry.created.0, entry.updated.0));
    [
        name.into(),
        Cell::Number(number),
        Cell::Text(text),
        created.into(),
        updated.into(),
        last,
    ]
}
