//! An entry whose goods fetch more than its price would make money out of nothing.

use rungstone_core::access::multipliers;
use rungstone_core::goods::money::{Money, Price};
use rungstone_core::goods::sell_prices::SellPrices;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;
use rust_decimal::Decimal;

/// What the goods could fetch, if that is more than the gate takes in the same currency. Goods
/// bought with another currency, or with items that cannot be sold, are an exchange.
pub(super) fn profit(world: &World, gate: &Gate, goods: &Actions) -> Option<Money> {
    let mut costs = Vec::new();
    if let Some(Price::Of(price)) = &gate.price {
        costs.push(price.clone());
    }
    for requirement in &gate.requirements {
        match requirement.worth(world) {
            Some(worth) => add(worth, &mut costs),
            None if requirement.takes_items() => return None,
            None => {}
        }
    }
    let is_profit = |total: &Money| match &costs[..] {
        [] => true,
        [cost] => cost.currency == total.currency && cost.minor < total.minor,
        _ => false,
    };
    proceeds(world, goods).into_iter().find(is_profit)
}

/// For each currency, with the highest multiplier that the files allow.
fn proceeds(world: &World, goods: &Actions) -> Vec<Money> {
    let prices = world.config::<SellPrices>();
    let boost = multipliers::highest(world);
    let mut totals = Vec::new();
    for item in goods.items() {
        if let Some(each) = prices.of(&item.make(world, None, &Tokens::new())) {
            let plain = Decimal::from(each.minor).saturating_mul(item.amount.into());
            let boosted = plain.saturating_mul(boost).ceil().try_into();
            add(each.currency.of(boosted.unwrap_or(i64::MAX)), &mut totals);
        }
    }
    if let Some(Price::Of(paid)) = goods.price() {
        add(paid.clone(), &mut totals);
    }
    totals
}

fn add(money: Money, totals: &mut Vec<Money>) {
    let most = money.currency.of(i64::MAX);
    if money.add_to(totals).is_none() {
        totals.push(most);
    }
}
