//! One page of a panel as one viewer sees it, in words.

use std::sync::Arc;
use std::time::Duration;

use rungstone_core::clock::{self, Clock, Timestamp};
use rungstone_core::language;
use rungstone_core::number::grouped;
use rungstone_core::prelude::*;
use rungstone_core::rankings::{self, MOST_COUNTED};
use rungstone_core::saving::Ranked;

use super::config::{Column, ColumnKind, Panel};

const HOUR: Duration = Duration::from_secs(3600);
/// The least space between columns, and the least that can be made exactly.
const GUTTER: usize = 12;

/// What a viewer has chosen. Both count from 0.
#[derive(Clone)]
pub(super) struct View {
    pub(super) panel: Arc<Panel>,
    pub(super) variable: usize,
    pub(super) page: u32,
}

impl View {
    pub(super) fn of(panel: &Arc<Panel>) -> Self {
        Self {
            panel: panel.clone(),
            variable: 0,
            page: 0,
        }
    }

    /// Each with its position. `None` while it is loading.
    pub(super) fn rows<'w>(&self, world: &'w World) -> Option<Vec<(u32, &'w Ranked)>> {
        let (Some(board), skip) = (
            self.panel.board(world, self.variable),
            self.page * self.panel.page_size,
        ) else {
            return Some(Vec::new());
        };
        Some(
            (skip + 1..)
                .zip(rankings::rows(world, board, skip, self.panel.page_size)?)
                .collect(),
        )
    }

    fn size(&self, world: &World) -> Option<u32> {
        self.panel
            .board(world, self.variable)
            .map_or(Some(0), |board| rankings::size(world, board))
    }

    pub(super) fn pages(&self, world: &World) -> Option<u32> {
        Some(self.size(world)?.div_ceil(self.panel.page_size).max(1))
    }

    pub(super) fn position(&self, world: &World, player: Player) -> Option<Option<i64>> {
        let Some(board) = self.panel.board(world, self.variable) else {
            return Some(None);
        };
        let uuid = player.uuid(world);
        let (counted, rows) = (rankings::position(world, board, uuid), self.rows(world)?);
        // The two are asked at different times, and the rows on show decide.
        if let Some((position, _)) = rows.iter().find(|(_, row)| row.uuid == uuid) {
            return Some(Some((*position).into()));
        }
        counted.filter(|&counted| {
            rows.iter()
                .all(|(taken, _)| counted != Some((*taken).into()))
        })
    }

    /// Reads all that it shows, and says whether all of it is there.
    pub(super) fn is_loaded(&self, world: &World, viewer: Option<Player>) -> bool {
        self.rows(world).is_some()
            & self.size(world).is_some()
            & viewer.is_none_or(|it| self.position(world, it).is_some())
    }

    pub(super) fn next_variable(&self) -> usize {
        (self.variable + 1) % self.panel.variables.len()
    }

    pub(super) fn tokens(&self, world: &World) -> Tokens {
        let Panel {
            id,
            title,
            description,
            variables,
            ..
        } = &*self.panel;
        let (label, pages) = (&variables[self.variable].1, self.pages(world).unwrap_or(1));
        let chosen = notice("leaderboards.title-with-variable")
            .with("title", title)
            .with("variable", label);
        let title = if variables.len() > 1 {
            chosen.bare(world)
        } else {
            title.clone()
        };
        let more = if self.size(world) == Some(MOST_COUNTED) {
            "+"
        } else {
            ""
        };
        Tokens::new()
            .with("panel", id)
            .with("title", title)
            .with("description", description)
            .with("variable", label)
            .with("next_variable", &variables[self.next_variable()].1)
            .with("number", self.page + 1)
            .with("total", format!("{pages}{more}"))
    }

    pub(super) fn own_line(&self, world: &World, viewer: Player) -> Styled {
        match self.position(world, viewer) {
            Some(Some(position)) => notice("leaderboards.own.position")
                .with("position", grouped(position))
                .bare(world),
            Some(None) => notice("leaderboards.own.absent").bare(world),
            None => notice("leaderboards.loading").bare(world),
        }
    }

    pub(super) fn cells(&self, world: &World, row: &Ranked) -> Vec<Styled> {
        self.panel
            .columns
            .iter()
            .map(|it| cell(world, &self.panel, self.variable, it.kind, row))
            .collect()
    }

    /// The headings and the rows, each line equally wide, so that centring them aligns the columns.
    /// A column grows to fit what is in it.
    pub(super) fn table(&self, world: &World, viewer: Player) -> Vec<Styled> {
        let styled = |style: Notice, text: Styled| {
            language::as_read_by(world, viewer, style.with("text", text).bare(world))
        };
        let headings = self
            .panel
            .columns
            .iter()
            .map(|it| styled(notice("leaderboards.table.heading"), heading(world, it)));
        let mut lines = vec![
            [Styled::default()]
                .into_iter()
                .chain(headings)
                .collect::<Vec<_>>(),
        ];
        let rows = self.rows(world);
        for &(position, row) in rows.iter().flatten() {
            let cells = self
                .cells(world, row)
                .into_iter()
                .map(|it| styled(notice("leaderboards.table.cell"), it));
            lines.push(
                [styled(
                    notice("leaderboards.table.position"),
                    position.into(),
                )]
                .into_iter()
                .chain(cells)
                .collect(),
            );
        }
        let least = [0]
            .into_iter()
            .chain(self.panel.columns.iter().map(|column| column.pixels));
        let widest = |index: usize| {
            lines
                .iter()
                .map(|line| line[index].width() + GUTTER)
                .max()
                .unwrap_or(0)
        };
        let widths: Vec<_> = least
            .enumerate()
            .map(|(index, least)| least.max(widest(index)))
            .collect();
        let padded =
            |(cell, width): (&Styled, &usize)| [cell.clone(), Styled::gap(width - cell.width())];
        let lines = lines
            .iter()
            .map(|line| Styled::join(line.iter().zip(&widths).flat_map(padded), ""));
        let remark = match &rows {
            None => Some(notice("leaderboards.loading")),
            Some(rows) => rows.is_empty().then(|| notice("leaderboards.empty")),
        };
        lines.chain(remark.map(|it| it.bare(world))).collect()
    }
}

