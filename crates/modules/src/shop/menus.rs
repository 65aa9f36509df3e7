//! The shops, the entries of one shop, and the sell prices.

use rungstone_core::goods::sell_prices::SellPrices;
use rungstone_core::menus::{Entry, Menu, Offer, Page, Viewer};
use rungstone_core::model::minecraft::{Named, title};
use rungstone_core::prelude::*;

use super::config::{Shop, ShopEntry, Shops};
use super::purchase;

pub(super) const SHOPS: &str = "shop.shops";
/// Its subject is the id of the shop.
pub(super) const ENTRIES: &str = "shop.entries";
pub(super) const SELL_PRICES: &str = "shop.worth";

pub(super) fn shops() -> Menu {
    Menu::new(SHOPS, "modules/shop/menus/shops.yml").list("shops", Offer::STATES, list_shops)
}

pub(super) fn entries() -> Menu {
    Menu::new(ENTRIES, "modules/shop/menus/entries.yml")
        .tokens(shop_name)
        .paged_list("entries", Offer::STATES, list_entries)
}

pub(super) fn sell_prices() -> Menu {
    Menu::new(SELL_PRICES, "modules/shop/menus/worth.yml").paged_list(
        "prices",
        &["item"],
        list_prices,
    )
}

fn list_shops(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let entry = |shop: &Shop| {
        let verdict = purchase::check_door(world, viewer.player, shop);
        shop.offer.entry(world, viewer, Styled::default(), verdict)
    };
    world.config::<Shops>().0.iter().map(entry).collect()
}

/// A menu that is opened by its id alone shows the first shop.
fn viewed<'a>(shops: &'a Shops, viewer: &Viewer) -> Option<&'a Shop> {
    viewer
        .subject::<String>()
        .map_or(shops.0.first(), |id| shops.get(id))
}

fn shop_name(world: &World, viewer: &Viewer) -> Tokens {
    let shops = world.config::<Shops>();
    let name = viewed(&shops, viewer).map(|shop| shop.offer.card.name.clone());
    Tokens::new().with("shop", name.unwrap_or_default())
}

fn list_entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let shops = world.config::<Shops>();
    let Some(shop) = viewed(&shops, viewer) else {
        return Vec::new();
    };
    page.of(&shop.entries)
        .map(|entry| list_entry(world, viewer, shop, entry))
        .collect()
}

fn list_entry(world: &World, viewer: &Viewer, shop: &Shop, sold: &ShopEntry) -> Entry {
    let player = viewer.player;
    let verdict = purchase::check(world, player, shop, sold, 1).map(drop);
    let contents = sold.gives.describe(world, Some(player));
    let mut entry = sold.offer.entry(world, viewer, contents, verdict);
    if let Some(item) = sold.gives.items().next().filter(|_| sold.shows_item) {
        entry.icon = item.icon(world, Some(player));
    }
    entry
}

fn list_prices(world: &World, _: &Viewer, page: &mut Page) -> Vec<Entry> {
    let prices = world.config::<SellPrices>();
    let mut entries = Vec::new();
    for (kind, price) in page.of(prices.all()) {
        let tokens = Tokens::new()
            .with("name", title(kind.key()))
            .with("price", price.show());
        entries.push(Entry::new(kind.key(), "item", kind, tokens));
    }
    entries
}
