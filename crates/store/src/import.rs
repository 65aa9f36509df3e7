//! Bringing in the players of another server, in one transaction, while no server runs.

use std::collections::HashMap;
use std::fs::File;

use rungstone_model::time::Timestamp;
use sqlx::{query, query_as, raw_sql};
use tokio::runtime::Runtime;
use uuid::Uuid;

use crate::contract::{Entry, MONEY, SharedWrite, Value};
use crate::database::{Connection, Database, Kind, runtime};
use crate::error::Error;
use crate::rows::{self, Cell};
use crate::{backup, reports, shared, sums, writes};

/// The player variable that lists, with spaces between them, the sources that have been imported.
const IMPORTED_FROM: &str = "import.sources";

/// What one player brings.
#[derive(Default)]
pub struct Newcomer {
    pub uuid: Uuid,
    /// Without one they are on no ranking until they join.
    pub name: Option<String>,
    pub seen: Timestamp,
    /// The names of all the sources that they have now been imported from.
    pub sources: Vec<String>,
    /// Each is set, unless they have it already.
    pub variables: Vec<(String, Value)>,
    /// Each is added to what they have. None is negative.
    pub additions: Vec<(String, i64)>,
    /// A currency, and what `additions` has for it. It goes into the audit trail.
    pub money: Option<(String, i64)>,
}

/// What a database holds that an import must know of.
#[derive(Default)]
pub struct Census {
    /// The sources that each player has been imported from.
    pub sources: HashMap<Uuid, Vec<String>>,
    /// The sum of all balances.
    pub money: i128,
}

impl Census {
    /// Changes nothing, and creates no file. `balance` is the variable of a currency.
    pub fn take(database: &Database, balance: &str) -> Result<Self, Error> {
        if let Err(Error::Missing(_)) = database.require_existing() {
            return Ok(Self::default());
        }
        runtime()?.block_on(async {
            let mut connection = database.connect_unchanged().await?;
            let census = Self::read(&mut connection, balance).await;
            sqlx::Connection::close(connection).await?;
            match census {
                // A new PostgreSQL database has no tables yet.
                Err(sqlx::Error::Database(cause)) if cause.code().as_deref() == Some("42P01") => {
                    Ok(Self::default())
                }
                other => Ok(other?),
            }
        })
    }

    async fn read(connection: &mut Connection, balance: &str) -> sqlx::Result<Self> {
        let rows = query_as("SELECT holder, text FROM variable WHERE name = $1");
        let rows: Vec<(String, String)> =
            rows.bind(IMPORTED_FROM).fetch_all(&mut *connection).await?;
        let sources = |(uuid, list): (String, String)| {
            Some((
                uuid.parse().ok()?,
                list.split(' ').map(Into::into).collect(),
            ))
        };
        Ok(Self {
            sources: rows.into_iter().filter_map(sources).collect(),
            money: reports::total_of(connection, balance).await?,
        })
    }
}

/// An import that is under way. Nothing of it stays unless it is committed.
pub struct Import {
    connection: Connection,
    runtime: Runtime,
    now: Timestamp,
    _lock: Option<File>,
}

impl Import {
    pub fn begin(database: &Database, now: Timestamp) -> Result<Self, Error> {
        let lock = database.lock()?;
        let runtime = runtime()?;
        let mut connection = runtime.block_on(database.prepare())?;
        runtime.block_on(async {
            backup::refuse_if_emptied(&mut connection, database).await?;
            if let Kind::Sqlite(_) = database.kind {
                let begin = raw_sql("PRAGMA cache_size = -100000; BEGIN IMMEDIATE");
                return Ok(begin.execute(&mut connection).await.map(drop)?);
            }
            // A server that starts meanwhile waits, and then finds everything.
            let begin =
                raw_sql("BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0; LOCK server");
            begin.execute(&mut connection).await?;
            let running = query_as("SELECT id FROM server WHERE is_running = 1");
            match running.fetch_optional(&mut connection).await? {
                Some((id,)) => Err(Error::Running(id)),
                None => Ok(()),
            }
        })?;
        Ok(Self {
            connection,
            runtime,
            now,
            _lock: lock,
        })
    }

    pub fn census(&mut self, balance: &str) -> Result<Census, Error> {
        let census = Census::read(&mut self.connection, balance);
        Ok(self.runtime.block_on(census)?)
    }

    pub fn add_players(&mut self, players: &[Newcomer]) -> Result<(), Error> {
        let tx = &mut self.connection;
        let now = self.now;
        Ok(self.runtime.block_on(async {
            add_names(tx, players).await?;
            add_variables(tx, players, now).await?;
            audit_money(tx, players, now).await
        })?)
    }

