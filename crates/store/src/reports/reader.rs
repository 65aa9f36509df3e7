//! A connection for the dashboard.

use std::time::Duration;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, FromRow, raw_sql};

use crate::database::{Connection, Database, Kind};
use crate::error::Error;
use crate::rows;

pub struct Reader {
    pub(crate) connection: Connection,
}

impl Reader {
    /// PostgreSQL stops a statement that takes longer than `limit`.
    pub async fn open(database: &Database, limit: Duration) -> Result<Self, Error> {
        let mut connection = database.connect_read_only().await?;
        let begin = match database.kind {
            Kind::Sqlite(_) => "BEGIN".to_owned(),
            Kind::Postgres(_) => format!(
                "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = {}",
                limit.as_millis()
            ),
        };
        raw_sql(AssertSqlSafe(begin))
            .execute(&mut connection)
            .await?;
        Ok(Self { connection })
    }

    /// Returns once the database has stopped working for this reader.
    pub async fn close(self) {
        _ = sqlx::Connection::close(self.connection).await;
    }

    /// A row that an owner has damaged is logged and left out.
    pub(super) async fn all<T: for<'r> FromRow<'r, AnyRow>>(
        &mut self,
        table: &str,
        statement: Query<'_, Any, AnyArguments>,
    ) -> Result<Vec<T>, Error> {
        let found = rows::fetch(&mut self.connection, statement).await?;
        Ok(rows::readable(table, &found).collect())
    }
}
