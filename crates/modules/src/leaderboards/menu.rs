//! A panel's rows as a menu of heads.

use rungstone_core::goods::head;
use rungstone_core::menus::{Entry, Menu, Viewer};
use rungstone_core::prelude::*;
use rungstone_core::saving::RankedPlayer;

use super::sheet::{View, heading};

pub(super) const MENU: &str = "leaderboard";

pub(super) fn heads() -> Menu {
    Menu::new(MENU, "modules/leaderboards/menus/leaderboard.yml")
        .tokens(tokens)
        .list("rows", &["item"], rows)
}

/// Its buttons run `/leaderboard` again, with these.
fn tokens(world: &World, viewer: &Viewer) -> Tokens {
    let Some(view) = viewer.subject::<View>() else {
        return Tokens::new();
    };
    let name = |index: usize| &view.panel.variables[index].0.0;
    view.tokens(world)
        .with("own", view.own_line(world, viewer.player))
        .with("variables", view.panel.variables.len())
        .with("variable_id", name(view.variable))
        .with("next_variable_id", name(view.next_variable()))
        .with("previous", view.page)
        .with("next", view.page + 2)
        .with(
            "has_next",
            view.pages(world).is_some_and(|pages| view.page + 1 < pages),
        )
}

fn rows(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let Some(view) = viewer.subject::<View>() else {
        return Vec::new();
    };
    let entry = |(position, row): (u32, &RankedPlayer)| {
        let line = |(column, cell)| {
            notice("leaderboards.menu-cell")
                .with("column", heading(world, column))
                .with("text", cell)
                .bare(world)
        };
        let cells = view
            .panel
            .columns
            .iter()
            .zip(view.cells(world, row))
            .skip(1)
            .map(line);
        let tokens = Tokens::new()
            .with("position", position)
            .with("name", &row.name)
            .with("cells", Styled::join(cells, "\n"));
        let head = head::head(row.uuid, &row.name, row.textures.as_deref());
        Entry::showing(row.uuid.to_string(), "item", head, tokens)
    };
    view.rows(world).into_iter().flatten().map(entry).collect()
}
