//! Reads that may be slow, and so have a connection of their own.

use rungstone_core::clock::Timestamp;
use rungstone_core::saving::{Answer, AuditRow, Question};
use sqlx::query_as;

use crate::database::{Connection, Database};
use crate::{Error, backup, rankings};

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
        Question::History { player, kind, limit } => {
            let rows = query_as(
                "SELECT at, kind, subject, change, reason FROM audit
                 WHERE player = $1 AND kind = $2 ORDER BY at DESC, id DESC LIMIT $3",
            );
            let rows = rows.bind(player.to_string()).bind(kind).bind(i64::from(limit));
            let row = |(at, kind, subject, change, reason)| AuditRow {
                at: Timestamp(at),
                player,
                kind,
                subject,
                change,
                reason,
            };
            Answer::History(rows.fetch_all(connection).await?.into_iter().map(row).collect())
        }
        Question::Backup { series, stamp, keep } => {
            let path = backup::add_to_series(connection, database, series, &stamp, keep).await?;
            Answer::Backup(path.display().to_string())
        }
    })
}
