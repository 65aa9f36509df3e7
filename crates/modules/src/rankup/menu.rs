use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::text::messages::{dash, progress_bar};

use super::config::{Ladder, Rank};
use super::{PRESTIGE, climb, prestige};

pub(super) fn ladder() -> Menu {
    Menu::new("rankup", "modules/rankup/menus/ladder.yml")
        .paged_list(
            "ranks",
            &["done", "current", "ready", "next", "locked"],
            ranks,
        )
        .list("prestige", prestige::STATES, star)
}

fn ranks(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let (player, ladder) = (viewer.player, world.config::<Ladder>());
    let height = climb::height(world, player, &ladder).ok();
    let entry = |(index, rank): (usize, &Rank)| {
        let state = match height {
            Some(height) if index + 1 < height => "done",
            Some(height) if index + 1 == height => "current",
            Some(height) if index == height && climb::plan(world, player, &ladder).is_ok() => {
                "ready"
            }
            Some(height) if index == height => "next",
            _ => "locked",
        };
        let progress = climb::measure(world, player, &ladder, rank);
        let tokens = Tokens::new()
            .with("order", rank.order)
            .with(
                "requirements",
                Styled::join(progress.iter().map(|it| it.line(world, player)), "\n"),
            )
            .with(
                "progress_bar",
                progress_bar(world, climb::mean_share(&progress)),
            );
        rank.card.entry(world, viewer, &rank.id, state, tokens)
    };
    page.of(ladder.ranks.iter().enumerate())
        .map(entry)
        .collect()
}

fn star(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let (level, ladder) = (
        viewer.player.count(world, PRESTIGE),
        world.config::<Ladder>(),
    );
    let state =
        prestige::check(world, viewer.player, &ladder).map_or_else(|it| it.state, |_| "ready");
    let cost = ladder
        .prestige
        .as_ref()
        .and_then(|prestige| prestige.gate.price.as_ref());
    let tokens = Tokens::new()
        .with("level", level)
        .with("next_level", level.saturating_add(1))
        .with("multiplier", ladder.cost_multiplier.normalize())
        .with(
            "cost",
            cost.map_or_else(|| dash(world), |cost| cost.show(world)),
        );
    vec![Entry::new("prestige", state, ItemKind::NetherStar, tokens)]
}
