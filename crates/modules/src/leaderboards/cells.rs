//! The text of a column's heading, and of each of its cells.

use std::time::Duration;

use rungstone_core::model::number::grouped;
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::{self, Clock};
use rungstone_core::saving::RankedPlayer;

use super::boards;
use super::config::{Column, ColumnKind, Panel};

const HOUR: Duration = Duration::from_secs(3600);

pub(super) fn heading(world: &World, column: &Column) -> Styled {
    if let Some(heading) = &column.heading {
        return heading.clone();
    }
    let default = match column.kind {
        ColumnKind::Username => notice("leaderboards.column.username"),
        ColumnKind::Value => notice("leaderboards.column.value"),
        ColumnKind::Text => notice("leaderboards.column.text"),
        ColumnKind::Updated => notice("leaderboards.column.updated"),
        ColumnKind::Created => notice("leaderboards.column.created"),
        ColumnKind::Level => notice("leaderboards.column.level"),
    };
    default.bare(world)
}

pub(super) fn cell(
    world: &World,
    panel: &Panel,
    variable_index: usize,
    kind: ColumnKind,
    row: &RankedPlayer,
) -> Styled {
    cell_text(world, panel, variable_index, kind, row)
        .unwrap_or_else(|| notice("leaderboards.table.none").bare(world))
}

/// `None` if the variable has nothing to show in a column of this kind.
fn cell_text(
    world: &World,
    panel: &Panel,
    variable_index: usize,
    kind: ColumnKind,
    row: &RankedPlayer,
) -> Option<Styled> {
    let variable = boards::variable(world, panel, variable_index);
    match kind {
        ColumnKind::Username => Some((&row.name).into()),
        ColumnKind::Value => {
            let variable = variable.filter(|variable| variable.has_value())?;
            Some(variable.show(world, row.value).into())
        }
        ColumnKind::Text => variable?.text(row.value),
        ColumnKind::Level => {
            let level = variable?.curve()?.level(row.value);
            Some(grouped(level).into())
        }
        ColumnKind::Updated => Some(format_date(world, row.updated)),
        ColumnKind::Created => Some(format_date(world, row.created)),
    }
}

/// `5 min. ago` within the hour, `14:32` today, `Oct 13` this year, and otherwise with the year.
fn format_date(world: &World, time: Timestamp) -> Styled {
    let clock = world.resource::<Clock>();
    let now = clock::now(world);
    let then = clock.date(time);
    let today = clock.date(now);
    let ago = time.until(now);

    let message = if ago < HOUR {
        notice("leaderboards.date.recent").with("minutes", ago.as_secs() / 60)
    } else if then.date() == today.date() {
        notice("leaderboards.date.today")
    } else if then.year() == today.year() {
        notice("leaderboards.date.this-year")
    } else {
        notice("leaderboards.date.earlier")
    };

    let months = notice("leaderboards.date.months").bare(world).lines();
    let month = months.into_iter().nth(then.month() as usize - 1);
    message
        .with("month", month.unwrap_or_default())
        .with("time", then.strftime("%H:%M").to_string())
        .with("day", then.strftime("%-d").to_string())
        .with("year", then.strftime("%Y").to_string())
        .bare(world)
}
