//! Buying. Everything is checked before anything changes, so a refusal costs nothing.

use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, Terms};

use super::config::{Shop, ShopEntry, Shops};

const TOTAL: &str = "shop.bought";

fn purchases_of(entry: &ShopEntry) -> String {
    format!("shop.{}.bought", entry.offer.id)
}

pub(super) fn counters(world: &World) -> Vec<String> {
    let shops = world.config::<Shops>();
    let of_each = shops.entries().map(|(_, entry)| purchases_of(entry));
    of_each.chain([TOTAL.to_owned()]).collect()
}

pub(super) fn check_door(world: &World, player: Player, shop: &Shop) -> Outcome {
    let _nothing_is_charged = shop.offer.gate.check(world, player, Terms::default())?;
    Ok(())
}

/// Changes nothing.
pub(super) fn check(
    world: &World,
    player: Player,
    shop: &Shop,
    entry: &ShopEntry,
    count: i64,
) -> Result<Bill, Notice> {
    check_door(world, player, shop)?;
    let gate = &entry.offer.gate;
    let last_purchase = format!("shop.{}.last", entry.offer.id);
    let bill = gate.check(world, player, Terms::with_cooldown(&last_purchase))?;
    // The first purchase may end what let the player make it.
    if count > 1 && (gate.cooldown.is_some() || !gate.requirements.is_empty()) {
        return Err(notice("shop.one-at-a-time"));
    }
    entry.gives.check(world)?;
    bill.times(world, player, count)
}

pub(super) fn buy(
    world: &mut World,
    player: Player,
    shop: &Shop,
    entry: &ShopEntry,
    count: i64,
) -> Outcome {
    let bill = check(world, player, shop, entry, count)?;
    let reason = format!("shop {}", entry.offer.id);
    let paid = bill.show_money(world);
    bill.charge(world, player, &reason)?;
    player.add(world, &purchases_of(entry), count);
    player.add(world, TOTAL, count);

    let tokens = Tokens::new()
        .with("entry", &entry.offer.card.name)
        .with("count", count);
    let receipt = notice("shop.bought").with_all(&tokens).with("price", paid);
    let first_item = entry.gives.items().next().filter(|_| entry.is_item);
    let pieces = count * first_item.map_or(1, |item| item.amount);
    receipt.with("pieces", pieces).send(world, player);
    for _ in 0..count {
        entry
            .gives
            .run(world, player, Cause::new(&reason, tokens.clone()));
    }
    let tokens = tokens.and(&entry.gives.payment_tokens());
    entry.shows.run(world, player, Cause::new(reason, tokens));
    Ok(())
}
