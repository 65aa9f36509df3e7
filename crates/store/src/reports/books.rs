//! Money and prizes, from the sums by day and from the newest rows, which are not in those yet.

use std::collections::BTreeMap;

use sqlx::{AssertSqlSafe, query, query_as};
use uuid::Uuid;

use super::reader::Reader;
use crate::contract::{Board, MONEY, RankedPlayer};
use crate::database::Connection;
use crate::error::Error;
use crate::rankings;
use crate::rows::literals;
use crate::sums::{self, Sums};

const MOST_UNSUMMED: i64 = 5 * sums::ROWS_AT_ONCE;
/// A sum of many balances can pass 64 bits, so each is split here, and the parts are added apart.
const SPLIT: i64 = 1_000_000_000;

/// The movements of one currency, in its smallest unit.
pub struct Books {
    /// Oldest first. Two may have the same day and source.
    pub days: Vec<DayOfSource>,
    /// The first day on which any movement is recorded, even before the days that were asked for.
    pub first_recorded: Option<i64>,
    /// The sum of all balances now.
    pub supply: i128,
    /// False while older audit rows are still being added up.
    pub is_whole: bool,
}

pub struct DayOfSource {
    pub day: i64,
    pub source: String,
    pub gained: i64,
    pub lost: i64,
}

/// What one player earned on one day. Payments from other players do not count.
pub struct Gainer {
    pub uuid: Uuid,
    pub name: String,
    pub gained: i64,
    /// What half of the players who earned anything on that day did not exceed.
    pub median: i64,
}

/// How often each prize has been drawn, by the kind and the subject of its audit rows.
pub type Draws = BTreeMap<(String, String), i64>;

/// The sum of a variable over all players.
pub(crate) async fn total_of(connection: &mut Connection, name: &str) -> sqlx::Result<i128> {
    let sum = query_as(AssertSqlSafe(format!(
        "SELECT CAST(coalesce(sum(number / {SPLIT}), 0) AS BIGINT),
             CAST(coalesce(sum(number % {SPLIT}), 0) AS BIGINT)
         FROM variable WHERE name = $1 AND number IS NOT NULL"
    )));
    let (high, low): (i64, i64) = sum.bind(name).fetch_one(connection).await?;
    Ok(i128::from(high) * i128::from(SPLIT) + i128::from(low))
}

impl Reader {
    /// `balance` is the currency's variable.
    pub async fn books(
        &mut self,
        currency: &str,
        balance: &str,
        since_day: i64,
    ) -> Result<Books, Error> {
        let stored = query(
            "SELECT day, source, gained, lost FROM daily_sum
             WHERE kind = $1 AND subject = $2 AND day >= $3",
        );
        let stored = stored.bind(MONEY).bind(currency).bind(since_day);
        let mut rows: Vec<(i64, String, i64, i64)> = self.all("daily_sum", stored).await?;
        let first = query("SELECT min(day) FROM daily_sum WHERE kind = $1 AND subject = $2");
        let first = first.bind(MONEY).bind(currency);
        let first: Vec<(Option<i64>,)> = self.all("daily_sum", first).await?;
        let (newest, is_whole) = self.unsummed().await?;
        for ((kind, subject, day, source), sum) in newest.totals {
            if kind == MONEY && subject == currency {
                rows.push((day, source, sum.gained, sum.lost));
            }
        }
        let summed = first.into_iter().filter_map(|(day,)| day);
        let first_recorded = summed.chain(rows.iter().map(|row| row.0)).min();
        rows.retain(|row| row.0 >= since_day);
        rows.sort();
        let day = |(day, source, gained, lost)| DayOfSource {
            day,
            source,
            gained,
            lost,
        };
        Ok(Books {
            days: rows.into_iter().map(day).collect(),
            first_recorded,
            // A wipe is audited as it goes, so the balances that it has yet to reach still count.
            supply: total_of(&mut self.connection, balance).await?,
            is_whole,
        })
    }

    pub async fn richest(&mut self, balance: &str, count: u32) -> Result<Vec<RankedPlayer>, Error> {
        let board = Board {
            is_positive_only: true,
            ..Board::highest(balance)
        };
        Ok(rankings::rows(&mut self.connection, &board, 0, count).await?)
    }

    /// Those who earned most today or yesterday, most first.
    pub async fn gainers(
        &mut self,
        currency: &str,
        day: i64,
        count: u32,
    ) -> Result<Vec<Gainer>, Error> {
        let of_day = "FROM daily_gain WHERE day = $1 AND currency = $2";
        let statement = query(AssertSqlSafe(format!(
            "SELECT uuid, name, gained, (SELECT gained AS median {of_day} ORDER BY median
                 LIMIT 1 OFFSET (SELECT (count(*) - 1) / 2 {of_day}))
             FROM (SELECT player, gained {of_day} ORDER BY gained DESC LIMIT $3) AS most
             CROSS JOIN player WHERE uuid = most.player ORDER BY gained DESC"
        )));
        let statement = statement.bind(day).bind(currency).bind(i64::from(count));
        let rows = self.all("daily_gain", statement).await?;
        let gainer = |(uuid, name, gained, median): (String, _, _, _)| {
            Some(Gainer {
                uuid: uuid.parse().ok()?,
                name,
                gained,
                median,
            })
        };
        Ok(rows.into_iter().filter_map(gainer).collect())
    }

    pub async fn draws(&mut self, since_day: i64) -> Result<Draws, Error> {
        let stored = query(AssertSqlSafe(format!(
            "SELECT kind, subject, CAST(sum(times) AS BIGINT) FROM daily_sum
             WHERE kind IN ({}) AND day >= $1 GROUP BY kind, subject",
            literals(&sums::DRAWS)
        )));
        let stored = self.all("daily_sum", stored.bind(since_day)).await?;
        let entry = |(kind, subject, times)| ((kind, subject), times);
        let mut draws: Draws = stored.into_iter().map(entry).collect();
        for ((kind, subject, day, _), sum) in self.unsummed().await?.0.totals {
            if kind != MONEY && day >= since_day {
                *draws.entry((kind, subject)).or_default() += sum.times;
            }
        }
        Ok(draws)
    }

    /// The sums of the newest rows, and whether those are all that the tables lack.
    async fn unsummed(&mut self) -> Result<(Sums, bool), Error> {
        let newest = query(AssertSqlSafe(format!(
            "SELECT {} FROM audit WHERE is_summed IS NULL ORDER BY at DESC LIMIT {MOST_UNSUMMED}",
            sums::COLUMNS
        )));
        let rows: Vec<sums::Movement> = self.all("audit", newest).await?;
        let is_whole = (rows.len() as i64) < MOST_UNSUMMED;
        Ok((rows.into_iter().collect(), is_whole))
    }
}
