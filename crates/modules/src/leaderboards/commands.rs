use std::sync::Arc;

use rungstone_core::commands::args::{self, PAGE};
use rungstone_core::commands::{Form, Sender};
use rungstone_core::menus;
use rungstone_core::prelude::*;
use rungstone_core::stats::rankings;

use super::config::{Panel, Panels};
use super::menu::MENU;
use super::sheet::View;

pub(super) const PANEL: Arg<Arc<Panel>> = Arg::new("panel", |world, text| {
    let panels = world.config::<Panels>();
    panels
        .all
        .get(&text.to_lowercase())
        .cloned()
        .ok_or_else(|| args::unknown(text, panels.all.keys()))
})
.one_of(super::panel_ids);

pub(super) fn all() -> [Form; 1] {
    [command("leaderboard [panel] [page] [variable]", show)
        .arg(PANEL)
        .arg(PAGE)]
}

fn show(world: &mut World, call: &Call) -> Outcome {
    let panel = call
        .optional(&PANEL)
        .or_else(|| world.config::<Panels>().all.values().next().cloned());
    let panel = panel.ok_or_else(|| notice("leaderboards.no-panels"))?;
    let names: Vec<_> = panel
        .variables
        .iter()
        .zip(0..)
        .map(|((name, _), index)| (name.0.as_str(), index))
        .collect();
    let variable = if call.text("variable").is_empty() {
        0
    } else {
        args::choice(call.text("variable"), &names)?
    };
    let view = View {
        variable,
        page: call.optional(&PAGE).unwrap_or(1) as u32 - 1,
        ..View::of(&panel)
    };
    let (sender, probed) = (call.sender, view.clone());
    rankings::refresh_then(
        world,
        |world| _ = probed.is_loaded(world, None),
        move |world| match sender {
            Sender::Player(player) => menus::open_about(world, player, MENU, view),
            _ => print(world, sender, &view),
        },
    );
    Ok(())
}

fn print(world: &mut World, to: Sender, view: &View) {
    let line = |(position, row)| {
        notice("leaderboards.printed.row")
            .with("position", position)
            .with("cells", Styled::join(view.cells(world, row), "  "))
    };
    let lines = match view.rows(world) {
        None => vec![notice("core.store.busy")],
        Some(rows) if rows.is_empty() => vec![notice("leaderboards.empty")],
        Some(rows) => rows.into_iter().map(line).collect(),
    };
    to.reply(
        world,
        notice("leaderboards.printed.header").with_all(&view.tokens(world)),
    );
    lines.into_iter().for_each(|line| to.reply(world, line));
}
