//! Copies of filtered rankings. Those who pass a filter may all be far down a ranking, and no index
//! of `variable` leads to them. So if they are many, their rows are copied to `ranking_row`.
//!
//! A question asks for a copy, the leader's checkpoints fill it, and every checkpoint keeps it up
//! to date. It is used only once it is whole.

use std::collections::BTreeSet;

use rungstone_model::time::Timestamp;
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use crate::contract::{Board, Checkpoint, Filter, Owner};
use crate::database::Connection;
use crate::rows::{literal, literals};
use crate::wipes;

/// Tests have few players, and must take several batches too.
const PLAYERS_AT_ONCE: i64 = if cfg!(test) { 40 } else { 500 };
const DAY_MILLIS: i64 = 86_400_000;
/// A copy that nobody has asked for in this long is deleted.
const KEPT_FOR_MILLIS: i64 = 30 * DAY_MILLIS;
/// By then, a checkpoint that began without knowing of a new copy has ended.
const FILL_AFTER_MILLIS: i64 = 5000;

struct Copy {
    id: i64,
    ranked: String,
    filter: Filter,
    asked: Timestamp,
    /// The last UUID that has been copied. `None` once the copy is whole.
    filled_to: Option<String>,
}

impl Copy {
    fn reads(&self, name: &str) -> bool {
        name == self.ranked || name == self.filter.variable
    }

    fn is_wiped_by(&self, checkpoint: &Checkpoint) -> bool {
        let covers = |start: &String| {
            self.ranked.starts_with(start) || self.filter.variable.starts_with(start)
        };
        checkpoint.wipes.iter().any(covers) || checkpoint.purges.iter().any(|it| self.reads(it))
    }

    /// Copies some players again. `players` is a condition on `v.holder`.
    async fn refresh(&self, tx: &mut Connection, players: &str) -> sqlx::Result<()> {
        let Self { id, filter, .. } = self;
        let ranked = literal(&self.ranked);
        let filtered_by = literal(&filter.variable);
        let lowest = filter.values.start();
        let highest = filter.values.end();
        // The `+ 0` keeps SQLite to these players' rows, and off the indexes of everyone's numbers.
        let statements = [
            format!("DELETE FROM ranking_row AS v WHERE copy_id = {id} AND {players}"),
            format!(
                "INSERT INTO ranking_row (copy_id, holder, number, created, updated)
                 SELECT {id}, v.holder, v.number, v.created, v.updated
                 FROM variable AS v CROSS JOIN variable AS f
                 WHERE {players} AND v.name = {ranked} AND v.number + 0 IS NOT NULL
                     AND f.holder = v.holder AND f.name = {filtered_by}
                     AND f.number + 0 BETWEEN {lowest} AND {highest}"
            ),
        ];
        for sql in statements {
            let statement = query(AssertSqlSafe(sql)).persistent(false);
            statement.execute(&mut *tx).await?;
        }
        Ok(())
    }

    async fn follow(&self, tx: &mut Connection, checkpoint: &Checkpoint) -> sqlx::Result<()> {
        let mut changed = BTreeSet::new();
        for write in &checkpoint.writes {
            if let Owner::Player(uuid) = write.owner
                && self.reads(&write.name)
            {
                changed.insert(uuid.to_string());
            }
        }
        if changed.is_empty() {
            return Ok(());
        }
        let changed = literals(&Vec::from_iter(changed));
        self.refresh(tx, &format!("v.holder IN ({changed})")).await
    }

    async fn fill_next_batch(&self, tx: &mut Connection, after: &str) -> sqlx::Result<()> {
        let batch = query_scalar("SELECT uuid FROM player WHERE uuid > $1 ORDER BY uuid LIMIT $2");
        let batch = batch.bind(after).bind(PLAYERS_AT_ONCE);
        let batch: Vec<String> = batch.fetch_all(&mut *tx).await?;
        if !batch.is_empty() {
            let players = format!("v.holder IN ({})", literals(&batch));
            self.refresh(tx, &players).await?;
        }
        self.set_filled_to(tx, batch.last().map(String::as_str))
            .await
    }