pub(super) fn heading(world: &World, column: &Column) -> Styled {
    let usual = match column.kind {
        ColumnKind::Username => notice("leaderboards.column.username"),
        ColumnKind::Value => notice("leaderboards.column.value"),
        ColumnKind::Text => notice("leaderboards.column.text"),
        ColumnKind::Updated => notice("leaderboards.column.updated"),
        ColumnKind::Created => notice("leaderboards.column.created"),
        ColumnKind::Level => notice("leaderboards.column.level"),
    };
    column.name.clone().unwrap_or_else(|| usual.bare(world))
}

pub(super) fn cell(
    world: &World,
    panel: &Panel,
    variable: usize,
    kind: ColumnKind,
    row: &Ranked,
) -> Styled {
    let variable = panel.variable(world, variable);
    let text = match kind {
        ColumnKind::Username => Some((&row.name).into()),
        ColumnKind::Value => variable
            .filter(|it| it.has_value())
            .map(|it| it.show(world, row.value).into()),
        ColumnKind::Text => variable.and_then(|it| it.text(row.value)),
        ColumnKind::Level => {
            variable.and_then(|it| Some(grouped(it.curve()?.level(row.value)).into()))
        }
        ColumnKind::Updated => Some(date(world, row.updated)),
        ColumnKind::Created => Some(date(world, row.created)),
    };
    text.unwrap_or_else(|| notice("leaderboards.table.none").bare(world))
}

/// `5 min. ago` within the hour, `14:32` today, `Oct 13` this year, and otherwise with the year.
fn date(world: &World, at: Timestamp) -> Styled {
    let (clock, now) = (world.resource::<Clock>(), clock::now(world));
    let (then, today) = (clock.date(at), clock.date(now));
    let form = match at.until(now) {
        ago if ago < HOUR => notice("leaderboards.date.recent").with("minutes", ago.as_secs() / 60),
        _ if then.date() == today.date() => notice("leaderboards.date.today"),
        _ if then.year() == today.year() => notice("leaderboards.date.this-year"),
        _ => notice("leaderboards.date.earlier"),
    };
    let months = notice("leaderboards.date.months").bare(world).lines();
    let form = form.with(
        "month",
        months
            .into_iter()
            .nth(then.month() as usize - 1)
            .unwrap_or_default(),
    );
    let parts = [("time", "%H:%M"), ("day", "%-d"), ("year", "%Y")];
    parts
        .into_iter()
        .fold(form, |form, (name, format)| {
            form.with(name, then.strftime(format).to_string())
        })
        .bare(world)
}
