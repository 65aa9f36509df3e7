//! The menu that `/rewards` opens.

use rungstone_core::menus::{Entry, Menu, Offer, Page, Viewer};
use rungstone_core::prelude::*;

use super::config::{Reward, Rewards};

pub(super) const MENU: &str = "rewards.list";

pub(super) fn rewards() -> Menu {
    Menu::new(MENU, "modules/rewards/menus/rewards.yml").paged_list(
        "rewards",
        Offer::STATES,
        entries,
    )
}

fn entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let rewards = world.config::<Rewards>();
    page.of(&rewards.all)
        .map(|reward| entry(world, viewer, reward))
        .collect()
}

fn entry(world: &World, viewer: &Viewer, reward: &Reward) -> Entry {
    let player = viewer.player;
    let mut lines = vec![reward.actions.describe(world, Some(player))];
    for (length, bonus) in &reward.streaks {
        let line = notice("rewards.streak-bonus").with("length", *length);
        lines.push(
            line.with("rewards", bonus.summary(world, player))
                .bare(world),
        );
    }
    lines.retain(|line| !line.is_empty());
    let verdict = reward.check(world, player).map(drop);
    let mut entry = reward
        .offer
        .entry(world, viewer, Styled::join(lines, "\n"), verdict);
    entry.tokens = entry.tokens.with("streak", reward.streak(world, player));
    entry
}
