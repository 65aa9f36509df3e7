//! `config.yml`

use std::collections::HashMap;
use std::sync::Arc;

use rungstone_core::config::{Severity, unknown, words};
use rungstone_core::crates::{self, CrateSettings, ItemStyle, Pity};
use rungstone_core::goods::money::Price;
use rungstone_core::prelude::*;

pub(super) const FILE: &str = "modules/armorskin/config.yml";
/// What the skin crate is called among all crates.
pub(super) const CRATE_ID: &str = "skins";

const KEYS: &[Key] = &[
    Key::new(
        "behaviour",
        Kind::Section(BEHAVIOUR),
        "How skins are put on and taken off.",
    ),
    Key::new("menu", Kind::Section(MENU), "How the wardrobe looks."),
    Key::new("skin-item", ItemStyle::KIND, "How a skin item looks."),
    Key::new("remover-item", ItemStyle::KIND, "How a remover looks."),
    Key::new("shop", Kind::Section(SHOP), "How skins are sold.").guarded(),
    Key::new("crate", Kind::Section(CRATE), "The crate that gives skins.").guarded(),
];

const BEHAVIOUR: &[Key] = &[
    Key::new(
        "mode",
        Kind::Choice(|| words(&MODES)),
        "How players put a skin on.",
    ),
    Key::new(
        "consume-skin-item",
        Kind::Switch,
        "A skin item is used up when it is applied.",
    ),
    Key::new(
        "consume-remover",
        Kind::Switch,
        "A remover is used up when it takes a skin off.",
    ),
    Key::new(
        "hide-without-permission",
        Kind::Switch,
        "Shows the real armor when a player no longer owns the skin that they chose in the \
         wardrobe.",
    ),
];

const MENU: &[Key] = &[Key::new(
    "style",
    Kind::Choice(|| words(&STYLES)),
    "What `/wardrobe` opens: the menu, or with `spatial` the 3D fitting room.",
)];

/// Each with whether it is the fitting room.
const STYLES: [(&str, bool); 2] = [("classic", false), ("spatial", true)];

const SHOP: &[Key] = &[
    Key::new(
        "enabled",
        Kind::Switch,
        "Lets players buy skins in the wardrobe.",
    )
    .guarded(),
    Key::new(
        "tier-prices",
        Kind::Entries("tier", &Price::KIND),
        "The price of one skin of each tier. A tier that is left out is not for sale.",
    )
    .guarded(),
];

const CRATE: &[Key] = &[
    Key::new(
        "reward",
        Kind::Choice(|| words(&REWARDS)),
        "Whether the player gets an unlock, a skin item or both.",
    )
    .guarded(),
    Key::new(
        "duplicate-refund",
        Kind::Whole,
        "The virtual keys that a player gets for a duplicate. A value above 1 gives a warning, \
         because duplicates would then create keys.",
    )
    .between(0.0, 1_000_000.0)
    .guarded(),
    Key::include(CrateSettings::KEYS, "The keys that every crate has."),
];

const MODES: [(&str, Mode); 3] = [
    ("wardrobe", Mode::Wardrobe),
    ("item", Mode::Item),
    ("both", Mode::Both),
];
const REWARDS: [(&str, CrateReward); 3] = [
    ("unlock", CrateReward::Unlock),
    ("item", CrateReward::Item),
    ("both", CrateReward::Both),
];

#[derive(Default)]
pub(super) struct Settings {
    pub(super) has_wardrobe: bool,
    pub(super) has_items: bool,
    pub(super) prefers_fitting_room: bool,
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
        loader.read(FILE, KEYS, read_settings)
    }
}

fn read_settings(file: &Field) -> Settings {
    let behaviour = file.get("behaviour");
    let shop = file.get("shop");
    let mode = behaviour.get("mode").choice("mode", &MODES);
    let has_wardrobe = matches!(mode, Some(Mode::Wardrobe | Mode::Both));
    let has_items = matches!(mode, Some(Mode::Item | Mode::Both));

    let crate_section = file.get("crate");
    let tiers = CrateSettings::read_tiers(&crate_section);
    let reward_field = crate_section.get("reward");
    let refund_field = crate_section.get("duplicate-refund");
    let crate_reward = reward_field.choice("reward", &REWARDS).unwrap_or_default();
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
        prefers_fitting_room: file
            .leniently("menu", |menu| menu.get("style").choice("style", &STYLES))
            == Some(true),
        consumes_skin_item: behaviour.get("consume-skin-item").or_default(),
        consumes_remover: behaviour.get("consume-remover").or_default(),
        hides_unowned: behaviour.get("hide-without-permission").or_default(),
        skin_item: file.get("skin-item").or_default(),
        remover: file.get("remover-item").or_default(),
        has_shop: shop.get("enabled").or_default(),
        tier_prices: read_tier_prices(&shop.get("tier-prices"), &crate_settings),
        crate_reward,
        duplicate_refund,
        crate_settings: Arc::new(crate_settings),
    }
}

fn read_refund(field: &Field) -> i64 {
    let refund: i64 = field.or_default();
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
        // The shipped prices are for the shipped tiers, which the owner may have replaced.
        if field.is_written() && crate_settings.tier(&tier).is_none() {
            field.warn(unknown("tier", &tier, crate_settings.tier_ids()));
        }
        if let Some(price) = field.required() {
            prices.insert(tier, price);
        }
    }
    prices
}