    /// Sets variables of one server, and of the whole network. One that is set already stays.
    pub fn add_settings(
        &mut self,
        server_id: &str,
        of_server: &[(String, i64)],
        of_network: &[(String, i64)],
    ) -> Result<(), Error> {
        let now = self.now;
        let holder = format!("server:{server_id}");
        let row = |(name, number): &(String, i64)| cells(&holder, name, &(*number).into(), now);
        let rows: Vec<_> = of_server.iter().map(row).collect();
        let write = |(name, number): &(String, i64)| SharedWrite {
            name: name.clone(),
            entry: Some(Entry {
                value: (*number).into(),
                created: now,
                updated: now,
            }),
            sum: Some(crate::contract::Sum {
                start: *number,
                added: 0,
            }),
        };
        let writes: Vec<_> = of_network.iter().map(write).collect();
        let tx = &mut self.connection;
        Ok(self.runtime.block_on(async {
            rows::execute(tx, [INSERT, "ON CONFLICT DO NOTHING"], &rows).await?;
            shared::write(tx, &writes).await
        })?)
    }

    pub fn commit(mut self) -> Result<(), Error> {
        self.runtime.block_on(async {
            query("COMMIT").execute(&mut self.connection).await?;
            _ = sqlx::Connection::close(self.connection).await;
            Ok(())
        })
    }
}

const INSERT: &str = "INSERT INTO variable (holder, name, number, text, created, updated)";

fn cells(holder: &str, name: &str, value: &Value, now: Timestamp) -> [Cell<'static>; 6] {
    let (number, text) = match value {
        &Value::Number(number) => (Some(number), None),
        Value::Text(text) => (None, Some(text.clone().into())),
    };
    [
        holder.to_owned().into(),
        name.to_owned().into(),
        Cell::Number(number),
        Cell::Text(text),
        now.0.into(),
        now.0.into(),
    ]
}

/// When they first joined is not known, so it is 0.
async fn add_names(tx: &mut Connection, players: &[Newcomer]) -> sqlx::Result<()> {
    let mut names: Vec<[Cell; 5]> = Vec::new();
    for player in players {
        if let Some(name) = &player.name {
            names.push([
                player.uuid.to_string().into(),
                name.into(),
                name.to_lowercase().into(),
                0.into(),
                player.seen.0.into(),
            ]);
        }
    }
    let insert = [
        "INSERT INTO player (uuid, name, lower_name, joined, seen)",
        "ON CONFLICT DO NOTHING",
    ];
    rows::execute(tx, insert, &names).await
}

async fn add_variables(
    tx: &mut Connection,
    players: &[Newcomer],
    now: Timestamp,
) -> sqlx::Result<()> {
    let mut kept = Vec::new();
    let mut added = Vec::new();
    let mut replaced = Vec::new();
    for player in players {
        let holder = player.uuid.to_string();
        let row = |name: &str, value: &Value| cells(&holder, name, value, now);
        kept.extend(
            player
                .variables
                .iter()
                .map(|(name, value)| row(name, value)),
        );
        let additions = player.additions.iter();
        added.extend(additions.map(|(name, number)| row(name, &(*number).into())));
        replaced.push(row(IMPORTED_FROM, &player.sources.join(" ").into()));
    }
    let update = "ON CONFLICT (holder, name) DO UPDATE SET";
    let add = format!("{update} {}", sums::addition("variable", "number"));
    let replace = format!("{update} text = excluded.text");
    rows::execute(tx, [INSERT, "ON CONFLICT DO NOTHING"], &kept).await?;
    rows::execute(tx, [INSERT, &add], &added).await?;
    rows::execute(tx, [INSERT, &replace], &replaced).await
}

async fn audit_money(
    tx: &mut Connection,
    players: &[Newcomer],
    now: Timestamp,
) -> sqlx::Result<()> {
    let row = |player: &Newcomer| -> Option<[Cell; 7]> {
        let (currency, change) = player.money.clone()?;
        Some([
            format!("{}:{}", sums::IMPORT, player.uuid).into(),
            now.0.into(),
            player.uuid.to_string().into(),
            MONEY.to_owned().into(),
            currency.into(),
            change.into(),
            sums::IMPORT.to_owned().into(),
        ])
    };
    let cells: Vec<_> = players.iter().filter_map(row).collect();
    rows::execute(tx, [writes::INSERT_AUDIT, ""], &cells).await
}