    async fn delete_next_batch(&self, tx: &mut Connection) -> sqlx::Result<()> {
        self.set_filled_to(tx, Some("")).await?;
        let rows = query(
            "DELETE FROM ranking_row WHERE copy_id = $1
                 AND holder IN (SELECT holder FROM ranking_row WHERE copy_id = $1 LIMIT $2)",
        );
        let rows = rows.bind(self.id).bind(PLAYERS_AT_ONCE);
        if rows.execute(&mut *tx).await?.rows_affected() == 0 {
            let copy = query("DELETE FROM ranking_filter WHERE id = $1").bind(self.id);
            copy.execute(tx).await?;
        }
        Ok(())
    }

    async fn set_filled_to(&self, tx: &mut Connection, uuid: Option<&str>) -> sqlx::Result<()> {
        let update = query("UPDATE ranking_filter SET filled_to = $1 WHERE id = $2");
        update.bind(uuid).bind(self.id).execute(tx).await.map(drop)
    }
}

async fn all(connection: &mut Connection) -> sqlx::Result<Vec<Copy>> {
    let rows = query_as(
        "SELECT id, ranked, filtered_by, lowest, highest, asked, filled_to
         FROM ranking_filter ORDER BY id",
    );
    let copy = |(id, ranked, variable, lowest, highest, asked, filled_to)| Copy {
        id,
        ranked,
        filter: Filter {
            variable,
            values: lowest..=highest,
        },
        asked: Timestamp(asked),
        filled_to,
    };
    let rows = rows.fetch_all(connection).await?;
    Ok(rows.into_iter().map(copy).collect())
}

/// The id of a board's copy, if it is whole. Otherwise one is asked for.
pub(crate) async fn whole_copy(
    connection: &mut Connection,
    board: &Board,
    filter: &Filter,
) -> sqlx::Result<Option<i64>> {
    let now = board.exclusions.now.0;
    let copies = all(connection).await?;
    let is_its_own = |copy: &&Copy| copy.ranked == board.variable && copy.filter == *filter;
    let copy = copies.iter().find(is_its_own);
    if copy.is_none_or(|copy| copy.asked.0 + DAY_MILLIS < now) {
        let ask = query(
            "INSERT INTO ranking_filter (id, ranked, filtered_by, lowest, highest, asked, filled_to)
             SELECT coalesce(max(id), 0) + 1, $1, $2, $3, $4, $5, '' FROM ranking_filter WHERE true
             ON CONFLICT (ranked, filtered_by, lowest, highest) DO UPDATE SET asked = $5",
        );
        let ask = ask
            .bind(&board.variable)
            .bind(&filter.variable)
            .bind(*filter.values.start())
            .bind(*filter.values.end())
            .bind(now);
        // The question can be answered without it, and the next one asks again.
        _ = ask.execute(connection).await;
    }
    let whole = copy.filter(|copy| copy.filled_to.is_none());
    Ok(whole.map(|copy| copy.id))
}

/// Brings every copy up to a checkpoint whose variables have been written. Says whether one needs
/// another checkpoint to be filled or deleted.
pub(crate) async fn advance(tx: &mut Connection, checkpoint: &Checkpoint) -> sqlx::Result<bool> {
    let mut copies = all(tx).await?;
    if copies.iter().any(|copy| copy.filled_to.is_some()) {
        // Servers take turns, so that the leader copies no row that another is changing.
        let lock = query("UPDATE ranking_filter SET asked = asked WHERE filled_to IS NOT NULL");
        lock.execute(&mut *tx).await?;
        copies = all(tx).await?;
    }
    let mut has_chores = false;
    for copy in copies {
        if copy.is_wiped_by(checkpoint) {
            copy.set_filled_to(tx, Some("")).await?;
            continue;
        }
        copy.follow(tx, checkpoint).await?;
        if !checkpoint.continues_wipes || has_chores {
            continue;
        }
        let age = checkpoint.at.0 - copy.asked.0;
        if age > KEPT_FOR_MILLIS {
            copy.delete_next_batch(tx).await?;
            has_chores = true;
        } else if let Some(after) = &copy.filled_to
            && age >= FILL_AFTER_MILLIS
            && !wipes::is_any_unfinished(tx).await?
        {
            copy.fill_next_batch(tx, after).await?;
            has_chores = true;
        }
    }
    Ok(has_chores)
}
