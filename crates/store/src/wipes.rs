//! Deleting a variable from every player. It takes effect in one checkpoint, but its rows go a few
//! hundred players at a time, so that no commit takes long.
//!
//! An unfinished wipe is a text of the holder `wipes`. Players up to its cursor are done. So is any
//! player whose profile has been read since, who is listed under the holder `wiped:<id>`.

use crate::contract::{BALANCES, Checkpoint, MONEY, WIPE};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use crate::database::Connection;
use crate::rows::literal;
use crate::run::Run;

/// Tests have few players, and must take several batches too.
const PLAYERS_AT_ONCE: i64 = if cfg!(test) { 10 } else { 250 };
/// A purge of fewer rows finds them by their name, and is done at once.
const FEW_ROWS: i64 = 4 * PLAYERS_AT_ONCE;

const INSERT: &str = "INSERT INTO variable (holder, name, text, created, updated)";

/// Stored as `<cursor> <pattern>`.
struct Wipe {
    id: String,
    /// The last UUID that is done.
    cursor: String,
    /// A variable's name, or the start of several and then `*`.
    pattern: String,
    /// In milliseconds since 1970.
    began: i64,
}

impl Wipe {
    fn text(&self) -> String {
        format!("{} {}", self.cursor, self.pattern)
    }

    /// The holder under which the players who were wiped early are listed.
    fn done_holder(&self) -> String {
        format!("wiped:{}", self.id)
    }

    fn covers(&self, name: &str) -> bool {
        match self.pattern.strip_suffix('*') {
            Some(start) => name.starts_with(start),
            None => name == self.pattern,
        }
    }

    /// `players` is a condition on the table `player`.
    async fn delete(&self, tx: &mut Connection, players: &str) -> sqlx::Result<()> {
        let names = match self.pattern.strip_suffix('*') {
            Some(start) => format!("substr(name, 1, length({0})) = {0}", literal(start)),
            None => format!("name = {}", literal(&self.pattern)),
        };
        let rows = format!(
            "FROM variable WHERE {names} AND holder IN (
                 SELECT uuid FROM player WHERE {players} AND uuid > $1 AND NOT EXISTS (
                     SELECT 1 FROM variable AS done WHERE done.holder = $2 AND done.name = uuid))"
        );
        let audit = self
            .pattern
            .starts_with(BALANCES)
            .then(|| self.audit(&rows));
        for statement in audit.into_iter().chain([format!("DELETE {rows}")]) {
            let statement = query(AssertSqlSafe(statement)).persistent(false);
            let statement = statement.bind(&self.cursor).bind(self.done_holder());
            statement.execute(&mut *tx).await?;
        }
        Ok(())
    }

    /// The statement that enters the balances among `rows` in the audit trail, as lost.
    fn audit(&self, rows: &str) -> String {
        format!(
            "INSERT INTO audit (id, at, player, kind, subject, change, reason)
             SELECT {} || holder || name, {}, holder, '{MONEY}', substr(name, {}), -number, '{WIPE}'
             {rows} AND number > 0",
            literal(&self.id),
            self.began,
            BALANCES.len() + 1,
        )
    }

    /// Wipes some players out of their turn, so that what they gain from now on stays.
    async fn delete_early(&self, tx: &mut Connection, players: &str) -> sqlx::Result<()> {
        self.delete(tx, players).await?;
        let mark = format!(
            "{INSERT} SELECT $1, uuid, '', 0, 0 FROM player WHERE {players} ON CONFLICT DO NOTHING"
        );
        let mark = query(AssertSqlSafe(mark)).persistent(false);
        mark.bind(self.done_holder()).execute(tx).await.map(drop)
    }

    async fn delete_next_batch(self, tx: &mut Connection) -> sqlx::Result<()> {
        let last =
            query_scalar("SELECT uuid FROM player WHERE uuid > $1 ORDER BY uuid LIMIT 1 OFFSET $2");
        let last: Option<String> = last
            .bind(&self.cursor)
            .bind(PLAYERS_AT_ONCE - 1)
            .fetch_optional(&mut *tx)
            .await?;
        // Only one server can move the cursor on from where it was.
        let move_cursor = match &last {
            Some(last) => query(
                "UPDATE variable SET text = $1 WHERE holder = 'wipes' AND name = $2 AND text = $3",
            )
            .bind(format!("{last} {}", self.pattern)),
            None => {
                query("DELETE FROM variable WHERE holder = 'wipes' AND name = $1 AND text = $2")
            }
        };
        let move_cursor = move_cursor.bind(&self.id).bind(self.text());
        if move_cursor.execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(());
        }

        if let Some(last) = last {
            let batch = format!("uuid <= {}", literal(&last));
            return self.delete(tx, &batch).await;
        }
        self.delete(tx, "1 = 1").await?;
        let forget = query("DELETE FROM variable WHERE holder = $1").bind(self.done_holder());
        forget.execute(tx).await.map(drop)
    }
}

