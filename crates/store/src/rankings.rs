//! Rankings. Each is read along an index, so a page costs the same however many players there are.
//!
//! Every statement is put together from the constants here, and binds `$1` to the variable, `$2` to
//! the filter's variable, `$3` to its value and `$4` to the mark of the unranked.

use rungstone_core::clock::Timestamp;
use rungstone_core::saving::{Board, Filter, Measure, Ranked, TEXTURES, UNRANKED};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, Row, query, query_as};
use uuid::Uuid;

use crate::database::Connection;
use crate::profiles::parse_uuid;

/// A filter that fewer players pass is quicker to start from than to meet along the ranking.
/// Tests have few players, and must take both ways too.
const FEW: i64 = if cfg!(test) { 100 } else { 10_000 };

fn statement(sql: String, board: &Board) -> Query<'_, Any, AnyArguments> {
    let (variable, equals) =
        board.filter.as_ref().map_or((None, None), |it| (Some(it.variable.clone()), it.equals));
    query(AssertSqlSafe(sql)).bind(&board.variable).bind(variable).bind(equals).bind(UNRANKED)
}

fn column(board: &Board) -> &'static str {
    match board.order.by {
        Measure::Value => "v.number",
        Measure::Created => "v.created",
        Measure::Updated => "v.updated",
    }
}

/// The tables, and the condition that a row `v` is on the board.
async fn members(
    connection: &mut Connection,
    board: &Board,
) -> sqlx::Result<(&'static str, String)> {
    let ranked = "v.name = $1 AND v.number IS NOT NULL
        AND v.holder NOT IN (SELECT holder FROM variable WHERE name = $4 AND number IS NOT NULL)";
    let passes = match &board.filter {
        None => return Ok(("variable AS v", ranked.to_owned())),
        Some(Filter { equals: None, .. }) => "f.name = $2 AND f.number IS NOT NULL",
        Some(Filter { equals: Some(_), .. }) => "f.name = $2 AND f.number = $3",
    };
    let sql = format!(
        "SELECT count(*) FROM (SELECT 1 FROM variable AS f WHERE {passes} LIMIT {FEW}) AS few"
    );
    let is_few = statement(sql, board).fetch_one(connection).await?.try_get::<i64, _>(0)? < FEW;
    // SQLite reads the tables of a CROSS JOIN in the order in which they are written.
    let tables = if is_few {
        "variable AS f CROSS JOIN variable AS v"
    } else {
        "variable AS v CROSS JOIN variable AS f"
    };
    Ok((tables, format!("{ranked} AND {passes} AND f.holder = v.holder")))
}

/// The statement for a page, which also binds `$5` to its length and `$6` to the rows before it.
pub(crate) async fn page(connection: &mut Connection, board: &Board) -> sqlx::Result<String> {
    let (tables, is_member) = members(connection, board).await?;
    let (column, direction) =
        (column(board), if board.order.is_descending { "DESC" } else { "ASC" });
    // The range leaves nobody out. Without it SQLite reads the index of numbers and sorts it all.
    let (least, most) = (i64::MIN, i64::MAX);
    Ok(format!(
        "SELECT p.uuid, p.name, v.number, v.created, v.updated,
             (SELECT t.text FROM variable AS t WHERE t.holder = p.uuid AND t.name = '{TEXTURES}')
         FROM {tables} CROSS JOIN player AS p
         WHERE {is_member} AND p.uuid = v.holder AND {column} BETWEEN {least} AND {most}
         ORDER BY {column} {direction}, v.updated, p.joined, p.uuid LIMIT $5 OFFSET $6"
    ))
}

pub(crate) async fn rows(
    connection: &mut Connection,
    board: &Board,
    skip: u32,
    limit: u32,
) -> sqlx::Result<Vec<Ranked>> {
    let sql = page(connection, board).await?;
    let rows = statement(sql, board)
        .bind(i64::from(limit))
        .bind(i64::from(skip))
        .fetch_all(connection)
        .await?;
    let ranked = |row: &AnyRow| {
        let (created, updated) = (Timestamp(row.try_get(3)?), Timestamp(row.try_get(4)?));
        Ok(Ranked {
            uuid: parse_uuid(row.try_get(0)?)?,
            name: row.try_get(1)?,
            textures: row.try_get(5)?,
            value: row.try_get(2)?,
            created,
            updated,
        })
    };
    rows.iter().map(ranked).collect()
}

pub(crate) async fn size(
    connection: &mut Connection,
    board: &Board,
    limit: u32,
) -> sqlx::Result<i64> {
    let (tables, is_member) = members(connection, board).await?;
    let sql = format!(
        "SELECT count(*) FROM (SELECT 1 FROM {tables} WHERE {is_member} LIMIT $5) AS counted"
    );
    statement(sql, board).bind(i64::from(limit)).fetch_one(connection).await?.try_get(0)
}

/// Counts those ahead, so it takes longer the further down the player is.
pub(crate) async fn position(
    connection: &mut Connection,
    board: &Board,
    player: Uuid,
) -> sqlx::Result<Option<i64>> {
    let (column, uuid) = (column(board), player.to_string());
    let own = format!(
        "SELECT {column}, v.updated, joined FROM variable AS v JOIN player ON uuid = holder
         WHERE holder = $1 AND v.name = $2 AND number IS NOT NULL"
    );
    let own = query_as(AssertSqlSafe(own))
        .bind(&uuid)
        .bind(&board.variable)
        .fetch_optional(&mut *connection);
    let Some((key, updated, joined)): Option<(i64, i64, i64)> = own.await? else { return Ok(None) };
    let (tables, is_member) = members(connection, board).await?;
    let count = |condition: &str| {
        format!("(SELECT count(*) FROM {tables} WHERE {is_member} AND {condition})")
    };
    let better = if board.order.is_descending { ">" } else { "<" };
    let joined_first =
        "EXISTS (SELECT 1 FROM player WHERE uuid = v.holder AND (joined, uuid) < ($7, $8))";
    let ahead = [
        format!("{column} {better} $5"),
        format!("{column} = $5 AND v.updated < $6"),
        format!("{column} = $5 AND v.updated = $6 AND {joined_first}"),
    ];
    let ahead = ahead.map(|condition| count(&condition)).join(" + ");
    let sql = format!("SELECT CASE WHEN {} = 1 THEN 1 + {ahead} END", count("v.holder = $8"));
    statement(sql, board)
        .bind(key)
        .bind(updated)
        .bind(joined)
        .bind(uuid)
        .fetch_one(connection)
        .await?
        .try_get(0)
}
