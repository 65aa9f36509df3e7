//! `/leaderboard`, which opens a menu for a player and prints for the console.

use std::sync::Arc;

use rungstone_core::commands::args::{self, PAGE};
use rungstone_core::commands::{Form, Sender};
use rungstone_core::menus;
use rungstone_core::prelude::*;
use rungstone_core::stats::rankings;

use super::config::{Panel, Panels, panel_ids};
use super::menu::MENU;
use super::page::PanelPage;

pub(super) const PANEL: Arg<Arc<Panel>> = Arg::new("panel", find_panel).one_of(panel_ids);

pub(super) fn all() -> [Form; 1] {
    [command("leaderboard [panel] [page] [variable]", show)
        .arg(PANEL)
        .arg(PAGE)]
}

fn find_panel(world: &World, id: &str) -> Result<Arc<Panel>, Notice> {
    let panels = world.config::<Panels>();
    match panels.all.get(&id.to_lowercase()) {
        Some(panel) => Ok(panel.clone()),
        None => Err(args::unknown(id, panels.all.keys())),
    }
}

fn show(world: &mut World, call: &Call) -> Outcome {
    let panel = call
        .optional(&PANEL)
        .or_else(|| world.config::<Panels>().all.values().next().cloned())
        .ok_or_else(|| notice("leaderboards.no-panels"))?;
    let page = PanelPage {
        variable_index: variable_index(&panel, call.text("variable"))?,
        page_index: call.optional(&PAGE).unwrap_or(1) as u32 - 1,
        panel,
    };

    let sender = call.sender;
    let page_to_load = page.clone();
    let load = |world: &World| {
        page_to_load.load(world, None);
    };
    rankings::refresh_then(world, load, move |world| match sender {
        Sender::Player(player) => menus::open_about(world, player, MENU, page),
        _ => print(world, sender, &page),
    });
    Ok(())
}

/// An empty `name` means the panel's first variable.
fn variable_index(panel: &Panel, name: &str) -> Result<usize, Notice> {
    if name.is_empty() {
        return Ok(0);
    }
    let choices: Vec<_> = panel
        .variables
        .iter()
        .enumerate()
        .map(|(index, variable)| (variable.id(), index))
        .collect();
    args::choice(name, &choices)
}

fn print(world: &mut World, to: Sender, page: &PanelPage) {
    let lines = printed_rows(world, page);
    let header = notice("leaderboards.printed.header").with_all(&page.tokens(world));
    to.reply(world, header);
    for line in lines {
        to.reply(world, line);
    }
}

fn printed_rows(world: &World, page: &PanelPage) -> Vec<Notice> {
    let Some(rows) = page.rows(world) else {
        return vec![notice("core.store.busy")];
    };
    if rows.is_empty() {
        return vec![notice("leaderboards.empty")];
    }
    rows.into_iter()
        .map(|(position, row)| {
            notice("leaderboards.printed.row")
                .with("position", position)
                .with("cells", Styled::join(page.cells(world, row), "  "))
        })
        .collect()
}
