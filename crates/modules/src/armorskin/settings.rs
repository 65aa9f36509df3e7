//! `config.yml`

use std::collections::HashMap;

use rungstone_core::config::unknown;
use rungstone_core::goods::money::Price;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;

use super::crates::CrateSettings;

pub(super) const FILE: &str = "modules/armorskin/config.yml";

#[derive(Default)]
pub(super) struct Settings {
    pub(super) has_wardrobe: bool,
    pub(super) has_items: bool,
    pub(super) consumes_skin_item: bool,
    pub(super) consumes_remover: bool,
    pub(super) hides_unowned: bool,
    pub(super) skin_item: Token,
    pub(super) remover: Token,
    pub(super) has_shop: bool,
    pub(super) tier_prices: HashMap<String, Price>,
    pub(super) crates: CrateSettings,
}

/// How one of the module's own items is drawn.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) material: ItemKind,
    pub(super) glows: bool,
}

impl Config for Settings {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, rungstone_core::config::UNDECLARED, |file| {
            let (behaviour, shop) = (file.get("behaviour"), file.guarded("shop"));
            let modes = [
                ("wardrobe", (true, false)),
                ("item", (false, true)),
                ("both", (true, true)),
            ];
            let (has_wardrobe, has_items) = behaviour
                .get("mode")
                .choice("mode", &modes)
                .unwrap_or_default();
            let crates = CrateSettings::read(&file.guarded("crate"), has_wardrobe, has_items);
            let price = |(tier, field): (String, Field)| {
                if crates.tier(&tier).is_none() {
                    field.warn(unknown("tier", &tier, crates.tier_ids()));
                }
                Some((tier, field.required()?))
            };
            Self {
                has_wardrobe,
                has_items,
                consumes_skin_item: behaviour.get("consume-skin-item").or_default(),
                consumes_remover: behaviour.get("consume-remover").or_default(),
                hides_unowned: behaviour.get("hide-without-permission").or_default(),
                skin_item: file.get("skin-item").or_default(),
                remover: file.get("remover-item").or_default(),
                has_shop: shop.guarded("enabled").or_default(),
                tier_prices: shop
                    .guarded("tier-prices")
                    .definitions()
                    .into_iter()
                    .filter_map(price)
                    .collect(),
                crates,
            }
        })
    }
}

impl Default for Token {
    fn default() -> Self {
        Self {
            material: ItemKind::Paper,
            glows: false,
        }
    }
}

impl Read for Token {
    fn read(field: &Field) -> Option<Self> {
        let (name, glows) = (field.get("material"), field.get("glow").or_default());
        let material = name.name_or(name.needed().text()?, ItemKind::Paper);
        if material == ItemKind::Air {
            name.error("an item cannot be made of air");
        }
        Some(Self { material, glows })
    }
}
