//! Reads that may be slow, and so have a connection of their own.

use crate::contract::{Answer, AuditRow, Question};
use rungstone_model::time::Timestamp;
use sqlx::{AssertSqlSafe, query};
use uuid::Uuid;

use crate::database::{Connection, Database};
use crate::error::Error;
use crate::rows::{fetch, literals, readable};
use crate::{backup, inbox, rankings};

pub(crate) async fn answer(
    connection: &mut Connection,
    database: &Database,
    question: Question,
) -> Result<Answer, Error> {
    Ok(match question {
        Question::Rows { board, skip, limit } => {
            Answer::Rows(rankings::rows(connection, &board, skip, limit).await?)
        }
        Question::Size { board, limit } => {
            Answer::Number(Some(rankings::size(connection, &board, limit).await?))
        }
        Question::Position { board, player } => {
            Answer::Number(rankings::position(connection, &board, player).await?)
        }
        Question::StuckInboxEntries { limit } => {
            Answer::StuckInboxEntries(inbox::stuck(connection, limit).await?)
        }
        Question::History {
            player,
            kinds,
            limit,
        } => Answer::History(history(connection, player, &kinds, limit).await?),
        Question::Backup {
            series,
            stamp,
            keep,
        } => {
            let path = backup::add_to_series(connection, database, series, &stamp, keep).await?;
            Answer::Backup(path.display().to_string())
        }
    })
}

/// A player's newest audit rows of some kinds.
async fn history(
    connection: &mut Connection,
    player: Uuid,
    kinds: &[impl AsRef<str>],
    limit: u32,
) -> sqlx::Result<Vec<AuditRow>> {
    let select = query(AssertSqlSafe(format!(
        "SELECT at, kind, subject, change, reason FROM audit
         WHERE player = $1 AND kind IN ({}) ORDER BY at DESC, id DESC LIMIT $2",
        literals(kinds)
    )));
    let select = select.bind(player.to_string()).bind(i64::from(limit));
    let rows = fetch(connection, select).await?;

    let mut history = Vec::new();
    for (at, kind, subject, change, reason) in readable("audit", &rows) {
        history.push(AuditRow {
            at: Timestamp(at),
            player,
            kind,
            subject,
            change,
            reason,
        });
    }
    Ok(history)
}
