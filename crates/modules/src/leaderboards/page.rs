//! One page of a panel. Rankings come from a cache, and reading one that is missing asks the store
//! for it, so much here is `None` at first.

use std::sync::Arc;

use rungstone_core::model::number::grouped;
use rungstone_core::prelude::*;
use rungstone_core::saving::{Board, RankedPlayer};
use rungstone_core::stats::rankings::{self, MOST_COUNTED};

use super::boards::current_board;
use super::cells::cell;
use super::config::Panel;

/// The panel, the variable and the page that a viewer has chosen.
#[derive(Clone)]
pub(super) struct PanelPage {
    pub(super) panel: Arc<Panel>,
    pub(super) variable_index: usize,
    /// The first page is 0.
    pub(super) page_index: u32,
}

/// Where a viewer stands in a ranking.
#[derive(PartialEq)]
enum OwnPosition {
    Loading,
    Unranked,
    At(i64),
}

impl PanelPage {
    pub(super) fn first(panel: &Arc<Panel>) -> Self {
        Self {
            panel: panel.clone(),
            variable_index: 0,
            page_index: 0,
        }
    }

    /// The placeholders that the messages and the menu can use.
    pub(super) fn tokens(&self, world: &World) -> Tokens {
        let panel = &self.panel;
        let label = &panel.variables[self.variable_index].label;
        let next_label = &panel.variables[self.next_variable_index()].label;
        let title = if self.has_several_variables() {
            notice("leaderboards.title-with-variable")
                .with("title", &panel.title)
                .with("variable", label)
                .bare(world)
        } else {
            panel.title.clone()
        };

        let pages = self.page_count(world).unwrap_or(1);
        let has_uncounted_rows = self.row_count(world) == Some(MOST_COUNTED);
        let plus = if has_uncounted_rows { "+" } else { "" };
        Tokens::new()
            .with("panel", &panel.id)
            .with("title", title)
            .with("description", &panel.description)
            .with("variable", label)
            .with("next_variable", next_label)
            .with("number", self.page_index + 1)
            .with("total", format!("{pages}{plus}"))
    }

    pub(super) fn has_several_variables(&self) -> bool {
        self.panel.variables.len() > 1
    }

    pub(super) fn next_variable_index(&self) -> usize {
        (self.variable_index + 1) % self.panel.variables.len()
    }

    /// Asks for all that the page shows, and says whether all of it is there.
    pub(super) fn load(&self, world: &World, viewer: Option<Player>) -> bool {
        let has_rows = self.rows(world).is_some();
        let has_count = self.row_count(world).is_some();
        let position = viewer.map(|viewer| self.own_position(world, viewer));
        has_rows && has_count && position != Some(OwnPosition::Loading)
    }

    /// The line that tells the viewer where they stand.
    pub(super) fn own_line(&self, world: &World, viewer: Player) -> Styled {
        let line = match self.own_position(world, viewer) {
            OwnPosition::At(position) => {
                notice("leaderboards.own.position").with("position", grouped(position))
            }
            OwnPosition::Unranked => notice("leaderboards.own.absent"),
            OwnPosition::Loading => notice("leaderboards.loading"),
        };
        line.bare(world)
    }

    /// The position and the rows are fetched at different times. If they disagree, the rows win.
    fn own_position(&self, world: &World, viewer: Player) -> OwnPosition {
        let Some(board) = self.board(world) else {
            return OwnPosition::Unranked;
        };
        let uuid = viewer.uuid(world);
        let counted = rankings::position(world, board, uuid);
        let Some(rows) = self.rows(world) else {
            return OwnPosition::Loading;
        };
        if let Some(&(position, _)) = rows.iter().find(|(_, row)| row.uuid == uuid) {
            return OwnPosition::At(position.into());
        }

        let is_taken = |position| rows.iter().any(|&(shown, _)| i64::from(shown) == position);
        match counted {
            Some(Some(position)) if !is_taken(position) => OwnPosition::At(position),
            Some(None) => OwnPosition::Unranked,
            _ => OwnPosition::Loading,
        }
    }

    /// The rows of this page, each with its position.
    pub(super) fn rows<'w>(&self, world: &'w World) -> Option<Vec<(u32, &'w RankedPlayer)>> {
        let Some(board) = self.board(world) else {
            return Some(Vec::new());
        };
        let skip = self.page_index * self.panel.page_size;
        let rows = rankings::rows(world, board, skip, self.panel.page_size)?;
        Some((skip + 1..).zip(rows).collect())
    }

    pub(super) fn cells(&self, world: &World, row: &RankedPlayer) -> Vec<Styled> {
        self.panel
            .columns
            .iter()
            .map(|column| cell(world, &self.panel, self.variable_index, column.kind, row))
            .collect()
    }

    pub(super) fn page_count(&self, world: &World) -> Option<u32> {
        let rows = self.row_count(world)?;
        Some(rows.div_ceil(self.panel.page_size).max(1))
    }

    /// How many rows there are on all pages together.
    fn row_count(&self, world: &World) -> Option<u32> {
        match self.board(world) {
            Some(board) => rankings::size(world, board),
            None => Some(0),
        }
    }

    fn board(&self, world: &World) -> Option<Board> {
        current_board(world, &self.panel, self.variable_index)
    }
}
