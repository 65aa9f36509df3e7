//! How far players get on the ladder, and whether they come back.

use std::collections::HashMap;

use rungstone_model::time::Timestamp;
use sqlx::{AssertSqlSafe, query};

use super::reader::Reader;
use crate::error::Error;
use crate::sums::{DAY_MILLIS, day_of};

/// 1 January 1970 was a Thursday.
const FIRST_MONDAY: i64 = 4;

/// One rank, over all players.
#[derive(Default)]
pub struct RankReach {
    /// How many have ever reached it.
    pub reached: i64,
    /// The median of the time that they had played by then, in milliseconds.
    pub median_playtime: Option<i64>,
    /// How many have it now.
    pub holders: i64,
    /// How many of those have stayed away.
    pub gone: i64,
}

/// The players who first joined in one week.
pub struct Cohort {
    /// The day of its Monday.
    pub week: i64,
    pub joined: i64,
    /// For a day and for a week: how many joined at least that long ago, and how many of those have
    /// been here that long or longer after their first join.
    pub returns: [(i64, i64); 2],
}

impl Reader {
    /// One for having no rank, which everyone has reached, and then one for each of `ranks`.
    /// Whoever was last seen before `gone_before` has stayed away.
    pub async fn reach(
        &mut self,
        ranks: &[&str],
        gone_before: Timestamp,
    ) -> Result<Vec<RankReach>, Error> {
        // An imported player may have no date.
        let gone = "count(CASE WHEN p.seen > 0 AND p.seen < $1 AND p.server IS NULL THEN 1 END)";
        let holders = query(AssertSqlSafe(format!(
            "SELECT v.text, count(*), {gone} FROM variable AS v CROSS JOIN player AS p
             WHERE v.name = 'rankup.rank' AND p.uuid = v.holder GROUP BY v.text"
        )));
        let holders: Vec<(String, i64, i64)> =
            self.all("variable", holders.bind(gone_before.0)).await?;
        let holders: HashMap<_, _> = holders
            .iter()
            .map(|(rank, all, gone)| (rank.as_str(), (*all, *gone)))
            .collect();

        let everyone = query(AssertSqlSafe(format!(
            "SELECT count(*), {gone} FROM player AS p WHERE p.name <> ''"
        )));
        let everyone = self.all("player", everyone.bind(gone_before.0)).await?;
        let (players, gone): (i64, i64) = everyone.into_iter().next().unwrap_or_default();
        let mut all = vec![RankReach {
            reached: players,
            median_playtime: None,
            holders: (players - holders.values().map(|it| it.0).sum::<i64>()).max(0),
            gone: (gone - holders.values().map(|it| it.1).sum::<i64>()).max(0),
        }];

        // A rank that was imported, or reached in version 1, has 1 in the place of a playtime.
        let timed = "FROM variable WHERE name = $1 AND number > 1";
        let sql = format!(
            "SELECT count(*), (SELECT number {timed} ORDER BY number
                 LIMIT 1 OFFSET (SELECT (count(*) - 1) / 2 {timed}))
             FROM variable WHERE name = $1 AND number > 0"
        );
        for rank in ranks {
            let firsts = query(AssertSqlSafe(sql.clone())).bind(format!("rankup.first.{rank}"));
            let firsts = self.all("variable", firsts).await?;
            let (reached, median_playtime) = firsts.into_iter().next().unwrap_or_default();
            let (holders, gone) = holders.get(rank).copied().unwrap_or_default();
            all.push(RankReach {
                // Staff can set a rank that the player never climbed to.
                reached: holders.max(reached),
                median_playtime,
                holders,
                gone,
            });
        }
        Ok(all)
    }

    /// The latest `weeks` weeks, newest first.
    pub async fn cohorts(&mut self, now: Timestamp, weeks: i64) -> Result<Vec<Cohort>, Error> {
        let this_week = (day_of(now) - FIRST_MONDAY) / 7;
        let since = ((this_week - weeks + 1) * 7 + FIRST_MONDAY) * DAY_MILLIS;
        let returns = [DAY_MILLIS, 7 * DAY_MILLIS].map(|time| {
            format!(
                "count(CASE WHEN joined + {time} <= $2 THEN 1 END),
                 count(CASE WHEN joined + {time} <= seen THEN 1 END)"
            )
        });
        let statement = query(AssertSqlSafe(format!(
            "SELECT (joined / {DAY_MILLIS} - {FIRST_MONDAY}) / 7 AS week, count(*), {}
             FROM player WHERE joined >= $1 AND name <> '' GROUP BY week ORDER BY week DESC",
            returns.join(", ")
        )));
        let rows = self
            .all("player", statement.bind(since).bind(now.0))
            .await?;
        let cohort = |row: (i64, i64, i64, i64, i64, i64)| Cohort {
            week: row.0 * 7 + FIRST_MONDAY,
            joined: row.1,
            returns: [(row.2, row.3), (row.4, row.5)],
        };
        Ok(rows.into_iter().map(cohort).collect())
    }
}
