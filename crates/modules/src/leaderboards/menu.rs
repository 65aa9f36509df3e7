//! A page of a panel as a menu of heads.

use rungstone_core::goods::head;
use rungstone_core::menus::{Entry, Menu, Viewer};
use rungstone_core::prelude::*;
use rungstone_core::saving::RankedPlayer;

use super::cells::heading;
use super::page::PanelPage;

pub(super) const MENU: &str = "leaderboard";

pub(super) fn heads() -> Menu {
    Menu::new(MENU, "modules/leaderboards/menus/leaderboard.yml")
        .tokens(tokens)
        .list("rows", &["item"], entries)
}

/// The menu's buttons run `/leaderboard` again, with these as its arguments.
fn tokens(world: &World, viewer: &Viewer) -> Tokens {
    let Some(page) = viewer.subject::<PanelPage>() else {
        return Tokens::new();
    };
    let variable_id = |index: usize| page.panel.variables[index].id();
    let number = page.page_index + 1;
    page.tokens(world)
        .with("own", page.own_line(world, viewer.player))
        .with("variables", page.panel.variables.len())
        .with("variable_id", variable_id(page.variable_index))
        .with("next_variable_id", variable_id(page.next_variable_index()))
        .with("previous", number - 1)
        .with("next", number + 1)
        .with(
            "has_next",
            page.page_count(world).is_some_and(|pages| number < pages),
        )
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let Some(page) = viewer.subject::<PanelPage>() else {
        return Vec::new();
    };
    let rows = page.rows(world).unwrap_or_default();
    rows.into_iter()
        .map(|(position, row)| entry(world, page, position, row))
        .collect()
}

fn entry(world: &World, page: &PanelPage, position: u32, row: &RankedPlayer) -> Entry {
    let cells = page.panel.columns.iter().zip(page.cells(world, row));
    // The first column is the player's name, which the head already shows.
    let lore = cells.skip(1).map(|(column, cell)| {
        notice("leaderboards.menu-cell")
            .with("column", heading(world, column))
            .with("text", cell)
            .bare(world)
    });
    let tokens = Tokens::new()
        .with("position", position)
        .with("name", &row.name)
        .with("cells", Styled::join(lore, "\n"));
    let head = head::head(row.uuid, &row.name, row.textures.as_deref());
    Entry::showing(row.uuid.to_string(), "item", head, tokens)
}
