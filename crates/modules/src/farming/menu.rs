use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::number::grouped;
use rungstone_core::prelude::*;
use rungstone_core::text::messages::{fraction_done, progress_bar};

use super::config::{Categories, Category, Milestone, Series};

pub(super) fn categories() -> Menu {
    Menu::new("farming", "modules/farming/menus/categories.yml").paged_list(
        "categories",
        &["item"],
        entries,
    )
}

fn entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let entry = |category: &Category| {
        let tokens = tokens(world, category, category.count(world, viewer.player));
        category
            .card
            .entry(world, viewer, &category.id, "item", tokens)
    };
    page.of(world.config::<Categories>().0.values())
        .map(entry)
        .collect()
}

fn tokens(world: &World, category: &Category, count: i64) -> Tokens {
    let priced = |line: Notice, reward: &Actions| {
        let price = reward.price().map(|price| price.show(world));
        line.with(
            "reward",
            price.unwrap_or_else(|| notice("farming.menu.other-reward").bare(world)),
        )
        .bare(world)
    };
    let milestone = |it: &Milestone| {
        let line = if it.count <= count {
            notice("farming.menu.reached")
        } else {
            notice("farming.menu.ahead")
        };
        priced(
            line.with("milestone", &it.name)
                .with("count", grouped(it.count)),
            &it.reward,
        )
    };
    let series = |line: Notice, series: &Option<Series>| {
        let line = |it: &Series| {
            let left = it.next(count).map_or(0, |next| next - count);
            priced(
                line.with("every", grouped(it.every))
                    .with("left", grouped(left)),
                &it.reward,
            )
        };
        series.as_ref().map(line).unwrap_or_default()
    };
    let named = category
        .milestones
        .iter()
        .map(|it| it.count)
        .find(|&goal| goal > count);
    let goal = named
        .or_else(|| category.infinite.as_ref()?.next(count))
        .unwrap_or(count);
    Tokens::new()
        .with("count", grouped(count))
        .with("level", category.level(count))
        .with("goal", grouped(goal))
        .with(
            "progress_bar",
            progress_bar(world, fraction_done(count, goal)),
        )
        .with(
            "regular",
            series(notice("farming.menu.regular"), &category.regular),
        )
        .with(
            "milestones",
            Styled::join(category.milestones.iter().map(milestone), "\n"),
        )
        .with(
            "infinite",
            series(notice("farming.menu.infinite"), &category.infinite),
        )
}
