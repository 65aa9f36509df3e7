//! `/shop` and `/worth`.

use rungstone_core::commands::{Form, args};
use rungstone_core::goods::inventory::{self, Hand, item};
use rungstone_core::goods::sell_prices::SellPrices;
use rungstone_core::menus;
use rungstone_core::model::minecraft::{ItemKind, Named, title};
use rungstone_core::prelude::*;

use super::config::Shops;
use super::menus::{ENTRIES, SELL_PRICES, SHOPS};
use super::purchase;

const SHOP: Arg<String> =
    Arg::new("shop", |world, text| args::id_among(text, shop_ids(world))).one_of(shop_ids);
const ENTRY: Arg<String> = Arg::new("entry", parse_entry).one_of(entry_ids);
const COUNT: Arg<i64> = Arg::new("count", |_, text| args::between(text, 1, 64));
const MATERIAL: Arg<ItemKind> =
    Arg::new("material", |_, text| args::named(text)).suggesting(args::names::<ItemKind>);

pub(super) fn all() -> [Form; 4] {
    [
        command("shop [shop]", open).arg(SHOP),
        command("shop buy <entry> [count]", buy)
            .arg(ENTRY)
            .arg(COUNT)
            .changes(),
        command("worth [material]", worth).arg(MATERIAL),
        command("worth all", open_prices),
    ]
}

pub(super) fn worth_placeholder() -> Placeholder {
    let price = |world: &World, name: &str| {
        let prices = world.config::<SellPrices>();
        Some(prices.of(&item::one(ItemKind::find(name)?))?.show())
    };
    Placeholder::of_server(
        "rungstone_worth_<material>",
        "What /sell pays for one",
        price,
    )
}

fn shop_ids(world: &World) -> Vec<String> {
    let shops = world.config::<Shops>();
    shops.0.iter().map(|shop| shop.offer.id.clone()).collect()
}

fn entry_ids(world: &World) -> Vec<String> {
    let shops = world.config::<Shops>();
    shops
        .entries()
        .map(|(_, entry)| entry.short_id().to_owned())
        .collect()
}

/// `glass`, or `blocks.glass` where several shops have an entry of that id.
fn parse_entry(world: &World, text: &str) -> Result<String, Notice> {
    let typed = text.to_lowercase();
    let shops = world.config::<Shops>();
    let entries = shops.entries().map(|(_, entry)| entry);
    let meant = entries.filter(|entry| entry.offer.id == typed || entry.short_id() == typed);
    match &meant
        .map(|entry| entry.offer.id.as_str())
        .collect::<Vec<_>>()[..]
    {
        [] => Err(args::unknown(text, entry_ids(world))),
        [only] => Ok((*only).to_owned()),
        several => Err(notice("shop.several").with("entries", several.join(", "))),
    }
}

fn open(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let shops = world.config::<Shops>();
    if shops.0.is_empty() {
        return Err(notice("shop.none"));
    }
    let only = shops.0.first().filter(|_| shops.0.len() == 1);
    match call.optional(&SHOP).and_then(|id| shops.get(&id)).or(only) {
        Some(shop) => {
            purchase::check_door(world, player, shop)?;
            menus::open_about(world, player, ENTRIES, shop.offer.id.clone());
        }
        None => menus::open(world, player, SHOPS),
    }
    Ok(())
}

fn buy(world: &mut World, call: &Call) -> Outcome {
    let shops = world.config::<Shops>();
    let (shop, entry) = shops
        .entry(&call.get(&ENTRY)?)
        .ok_or_else(|| notice("shop.none"))?;
    let count = call.optional(&COUNT).unwrap_or(1);
    purchase::buy(world, call.sender()?, shop, entry, count)
}

/// Without a material it tells of what the sender holds. With an empty hand it lists all prices.
fn worth(world: &mut World, call: &Call) -> Outcome {
    let held = || inventory::held(world, call.sender.player()?, Hand::Main).cloned();
    let Some(stack) = call.optional(&MATERIAL).map(item::one).or_else(held) else {
        return open_prices(world, call);
    };
    let reply = match world.config::<SellPrices>().of(&stack) {
        Some(price) => notice("shop.worth").with("price", price.show()),
        None => notice("shop.worthless"),
    };
    call.reply(world, reply.with("item", title(stack.item.key())));
    Ok(())
}

fn open_prices(world: &mut World, call: &Call) -> Outcome {
    menus::open(world, call.sender()?, SELL_PRICES);
    Ok(())
}
