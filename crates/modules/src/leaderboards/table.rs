//! Lays a page out in columns, for a hologram.

use std::ops::Range;

use rungstone_core::prelude::*;
use rungstone_core::saving::RankedPlayer;
use rungstone_core::text::language;

use super::cells::heading;
use super::config::Column;
use super::page::PanelPage;

/// The least space between columns. It is also the narrowest gap that can be made exactly.
const GUTTER_PIXELS: usize = 12;

/// A page in columns. Every line is equally wide, so that centring them aligns the columns.
pub(super) struct Table {
    /// The headings, and then the rows.
    pub(super) lines: Vec<Styled>,
    /// Where the names are, in pixels to the right of the middle. Each head is in the gutter before.
    pub(super) names: Range<f64>,
}

pub(super) fn table(world: &World, page: &PanelPage, viewer: Player) -> Table {
    let mut table = vec![heading_cells(world, page, viewer)];
    let rows = page.rows(world);
    for &(position, row) in rows.iter().flatten() {
        table.push(row_cells(world, page, viewer, position, row));
    }

    let widths = column_widths(&table, &page.panel.columns);
    let mut lines: Vec<_> = table.iter().map(|cells| padded(cells, &widths)).collect();
    match rows {
        None => lines.push(notice("leaderboards.loading").bare(world)),
        Some(rows) if rows.is_empty() => lines.push(notice("leaderboards.empty").bare(world)),
        Some(_) => {}
    }
    let start = widths[0] as f64 - widths.iter().sum::<usize>() as f64 / 2.0;
    let end = start + (widths[1] - GUTTER_PIXELS) as f64;
    Table {
        lines,
        names: start..end,
    }
}

/// The first column holds the positions, and has no heading.
fn heading_cells(world: &World, page: &PanelPage, viewer: Player) -> Vec<Styled> {
    let mut cells = vec![Styled::default()];
    for column in &page.panel.columns {
        let style = notice("leaderboards.table.heading");
        cells.push(styled(world, viewer, style, heading(world, column)));
    }
    cells
}

fn row_cells(
    world: &World,
    page: &PanelPage,
    viewer: Player,
    position: u32,
    row: &RankedPlayer,
) -> Vec<Styled> {
    let mut cells = Vec::with_capacity(1 + page.panel.columns.len());
    let style = notice("leaderboards.table.position");
    cells.push(styled(world, viewer, style, position.into()));
    for text in page.cells(world, row) {
        let style = notice("leaderboards.table.cell");
        cells.push(styled(world, viewer, style, text));
    }
    cells
}

/// A cell is translated here, because its width depends on its language.
fn styled(world: &World, viewer: Player, style: Notice, text: Styled) -> Styled {
    language::as_read_by(world, viewer, style.with("text", text).bare(world))
}

/// A column grows to fit its widest cell.
fn column_widths(table: &[Vec<Styled>], columns: &[Column]) -> Vec<usize> {
    let minimums = columns.iter().map(|column| column.min_pixels);
    let mut widths: Vec<_> = std::iter::once(0).chain(minimums).collect();
    for cells in table {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = (*width).max(cell.width() + GUTTER_PIXELS);
        }
    }
    widths
}

fn padded(cells: &[Styled], widths: &[usize]) -> Styled {
    let pieces = cells
        .iter()
        .zip(widths)
        .flat_map(|(cell, width)| [cell.clone(), Styled::gap(width - cell.width())]);
    Styled::join(pieces, "")
}
