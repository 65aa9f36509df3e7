//! The audit trail, newest first, a page at a time.

use rungstone_model::time::Timestamp;
use sqlx::{AssertSqlSafe, query};
use uuid::Uuid;

use super::players::without_wildcards;
use super::reader::Reader;
use crate::contract::AuditRow;
use crate::error::Error;
use crate::rows::literal;

/// As the index `audit_of_staff` has it. A command's reason is its author, and the reason of what a
/// command moves is `/<command> by <author>`.
const IS_BY_STAFF: &str = "(kind = 'command' OR substr(reason, 1, 1) = '/')";

#[derive(Clone, Default)]
pub struct TrailFilter {
    pub player: Option<Uuid>,
    /// The name of whoever ran the command.
    pub staff: Option<String>,
    pub kind: Option<String>,
    /// A word of the subject, such as a player's name in a command.
    pub word: Option<String>,
    pub from: Option<Timestamp>,
    pub before: Option<Timestamp>,
    /// The time and the id of the last row of the page before.
    pub after_row: Option<(Timestamp, String)>,
}

pub struct TrailRow {
    pub id: String,
    /// The player's name. The console has none.
    pub name: Option<String>,
    pub row: AuditRow,
}

impl TrailFilter {
    /// The statement for a page. It leaves the database one index to use, which is that of the
    /// filter that fewest rows pass. `+ 0` and `|| ''` keep it off the others.
    fn statement(&self, count: u32) -> String {
        let at = if self.player.is_some() {
            "at + 0"
        } else {
            "at"
        };
        let mut conditions = vec!["1 = 1".to_owned()];
        conditions.extend(self.player.map(|uuid| format!("player = '{uuid}'")));
        if let Some(name) = &self.staff {
            let ending = literal(&format!("/% by {}", without_wildcards(name)));
            let name = literal(&name.to_lowercase());
            conditions.push(format!(
                "{IS_BY_STAFF} AND (lower(reason) = {name} OR lower(reason) LIKE {ending} ESCAPE '!')"
            ));
        }
        if let Some(kind) = &self.kind {
            let is_alone = self.player.is_none() && self.staff.is_none();
            let column = if is_alone { "kind" } else { "kind || ''" };
            conditions.push(format!("{column} = {}", literal(kind)));
        }
        if let Some(word) = &self.word {
            let pattern = literal(&format!("% {} %", without_wildcards(word)));
            conditions.push(format!("lower(subject) || ' ' LIKE {pattern} ESCAPE '!'"));
        }
        conditions.extend(self.from.map(|time| format!("{at} >= {}", time.0)));
        // SQLite starts from only one upper limit, so it is given the lower of the two.
        let last_time = self.after_row.as_ref().map(|(time, _)| time.0);
        let limits = [self.before.map(|time| time.0.saturating_sub(1)), last_time];
        let latest = limits.into_iter().flatten().min();
        conditions.extend(latest.map(|time| format!("{at} <= {time}")));
        if let Some((time, id)) = &self.after_row {
            conditions.push(format!("(at + 0 < {} OR id < {})", time.0, literal(id)));
        }
        format!(
            "SELECT id, (SELECT name FROM player WHERE uuid = page.player),
                 at, player, kind, subject, change, reason
             FROM (SELECT * FROM audit WHERE {} ORDER BY {at} DESC, id DESC LIMIT {count}) AS page
             ORDER BY at DESC, id DESC",
            conditions.join(" AND ")
        )
    }
}

impl Reader {
    pub async fn trail(
        &mut self,
        filter: &TrailFilter,
        count: u32,
    ) -> Result<Vec<TrailRow>, Error> {
        type Row = (
            String,
            Option<String>,
            i64,
            String,
            String,
            String,
            i64,
            String,
        );
        let statement = query(AssertSqlSafe(filter.statement(count)));
        let rows = self.all("audit", statement).await?;
        let row = |(id, name, at, player, kind, subject, change, reason): Row| TrailRow {
            id,
            name,
            row: AuditRow {
                at: Timestamp(at),
                player: player.parse().unwrap_or_default(),
                kind,
                subject,
                change,
                reason,
            },
        };
        Ok(rows.into_iter().map(row).collect())
    }
}
