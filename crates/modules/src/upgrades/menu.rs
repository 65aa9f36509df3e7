//! The menu that `/upgrades` opens, and the words for what a level does.

use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::number::grouped;
use rungstone_core::prelude::*;
use rust_decimal::Decimal;

use super::config::{Effect, Upgrade, Upgrades};

pub(super) const MENU: &str = "upgrades.list";

pub(super) fn upgrades() -> Menu {
    let states = &["ready", "locked", "maxed"];
    Menu::new(MENU, "modules/upgrades/menus/upgrades.yml").paged_list("upgrades", states, entries)
}

fn entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let upgrades = world.config::<Upgrades>();
    page.of(&upgrades.0)
        .map(|upgrade| entry(world, viewer, upgrade))
        .collect()
}

fn entry(world: &World, viewer: &Viewer, upgrade: &Upgrade) -> Entry {
    let player = viewer.player;
    let level = upgrade.level(world, player);
    let now = match upgrade.is_on(world, player) {
        _ if level == 0 => notice("upgrades.not-owned"),
        true => notice("upgrades.now").with("effect", effect_at(world, upgrade, level)),
        false => notice("upgrades.now-off"),
    };
    let next = notice("upgrades.next").with("effect", effect_at(world, upgrade, level + 1));
    let verdict = upgrade.check(world, player).map(drop);
    let price = upgrade.next_price(world, player);

    let mut entry = upgrade
        .offer
        .entry_at(world, viewer, next.bare(world), verdict, price);
    entry.tokens = entry
        .tokens
        .with("level", level)
        .with("max_level", upgrade.max_level)
        .with("now", now.bare(world));
    entry.icon.set_count(level.clamp(1, 64) as u8);
    if level >= upgrade.max_level {
        entry.state = "maxed";
    }
    entry
}

pub(super) fn effect_at(world: &World, upgrade: &Upgrade, level: i64) -> Styled {
    let percent = (upgrade.percent * Decimal::from(level)).normalize();
    let words = match upgrade.effect {
        Effect::Efficiency => notice("upgrades.effect.efficiency").with("percent", 20 * level),
        Effect::Fortune => notice("upgrades.effect.fortune").with("percent", percent),
        Effect::Area => notice("upgrades.effect.area").with("side", 2 * level + 1),
        Effect::Autosell => notice("upgrades.effect.autosell"),
        Effect::Chance => {
            let one_in = Decimal::ONE_HUNDRED
                .checked_div(percent)
                .unwrap_or_default();
            notice("upgrades.effect.chance")
                .with("count", grouped(one_in.round().max(Decimal::ONE)))
        }
    };
    words.bare(world)
}
