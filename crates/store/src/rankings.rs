//! Rankings. Each is read along an index, so a page costs the same however many players there are.
//!
//! Every statement is put together here, and binds `$1` to the variable, `$2` to
//! the filter's variable, `$3` to its least value, `$4` to the mark of the unranked and `$5` to the time.

use crate::contract::{
    BAN_ENDS, BAN_REASON, Board, Exclusions, Measure, RANKED_ANYWAY, RankedPlayer, TEXTURES,
    UNRANKED,
};
use rungstone_model::time::Timestamp;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, Row, query};
use uuid::Uuid;

use crate::database::Connection;
use crate::rows::{fetch, literals, readable};
use crate::{filtered, wipes};

/// A filter that fewer players pass is quicker to start from than to meet along the ranking.
/// Tests have few players, and must take both ways too.
const FEW: i64 = if cfg!(test) { 100 } else { 10_000 };

fn statement(sql: String, board: &Board) -> Query<'_, Any, AnyArguments> {
    let filter = board.filter.as_ref();
    query(AssertSqlSafe(sql))
        .bind(&board.variable)
        .bind(filter.map(|filter| filter.variable.clone()))
        .bind(filter.map(|filter| *filter.values.start()))
        .bind(UNRANKED)
        .bind(board.exclusions.now.0)
}

fn column(board: &Board) -> &'static str {
    match board.order.by {
        Measure::Value => "v.number",
        Measure::Created => "v.created",
        Measure::Updated => "v.updated",
    }
}

/// The condition that the player of a row `v` is neither hidden nor banned.
fn is_included(exclusions: &Exclusions) -> String {
    let having = |condition: &str| format!("(SELECT holder FROM variable WHERE {condition})");
    let mut excluded = vec![having("name = $4 AND number IS NOT NULL")];
    let ranked_anyway = having(&format!("name = '{RANKED_ANYWAY}' AND number IS NOT NULL"));
    let kinds = [
        (&exclusions.memberships, "IS NOT NULL"),
        (&exclusions.timed_memberships, "> $5"),
    ];
    for (names, is_valid) in kinds.into_iter().filter(|(names, _)| !names.is_empty()) {
        let names = literals(names);
        excluded.push(having(&format!(
            "name IN ({names}) AND number {is_valid} AND holder NOT IN {ranked_anyway}"
        )));
    }
    if exclusions.has_bans {
        let ended = having(&format!("name = '{BAN_ENDS}' AND number <= $5"));
        excluded.push(having(&format!(
            "name = '{BAN_REASON}' AND holder NOT IN {ended}"
        )));
    }
    let conditions = excluded
        .iter()
        .map(|holders| format!("v.holder NOT IN {holders}"));
    conditions.collect::<Vec<_>>().join(" AND ")
}

/// The tables, and the condition that a row `v` is on the board.
async fn members(
    connection: &mut Connection,
    board: &Board,
) -> sqlx::Result<(&'static str, String)> {
    let is_included = is_included(&board.exclusions);
    let is_current = wipes::not_wiped_condition(connection, &board.variable).await?;
    let is_counted = if board.is_positive_only {
        "> 0"
    } else {
        "IS NOT NULL"
    };
    let counts = format!("v.number {is_counted} AND {is_included}{is_current}");
    let ranked = format!("v.name = $1 AND {counts}");
    let Some(filter) = &board.filter else {
        return Ok(("variable AS v", ranked));
    };
    let highest = filter.values.end();
    let passes = format!("f.name = $2 AND f.number BETWEEN $3 AND {highest}");
    let sql = format!(
        "SELECT count(*) FROM (SELECT 1 FROM variable AS f WHERE {passes} LIMIT {FEW}) AS few"
    );
    let passing = statement(sql, board).fetch_one(&mut *connection).await?;
    // SQLite reads the tables of a CROSS JOIN in the order in which they are written.
    if passing.try_get::<i64, _>(0)? < FEW {
        let is_member = format!("{ranked} AND {passes} AND f.holder = v.holder");
        return Ok(("variable AS f CROSS JOIN variable AS v", is_member));
    }
    if let Some(id) = filtered::whole_copy(connection, board, filter).await? {
        return Ok(("ranking_row AS v", format!("v.copy_id = {id} AND {counts}")));
    }
    // Without the `+ 0`, SQLite searches for each player among all of those who pass.
    let own_row_passes =
        format!("f.holder = v.holder AND f.name = $2 AND f.number + 0 BETWEEN $3 AND {highest}");
    let is_member = format!("{ranked} AND {own_row_passes}");
    Ok(("variable AS v CROSS JOIN variable AS f", is_member))
}

