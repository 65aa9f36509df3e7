//! The menu of rewards that `/playtime` opens.

use std::time::Duration;

use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::text::messages::{fraction_done, progress_bar};

use super::config::{Reward, Rewards};
use super::progress::played;

pub(super) fn rewards() -> Menu {
    let menu = Menu::new("playtime", "modules/playtime/menus/rewards.yml");
    menu.paged_list("rewards", &["claimed", "ready", "locked"], entries)
}

fn entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let played = played(world, viewer.player);
    page.of(&world.config::<Rewards>().all)
        .map(|reward| entry(world, viewer, reward, played))
        .collect()
}

fn entry(world: &World, viewer: &Viewer, reward: &Reward, played: Duration) -> Entry {
    let state = if reward.is_claimed(world, viewer.player) {
        "claimed"
    } else if played >= reward.time {
        "ready"
    } else {
        "locked"
    };
    let remaining = reward.time.saturating_sub(played);
    let share = fraction_done(
        duration::to_millis(played),
        duration::to_millis(reward.time),
    );
    let tokens = Tokens::new()
        .with("required", duration::show(reward.time))
        .with("remaining", duration::show_left(remaining))
        .with("progress_bar", progress_bar(world, share));
    reward.card.entry(world, viewer, &reward.id, state, tokens)
}
