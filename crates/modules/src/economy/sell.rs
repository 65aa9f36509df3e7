//! `/sell`, at the prices in `prices.yml`.

use std::collections::HashMap;

use rungstone_core::commands::Form;
use rungstone_core::goods::inventory::{self, Hand, item};
use rungstone_core::goods::money::{self, Boosted, Money, Price, Source};
use rungstone_core::model::minecraft::{ItemKind, ItemStack, Named};
use rungstone_core::prelude::*;

#[derive(Default)]
pub(super) struct Prices(HashMap<ItemKind, Money>);

impl Config for Prices {
    fn load(loader: &Loader) -> Self {
        loader.read(
            "modules/economy/prices.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let mut prices = HashMap::new();
                for (name, field) in file.get("prices").entries() {
                    let kind = ItemKind::from_name(name).map_err(|cause| field.error(cause));
                    if let (Ok(kind), Some(Price::Of(price))) = (kind, field.required())
                        && prices.insert(kind, price).is_some()
                    {
                        field.error("this material has a price already");
                    }
                }
                Self(prices)
            },
        )
    }
}

impl Prices {
    fn of(&self, stack: &ItemStack) -> Option<&Money> {
        self.0.get(&stack.item).filter(|_| item::is_plain(stack))
    }
}

pub(super) fn commands() -> [Form; 2] {
    [
        command("sell hand", |world, call| {
            let slot = inventory::slot_of(world, call.sender()?, Hand::Main);
            sell(world, call, vec![slot])
        })
        .changes(),
        command("sell all", |world, call| {
            sell(world, call, inventory::carried().collect())
        })
        .changes(),
    ]
}

fn sell(world: &mut World, call: &Call, slots: Vec<usize>) -> Outcome {
    let (player, prices) = (call.sender()?, world.config::<Prices>());
    let too_much = || notice("core.money.too-much");
    let mut totals: Vec<Money> = Vec::new();
    for stack in slots
        .iter()
        .filter_map(|&slot| inventory::slot(world, player, slot))
    {
        if let Some(price) = prices.of(stack) {
            price
                .times(stack.count().into())
                .and_then(|it| it.add_to(&mut totals))
                .ok_or_else(too_much)?;
        }
    }
    for total in &mut totals {
        total.minor = money::boosted(world, player, Boosted::Money, Source::Sell, total.minor);
    }
    if totals.is_empty() {
        return Err(notice("economy.sell.nothing"));
    }
    if !totals
        .iter()
        .all(|total| money::can_hold(world, player, total))
    {
        return Err(too_much());
    }
    let count = inventory::remove(world, player, slots.into_iter(), i64::MAX, |it| {
        prices.of(it).is_some()
    });
    totals
        .iter()
        .for_each(|total| money::deposit(world, player, total, &format!("sold {count} items")));
    let shown = totals
        .iter()
        .map(Money::show)
        .collect::<Vec<_>>()
        .join(", ");
    call.reply(
        world,
        notice("economy.sell.sold")
            .with("count", count)
            .with("amount", shown),
    );
    Ok(())
}
