//! `/sell`, at the prices in `prices.yml`.

use rungstone_core::commands::Form;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::goods::money::{self, Boosted, Money, Source};
use rungstone_core::goods::sell_prices::SellPrices;
use rungstone_core::prelude::*;

pub(super) fn commands() -> [Form; 2] {
    [
        command("sell hand", sell_hand).changes(),
        command("sell all", sell_all).changes(),
    ]
}

fn sell_hand(world: &mut World, call: &Call) -> Outcome {
    let slot = inventory::slot_of(world, call.sender()?, Hand::Main);
    sell(world, call, vec![slot])
}

fn sell_all(world: &mut World, call: &Call) -> Outcome {
    sell(world, call, inventory::carried().collect())
}

fn sell(world: &mut World, call: &Call, slots: Vec<usize>) -> Outcome {
    let player = call.sender()?;
    let prices = world.config::<SellPrices>();
    let too_much = || notice("core.money.too-much");

    let totals = proceeds(world, player, &prices, &slots).ok_or_else(too_much)?;
    if totals.is_empty() {
        return Err(notice("economy.sell.nothing"));
    }
    let can_hold = |total| money::can_hold(world, player, total);
    if !totals.iter().all(can_hold) {
        return Err(too_much());
    }

    let has_price = |stack: &_| prices.of(stack).is_some();
    let count = inventory::remove(world, player, slots.into_iter(), i64::MAX, has_price);
    for total in &totals {
        money::deposit(world, player, total, &format!("sold {count} items"));
    }

    let amounts: Vec<_> = totals.iter().map(Money::show).collect();
    let sold = notice("economy.sell.sold")
        .with("count", count)
        .with("amount", amounts.join(", "));
    call.reply(world, sold);
    Ok(())
}

/// What the items in `slots` fetch in each currency, with boosters. `None` if that overflows.
fn proceeds(
    world: &World,
    player: Player,
    prices: &SellPrices,
    slots: &[usize],
) -> Option<Vec<Money>> {
    let mut totals: Vec<Money> = Vec::new();
    for &slot in slots {
        if let Some(stack) = inventory::slot(world, player, slot)
            && let Some(price) = prices.of(stack)
        {
            price.times(stack.count().into())?.add_to(&mut totals)?;
        }
    }
    for total in &mut totals {
        total.minor = money::boosted(world, player, Boosted::Money, Source::Sell, total.minor);
    }
    Some(totals)
}
