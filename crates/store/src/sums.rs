//! Adds the audit trail up by day. The leader does it within its checkpoints, and marks each row in
//! the same transaction, so a row counts exactly once.

use std::collections::BTreeMap;

use rungstone_model::time::Timestamp;
use sqlx::{AssertSqlSafe, query};

use crate::contract::{MONEY, WIPE};
use crate::database::{Connection, row_address};
use crate::rows::{self, Cell};

/// The kinds of the rows for a draw from the skin crate, and from any other.
pub(crate) const DRAWS: [&str; 2] = ["crate", "prize"];
/// The source of money that only went from one player to another.
pub const PAYMENTS: &str = "payments";
/// The reason, and the source, of balances that came from another server.
pub const IMPORT: &str = "import";

pub(crate) const DAY_MILLIS: i64 = 86_400_000;
/// Tests have few rows, and must take several batches too.
pub(crate) const ROWS_AT_ONCE: i64 = if cfg!(test) { 50 } else { 2000 };
/// The columns of a [`Movement`].
pub(crate) const COLUMNS: &str = "at, player, kind, subject, change, reason";

pub(crate) type Movement = (i64, String, String, String, i64, String);

pub fn day_of(time: Timestamp) -> i64 {
    time.0.div_euclid(DAY_MILLIS)
}

/// What a reason is counted under. That is its first word, such as `farming` or `/eco`.
fn source_of(reason: &str) -> &str {
    match reason.split(' ').next().unwrap_or_default() {
        "paid" | "returned" => PAYMENTS,
        "sold" => "selling",
        word => word,
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) gained: i64,
    pub(crate) lost: i64,
    pub(crate) times: i64,
}

/// Some audit rows, added up as the two tables have them.
#[derive(Default)]
pub(crate) struct Sums {
    /// By kind, subject, day and source.
    pub(crate) totals: BTreeMap<(String, String, i64, String), Totals>,
    /// By day, currency and player.
    pub(crate) gains: BTreeMap<(i64, String, String), i64>,
}

impl FromIterator<Movement> for Sums {
    fn from_iter<Rows: IntoIterator<Item = Movement>>(rows: Rows) -> Self {
        let mut sums = Self::default();
        for (at, player, kind, subject, change, reason) in rows {
            if kind != MONEY && !DRAWS.contains(&kind.as_str()) {
                continue;
            }
            let day = day_of(Timestamp(at));
            let source = source_of(&reason);
            if kind == MONEY && change > 0 && ![IMPORT, PAYMENTS, WIPE].contains(&source) {
                let gain = sums.gains.entry((day, subject.clone(), player));
                let gain = gain.or_default();
                *gain = gain.saturating_add(change);
            }
            let key = (kind, subject, day, source.to_owned());
            let totals = sums.totals.entry(key).or_default();
            totals.gained = totals.gained.saturating_add(change.max(0));
            totals.lost = totals.lost.saturating_sub(change.min(0));
            totals.times += 1;
        }
        sums
    }
}

/// Adds up some of the oldest rows that have not been, and says whether there may be more.
pub(crate) async fn advance(tx: &mut Connection, now: Timestamp) -> sqlx::Result<bool> {
    let oldest = format!("WHERE is_summed IS NULL ORDER BY at LIMIT {ROWS_AT_ONCE}");
    let mark = format!(
        "UPDATE audit SET is_summed = 1 WHERE {} AND is_summed IS NULL RETURNING {COLUMNS}",
        row_address(tx, "audit", &oldest)
    );
    let marked = rows::fetch_each(tx, query(AssertSqlSafe(mark))).await?;
    let has_more = marked.len() as i64 == ROWS_AT_ONCE;
    let marked = Vec::from_iter(marked.into_iter().flatten());
    if !marked.is_empty() {
        store(tx, rows::readable("audit", &marked).collect(), now).await?;
    }
    Ok(has_more)
}

async fn store(tx: &mut Connection, sums: Sums, now: Timestamp) -> sqlx::Result<()> {
    let mut totals: Vec<[Cell; 7]> = Vec::new();
    for ((kind, subject, day, source), sum) in sums.totals {
        totals.push([
            kind.into(),
            subject.into(),
            day.into(),
            source.into(),
            sum.gained.into(),
            sum.lost.into(),
            sum.times.into(),
        ]);
    }
    let additions = ["gained", "lost", "times"].map(|column| addition("daily_sum", column));
    let upsert = [
        "INSERT INTO daily_sum (kind, subject, day, source, gained, lost, times)",
        &format!(
            "ON CONFLICT (kind, subject, day, source) DO UPDATE SET {}",
            additions.join(", ")
        ),
    ];
    rows::execute(tx, upsert, &totals).await?;

    let yesterday = day_of(now) - 1;
    let mut gains: Vec<[Cell; 4]> = Vec::new();
    for ((day, currency, player), gained) in sums.gains {
        if day >= yesterday {
            gains.push([day.into(), currency.into(), player.into(), gained.into()]);
        }
    }
    let upsert = [
        "INSERT INTO daily_gain (day, currency, player, gained)",
        &format!(
            "ON CONFLICT (day, currency, player) DO UPDATE SET {}",
            addition("daily_gain", "gained")
        ),
    ];
    rows::execute(tx, upsert, &gains).await?;
    let forget = query("DELETE FROM daily_gain WHERE day < $1").bind(yesterday);
    forget.execute(tx).await.map(drop)
}

/// Adds a new row's number, which is not negative, to the stored one. The sum stops at the most
/// that 64 bits hold, since an overflow would fail the checkpoint for ever.
pub(crate) fn addition(table: &str, column: &str) -> String {
    let most = i64::MAX;
    format!(
        "{column} = CASE WHEN {table}.{column} > {most} - excluded.{column} THEN {most}
             ELSE {table}.{column} + excluded.{column} END"
    )
}
