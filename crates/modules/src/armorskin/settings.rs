//! `config.yml`

use std::collections::HashMap;
use std::sync::Arc;

use rungstone_core::config::{Severity, unknown};
use rungstone_core::crates::{self, CrateSettings, ItemStyle, Pity};
use rungstone_core::goods::money::Price;
use rungstone_core::prelude::*;

pub(super) const FILE: &str = "modules/armorskin/config.yml";
/// What the skin crate is called among all crates.
pub(super) const CRATE_ID: &str = "skins";

#[derive(Default)]
pub(super) struct Settings {
    pub(super) has_wardrobe: bool,
    pub(super) has_items: bool,
    pub(super) consumes_skin_item: bool,
    pub(super) consumes_remover: bool,
    /// Whether a wardrobe choice that the player no longer owns shows the real armor.
    pub(super) hides_unowned: bool,
    pub(super) skin_item: ItemStyle,
    pub(super) remover: ItemStyle,
    pub(super) has_shop: bool,
    pub(super) tier_prices: HashMap<String, Price>,
    pub(super) crate_reward: CrateReward,
    /// How many keys a duplicate gives back.
    pub(super) duplicate_refund: i64,
    /// The rest of the `crate` section, which includes the tiers.
    pub(super) crate_settings: Arc<CrateSettings>,
}

/// `behaviour.mode`: how a skin gets onto armor.
#[derive(Clone, Copy)]
enum Mode {
    Wardrobe,
    Item,
    Both,
}

/// `crate.reward`: the form in which the crate gives a skin.
#[derive(Clone, Copy, Default)]
pub(super) enum CrateReward {
    Unlock,
    Item,
    #[default]
    Both,
}

impl CrateReward {
    pub(super) fn gives_unlock(self) -> bool {
        matches!(self, Self::Unlock | Self::Both)
    }

    pub(super) fn gives_item(self) -> bool {
        matches!(self, Self::Item | Self::Both)
    }
}

impl Config for Settings {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, rungstone_core::config::UNDECLARED, read_settings)
    }
}

fn read_settings(file: &Field) -> Settings {
    let behaviour = file.get("behaviour");
    let shop = file.guarded("shop");
    let modes = [
        ("wardrobe", Mode::Wardrobe),
        ("item", Mode::Item),
        ("both", Mode::Both),
    ];
    let mode = behaviour.get("mode").choice("mode", &modes);
    let has_wardrobe = matches!(mode, Some(Mode::Wardrobe | Mode::Both));
    let has_items = matches!(mode, Some(Mode::Item | Mode::Both));

    let crate_section = file.guarded("crate");
    let tiers = CrateSettings::read_tiers(&crate_section);
    let reward_field = crate_section.guarded("reward");
    let refund_field = crate_section.guarded("duplicate-refund");
    let crate_reward = read_reward(&reward_field);
    let can_be_worn = match crate_reward {
        CrateReward::Unlock => has_wardrobe,
        CrateReward::Item => has_items,
        CrateReward::Both => true,
    };
    if !can_be_worn {
        reward_field.warn("in this behaviour.mode, what the crate gives cannot be worn");
    }
    let duplicate_refund = read_refund(&refund_field);
    let crate_settings = CrateSettings::read(&crate_section, tiers, check_pity);

    Settings {
        has_wardrobe,
        has_items,
        consumes_skin_item: behaviour.get("consume-skin-item").or_default(),
        consumes_remover: behaviour.get("consume-remover").or_default(),
        hides_unowned: behaviour.get("hide-without-permission").or_default(),
        skin_item: file.get("skin-item").or_default(),
        remover: file.get("remover-item").or_default(),
        has_shop: shop.guarded("enabled").or_default(),
        tier_prices: read_tier_prices(&shop.guarded("tier-prices"), &crate_settings),
        crate_reward,
        duplicate_refund,
        crate_settings: Arc::new(crate_settings),
    }
}

fn read_reward(field: &Field) -> CrateReward {
    let rewards = [
        ("unlock", CrateReward::Unlock),
        ("item", CrateReward::Item),
        ("both", CrateReward::Both),
    ];
    field.choice("reward", &rewards).unwrap_or_default()
}

fn read_refund(field: &Field) -> i64 {
    let refund = field.within(0..=1_000_000).unwrap_or(0);
    if refund > 1 {
        field.warn("is above 1, so duplicates make keys");
    }
    refund
}

/// The skins are read after this file, so the check waits for them.
fn check_pity(field: &Field, pity: Pity) {
    field.check_later(move |world| {
        if crates::find(world, CRATE_ID).is_some_and(|skin_crate| skin_crate.can_meet(pity)) {
            return Ok(());
        }
        let cause = "no skin of that tier or a better one can be drawn, so pity never applies";
        Err((Severity::Warning, cause.to_owned()))
    });
}

fn read_tier_prices(section: &Field, crate_settings: &CrateSettings) -> HashMap<String, Price> {
    let mut prices = HashMap::new();
    for (tier, field) in section.definitions() {
        if crate_settings.tier(&tier).is_none() {
            field.warn(unknown("tier", &tier, crate_settings.tier_ids()));
        }
        if let Some(price) = field.required() {
            prices.insert(tier, price);
        }
    }
    prices
}
