//! The menu of ranks that `/rankup` opens, with its button for prestige, and the menu that
//! confirms a prestige.

use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::text::messages::{dash, progress_bar};

use rust_decimal::Decimal;

use super::config::{Ladder, Rank};
use super::progress::PRESTIGE;
use super::{climb, prestige};

pub(super) const CONFIRMATION: &str = "rankup.prestige";

const RANK_STATES: &[&str] = &["done", "current", "ready", "next", "locked"];

pub(super) fn ladder() -> Menu {
    Menu::new("rankup", "modules/rankup/menus/ladder.yml")
        .paged_list("ranks", RANK_STATES, rank_entries)
        .list("prestige", prestige::STATES, prestige_button)
}

pub(super) fn confirmation() -> Menu {
    Menu::new(CONFIRMATION, "modules/rankup/menus/prestige.yml").tokens(confirmation_tokens)
}

fn rank_entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let player = viewer.player;
    let ladder = world.config::<Ladder>();
    let height = climb::height(world, player, &ladder).ok();
    let can_climb = || climb::check(world, player, &ladder).is_ok();

    let mut entries = Vec::new();
    for (index, rank) in page.of(ladder.ranks.iter().enumerate()) {
        let state = match height {
            Some(height) if index + 1 < height => "done",
            Some(height) if index + 1 == height => "current",
            Some(height) if index == height && can_climb() => "ready",
            Some(height) if index == height => "next",
            _ => "locked",
        };
        let tokens = rank_tokens(world, player, &ladder, rank);
        entries.push(rank.card.entry(world, viewer, &rank.id, state, tokens));
    }
    entries
}

fn rank_tokens(world: &World, player: Player, ladder: &Ladder, rank: &Rank) -> Tokens {
    let progress = climb::measure(world, player, ladder, rank);
    let lines = progress
        .iter()
        .map(|requirement| requirement.line(world, player));
    let share = climb::mean_share(&progress);
    Tokens::new()
        .with("order", rank.order)
        .with(
            "multiplier",
            rank.multiplier.unwrap_or(Decimal::ONE).normalize(),
        )
        .with("requirements", Styled::join(lines, "\n"))
        .with("progress_bar", progress_bar(world, share))
}

fn prestige_button(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let ladder = world.config::<Ladder>();
    let state = match prestige::check(world, viewer.player, &ladder) {
        Ok(_) => "ready",
        Err(refusal) => refusal.state,
    };
    let tokens = prestige_tokens(world, viewer.player, &ladder);
    vec![Entry::new("prestige", state, ItemKind::NetherStar, tokens)]
}

fn prestige_tokens(world: &World, player: Player, ladder: &Ladder) -> Tokens {
    let level = player.count(world, PRESTIGE);
    let next_level = level.saturating_add(1);
    let price = ladder.prestige.gate.price.as_ref();
    Tokens::new()
        .with("level", level)
        .with("next_level", next_level)
        .with("multiplier", ladder.cost_multiplier.normalize())
        .with("earnings", ladder.prestige.multiplier(level))
        .with("next_earnings", ladder.prestige.multiplier(next_level))
        .with(
            "cost",
            price.map_or_else(|| dash(world), |price| price.show(world)),
        )
}

fn confirmation_tokens(world: &World, viewer: &Viewer) -> Tokens {
    let ladder = world.config::<Ladder>();
    let rewards = ladder.prestige.reward.describe(world, Some(viewer.player));
    prestige_tokens(world, viewer.player, &ladder)
        .with("rank", climb::rank_name(world, viewer.player, &ladder))
        .with("rewards", rewards)
}
