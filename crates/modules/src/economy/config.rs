//! Reads `modules/economy/prices.yml`. The core reads the currencies.

use std::collections::HashMap;

use rungstone_core::goods::inventory::item;
use rungstone_core::goods::money::{Money, Price};
use rungstone_core::model::minecraft::{ItemKind, ItemStack, Named};
use rungstone_core::prelude::*;

const FILE: &[Key] = &[Key::new(
    "prices",
    Kind::Entries("material", &Price::KIND),
    "What `/sell` pays for one item of each material. An item that is not listed cannot be sold.",
)];

/// What `/sell` pays for one of each material.
#[derive(Default)]
pub(super) struct Prices(HashMap<ItemKind, Money>);

impl Prices {
    /// The price of one item of a stack. Only plain items have one.
    pub(super) fn of(&self, stack: &ItemStack) -> Option<&Money> {
        self.0.get(&stack.item).filter(|_| item::is_plain(stack))
    }
}

impl Config for Prices {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/economy/prices.yml", FILE, |file| {
            let mut prices = HashMap::new();
            for (name, field) in file.get("prices").entries() {
                let kind = ItemKind::from_name(name).map_err(|cause| field.error(cause));
                let price = field.required();
                if let Ok(kind) = kind
                    && let Some(Price::Of(price)) = price
                    && prices.insert(kind, price).is_some()
                {
                    field.error("this material has a price already");
                }
            }
            Self(prices)
        })
    }
}