async fn unfinished(tx: &mut Connection) -> sqlx::Result<Vec<Wipe>> {
    let rows =
        query_as("SELECT name, text, created FROM variable WHERE holder = 'wipes' ORDER BY name");
    let wipe = |(id, text, began): (String, String, i64)| {
        let (cursor, pattern) = text.split_once(' ')?;
        Some(Wipe {
            id,
            cursor: cursor.to_owned(),
            pattern: pattern.to_owned(),
            began,
        })
    };
    Ok(rows
        .fetch_all(tx)
        .await?
        .into_iter()
        .filter_map(wipe)
        .collect())
}

pub(crate) async fn is_any_unfinished(tx: &mut Connection) -> sqlx::Result<bool> {
    Ok(!unfinished(tx).await?.is_empty())
}

/// Begins the checkpoint's wipes, and does a batch of each. Says whether any is left.
pub(crate) async fn advance(
    tx: &mut Connection,
    run: &Run,
    checkpoint: &Checkpoint,
) -> sqlx::Result<bool> {
    let mut patterns: Vec<_> = checkpoint
        .wipes
        .iter()
        .map(|start| format!("{start}*"))
        .collect();
    for name in &checkpoint.purges {
        if !purge_if_few(tx, name).await? {
            patterns.push(name.clone());
        }
    }
    if patterns.is_empty() && !checkpoint.continues_wipes {
        return Ok(false);
    }
    for (index, pattern) in patterns.into_iter().enumerate() {
        let wipe = Wipe {
            id: run.row_id(index),
            cursor: String::new(),
            pattern,
            began: checkpoint.at.0,
        };
        let insert = query(AssertSqlSafe(format!(
            "{INSERT} VALUES ('wipes', $1, $2, $3, 0)"
        )));
        insert
            .bind(&wipe.id)
            .bind(wipe.text())
            .bind(wipe.began)
            .execute(&mut *tx)
            .await?;
        wipe.delete_early(tx, "server IS NOT NULL").await?;
    }
    let wipes = unfinished(tx).await?;
    let had_any = !wipes.is_empty();
    for wipe in wipes {
        wipe.delete_next_batch(tx).await?;
    }
    Ok(had_any)
}

async fn purge_if_few(tx: &mut Connection, name: &str) -> sqlx::Result<bool> {
    let many =
        query("SELECT 1 FROM variable WHERE name = $1 AND number IS NOT NULL LIMIT 1 OFFSET $2");
    let many = many.bind(name).bind(FEW_ROWS);
    let is_few = many.fetch_optional(&mut *tx).await?.is_none();
    if is_few {
        let purge = query("DELETE FROM variable WHERE name = $1 AND number IS NOT NULL");
        purge.bind(name).execute(tx).await?;
    }
    Ok(is_few)
}

/// Applies every unfinished wipe to one player, before their profile is read.
pub(crate) async fn catch_up(tx: &mut Connection, uuid: &str) -> sqlx::Result<()> {
    for wipe in unfinished(tx).await? {
        wipe.delete_early(tx, &format!("uuid = {}", literal(uuid)))
            .await?;
    }
    Ok(())
}

/// The condition that a row `v` of this name is not one that a wipe has yet to reach.
pub(crate) async fn not_wiped_condition(
    connection: &mut Connection,
    name: &str,
) -> sqlx::Result<String> {
    let condition = |wipe: &Wipe| {
        format!(
            " AND (v.holder <= {} OR v.holder IN (SELECT name FROM variable WHERE holder = {}))",
            literal(&wipe.cursor),
            literal(&wipe.done_holder())
        )
    };
    let wipes = unfinished(connection).await?;
    Ok(wipes
        .iter()
        .filter(|wipe| wipe.covers(name))
        .map(condition)
        .collect())
}
