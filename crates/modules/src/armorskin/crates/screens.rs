//! What a player asks of the crate: how many to open, the odds, and what they have drawn.

use std::sync::Arc;

use rungstone_core::commands::{Form, args, history};
use rungstone_core::menus::{self, Entry, Menu, Page, Viewer};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::saving::AuditRow;

use super::odds::Odds;
use super::opening::{self, Payment};
use super::settings::MOST_AT_ONCE;
use super::{PITY, keys, reels, show};
use crate::armorskin::ownership;
use crate::armorskin::settings::Settings;
use crate::armorskin::skins::{Catalogue, Skin};

const CRATES: Arg<i64> = Arg::new("count", |_, text| args::between(text, 1, MOST_AT_ONCE));

pub(super) fn commands() -> [Form; 6] {
    [
        command("wardrobe crate", |world, call| {
            ask_how_many(world, call.sender()?)
        }),
        command("wardrobe crate <count>", |world, call| {
            opening::open(world, call.sender()?, Payment::Count(call.get(&CRATES)?))
        })
        .arg(CRATES),
        command("wardrobe odds", |world, call| {
            show_odds(world, call.sender()?)
        }),
        command("wardrobe history", print_draws),
        command("armorskinsadmin crate open <player>", |world, call| {
            ask_how_many(world, call.player()?)
        })
        .online_only(),
        command("armorskinsadmin history <player>", |world, call| {
            print_draws(world, call)?;
            history::print(
                world,
                call,
                &["keys"],
                notice("armorskin.history.keys-header"),
                key_line,
            )
        }),
    ]
}

pub(super) fn ask_how_many(world: &mut World, player: Player) -> Outcome {
    opening::check(world, player)?;
    show::end(world, player);
    menus::open(world, player, "crate");
    Ok(())
}

pub(super) fn show_odds(world: &mut World, player: Player) -> Outcome {
    opening::check(world, player).map(|()| menus::open(world, player, "crate_odds"))
}

pub(super) fn how_many() -> Menu {
    Menu::new("crate", "modules/armorskin/menus/crate.yml").list(
        "amounts",
        &["item", "short"],
        amounts,
    )
}

fn amounts(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let most = opening::most_at_once(world, viewer.player);
    let material = world.config::<Settings>().crates.key_item.material;
    let entry = |count: i64| {
        let lacking = count - keys::available(world, viewer.player);
        let tokens = Tokens::new().with("count", count).with("lacking", lacking);
        let mut entry = Entry::new(
            count.to_string(),
            if lacking > 0 { "short" } else { "item" },
            material,
            tokens,
        );
        entry.icon.set_count(count as u8);
        Entry {
            place: Some(reels::column(count as usize - 1, most as usize)),
            ..entry
        }
    };
    (1..=most).map(entry).collect()
}

pub(super) fn odds() -> Menu {
    Menu::new("crate_odds", "modules/armorskin/menus/odds.yml")
        .paged_list("skins", &["item", "unlocked"], chances)
        .list("pity", &["item"], pity)
}

/// To six decimals, which is as fine as a weight can be written.
fn percent(chance: f64) -> String {
    format!("{chance:.6}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

fn chances(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let entry = |(skin, tier, own): (&Arc<Skin>, f64, f64)| {
        let state = if ownership::owns(world, viewer.player, skin) {
            "unlocked"
        } else {
            "item"
        };
        let tokens = skin
            .tokens()
            .with("chance", percent(own))
            .with("tier_chance", percent(tier));
        Entry::showing(
            &skin.id,
            state,
            skin.preview(None, clock::tick(world)),
            tokens,
        )
    };
    let odds = Odds::next_for(world, viewer.player);
    page.of(odds.chances()).map(entry).collect()
}

fn pity(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let crates = &world.config::<Settings>().crates;
    let entry = crates.pity.and_then(|pity| {
        let tier = crates
            .tiers
            .iter()
            .find(|tier| tier.priority == pity.priority)?;
        let left = (pity.after - viewer.player.count(world, PITY)).max(1);
        Some(Entry::new(
            "pity",
            "item",
            ItemKind::TotemOfUndying,
            Tokens::new().with("tier", &tier.name).with("left", left),
        ))
    });
    entry.into_iter().collect()
}

fn print_draws(world: &mut World, call: &Call) -> Outcome {
    history::print(
        world,
        call,
        &["crate"],
        notice("armorskin.history.header"),
        |world, row| {
            let line = if row.change > 0 {
                notice("armorskin.history.won")
            } else {
                notice("armorskin.history.duplicate")
            };
            line.with(
                "reward",
                world
                    .config::<Catalogue>()
                    .0
                    .get(&row.subject)
                    .map_or((&row.subject).into(), |it| it.name.clone()),
            )
        },
    )
}

fn key_line(_: &World, row: &AuditRow) -> Notice {
    notice("armorskin.history.keys")
        .with("change", format!("{:+}", row.change))
        .with("kind", &row.subject)
}
