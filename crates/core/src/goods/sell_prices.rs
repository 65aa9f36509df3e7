//! What the server pays for items: `modules/economy/prices.yml`.

use indexmap::IndexMap;

use super::inventory::item;
use super::money::{Money, Price};
use crate::config::{Config, Key, Kind, Loader};
use crate::model::minecraft::{ItemKind, ItemStack, Named};

const FILE: &[Key] = &[Key::new(
    "prices",
    Kind::Entries("material", &Price::KIND),
    "What `/sell` pays for one item of each material. An item that is not listed cannot be sold.",
)];

/// What `/sell` pays for one of each material. It is empty while the economy is off.
#[derive(Default)]
pub struct SellPrices(IndexMap<ItemKind, Money>);

impl SellPrices {
    /// In the order of the file.
    pub fn all(&self) -> impl Iterator<Item = (ItemKind, &Money)> {
        self.0.iter().map(|(&kind, price)| (kind, price))
    }

    /// The price of one item of a stack. Only plain items have one.
    pub fn of(&self, stack: &ItemStack) -> Option<&Money> {
        self.0.get(&stack.item).filter(|_| item::is_plain(stack))
    }
}

impl Config for SellPrices {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/economy/prices.yml", FILE, |file| {
            let mut prices = IndexMap::new();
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
