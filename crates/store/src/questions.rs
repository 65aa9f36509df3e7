//! Reads that may be slow, and so have a connection of their own.

use rungstone_core::clock::Timestamp;
use rungstone_core::saving::{Answer, AuditRow, Question, Ranked};
use sqlx::{query_as, query_scalar};

use crate::database::{Connection, Database};
use crate::profiles::parse_uuid;
use crate::{Error, backup};

pub(crate) async fn answer(
    connection: &mut Connection,
    database: &Database,
    question: Question,
) -> Result<Answer, Error> {
    Ok(match question {
        Question::Top { variable, skip, limit } => {
            let rows = query_as(
                "SELECT uuid, player.name, number FROM variable JOIN player ON uuid = holder
                 WHERE variable.name = $1 AND number IS NOT NULL
                 ORDER BY number DESC, updated, joined, uuid LIMIT $2 OFFSET $3",
            );
            let rows = rows.bind(variable).bind(limit).bind(skip).fetch_all(connection).await?;
            let ranked = |(uuid, name, value): (String, _, _)| {
                Ok(Ranked { uuid: parse_uuid(&uuid)?, name, value })
            };
            Answer::Top(rows.into_iter().map(ranked).collect::<sqlx::Result<_>>()?)
        }
        Question::Position { variable, player } => {
            let position = query_scalar(
                "SELECT 1 + (
                     SELECT count(*) FROM variable AS other
                     WHERE other.name = own.name AND other.number >= own.number
                         AND (other.number > own.number OR other.updated < own.updated))
                 FROM variable AS own WHERE holder = $1 AND name = $2 AND number IS NOT NULL",
            );
            let position = position.bind(player.to_string()).bind(variable);
            Answer::Position(position.fetch_optional(connection).await?)
        }
        Question::History { player, kind, limit } => {
            let rows = query_as(
                "SELECT at, kind, subject, change, reason FROM audit
                 WHERE player = $1 AND kind = $2 ORDER BY at DESC, id DESC LIMIT $3",
            );
            let rows = rows.bind(player.to_string()).bind(kind).bind(limit);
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
