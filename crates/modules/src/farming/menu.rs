//! The menu of categories that `/farming` opens.

use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::number::grouped;
use rungstone_core::prelude::*;
use rungstone_core::text::messages::{fraction_done, progress_bar};

use super::config::{Categories, Category, Milestone, Series};

pub(super) fn categories() -> Menu {
    let menu = Menu::new("farming", "modules/farming/menus/categories.yml");
    menu.paged_list("categories", &["item"], entries)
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
    let goal = next_goal(category, count).unwrap_or(count);
    let regular = series_line(
        world,
        notice("farming.menu.regular"),
        &category.regular,
        count,
    );
    let milestones = category
        .milestones
        .iter()
        .map(|milestone| milestone_line(world, milestone, count));
    let infinite = series_line(
        world,
        notice("farming.menu.infinite"),
        &category.infinite,
        count,
    );
    Tokens::new()
        .with("count", grouped(count))
        .with("level", category.level(count))
        .with("goal", grouped(goal))
        .with(
            "progress_bar",
            progress_bar(world, fraction_done(count, goal)),
        )
        .with("regular", regular)
        .with("milestones", Styled::join(milestones, "\n"))
        .with("infinite", infinite)
}

/// The count of the next milestone, named or infinite.
fn next_goal(category: &Category, count: i64) -> Option<i64> {
    let mut goals = category.milestones.iter().map(|milestone| milestone.count);
    let named = goals.find(|&goal| goal > count);
    named.or_else(|| category.infinite.as_ref()?.next(count))
}

fn milestone_line(world: &World, milestone: &Milestone, count: i64) -> Styled {
    let line = if milestone.count <= count {
        notice("farming.menu.reached")
    } else {
        notice("farming.menu.ahead")
    };
    line.with("milestone", &milestone.name)
        .with("count", grouped(milestone.count))
        .with("reward", describe(world, &milestone.reward))
        .bare(world)
}

/// It is empty if the category has no such series.
fn series_line(world: &World, line: Notice, series: &Option<Series>, count: i64) -> Styled {
    let Some(series) = series else {
        return Styled::default();
    };
    let left = series.next(count).map_or(0, |next| next - count);
    line.with("every", grouped(series.every))
        .with("left", grouped(left))
        .with("reward", describe(world, &series.reward))
        .bare(world)
}

fn describe(world: &World, reward: &Actions) -> Styled {
    let contents = Styled::join(reward.describe(world, None).lines(), ", ");
    match reward.price() {
        Some(price) => price.show(world),
        None if contents.is_empty() => notice("farming.menu.other-reward").bare(world),
        None => contents,
    }
}