/// The statement for a page, which also binds `$6` to its length and `$7` to the rows before it.
pub(crate) async fn page(connection: &mut Connection, board: &Board) -> sqlx::Result<String> {
    let (tables, is_member) = members(connection, board).await?;
    let column = column(board);
    let direction = if board.order.is_descending {
        "DESC"
    } else {
        "ASC"
    };
    // The range leaves nobody out. Without it SQLite reads the index of numbers and sorts it all.
    let least = i64::MIN;
    let most = i64::MAX;
    Ok(format!(
        "SELECT p.uuid, p.name, v.number, v.created, v.updated,
             (SELECT t.text FROM variable AS t WHERE t.holder = p.uuid AND t.name = '{TEXTURES}')
         FROM {tables} CROSS JOIN player AS p
         WHERE {is_member} AND p.uuid = v.holder AND {column} BETWEEN {least} AND {most}
         ORDER BY {column} {direction}, v.updated, p.joined, p.uuid LIMIT $6 OFFSET $7"
    ))
}

pub(crate) async fn rows(
    connection: &mut Connection,
    board: &Board,
    skip: u32,
    limit: u32,
) -> sqlx::Result<Vec<RankedPlayer>> {
    let sql = page(connection, board).await?;
    let page = statement(sql, board)
        .bind(i64::from(limit))
        .bind(i64::from(skip));
    let rows = fetch(connection, page).await?;
    let ranked = |(uuid, name, value, created, updated, textures): (String, _, _, _, _, _)| {
        Some(RankedPlayer {
            uuid: uuid.parse().ok()?,
            name,
            textures,
            value,
            created: Timestamp(created),
            updated: Timestamp(updated),
        })
    };
    Ok(readable("variable", &rows).filter_map(ranked).collect())
}

pub(crate) async fn size(
    connection: &mut Connection,
    board: &Board,
    limit: u32,
) -> sqlx::Result<i64> {
    let (tables, is_member) = members(connection, board).await?;
    let sql = format!(
        "SELECT count(*) FROM (SELECT 1 FROM {tables} WHERE {is_member} LIMIT $6) AS counted"
    );
    statement(sql, board)
        .bind(i64::from(limit))
        .fetch_one(connection)
        .await?
        .try_get(0)
}

/// Counts those ahead, so it takes longer the further down the player is.
pub(crate) async fn position(
    connection: &mut Connection,
    board: &Board,
    player: Uuid,
) -> sqlx::Result<Option<i64>> {
    let column = column(board);
    let uuid = player.to_string();
    let own = format!(
        "SELECT {column}, v.updated, joined FROM variable AS v JOIN player ON uuid = holder
         WHERE holder = $1 AND v.name = $2 AND number IS NOT NULL"
    );
    let own = query(AssertSqlSafe(own)).bind(&uuid).bind(&board.variable);
    let own = fetch(connection, own).await?;
    let own = readable::<(i64, i64, i64)>("variable", &own).next();
    let Some((key, updated, joined)) = own else {
        return Ok(None);
    };
    let (tables, is_member) = members(connection, board).await?;
    let count = |condition: &str| {
        format!("(SELECT count(*) FROM {tables} WHERE {is_member} AND {condition})")
    };
    let better = if board.order.is_descending { ">" } else { "<" };
    let joined_first =
        "EXISTS (SELECT 1 FROM player WHERE uuid = v.holder AND (joined, uuid) < ($8, $9))";
    let ahead = [
        format!("{column} {better} $6"),
        format!("{column} = $6 AND v.updated < $7"),
        format!("{column} = $6 AND v.updated = $7 AND {joined_first}"),
    ];
    let ahead = ahead.map(|condition| count(&condition)).join(" + ");
    let sql = format!(
        "SELECT CASE WHEN {} = 1 THEN 1 + {ahead} END",
        count("v.holder = $9")
    );
    statement(sql, board)
        .bind(key)
        .bind(updated)
        .bind(joined)
        .bind(uuid)
        .fetch_one(connection)
        .await?
        .try_get(0)
}
