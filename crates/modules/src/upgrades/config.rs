//! `modules/upgrades/upgrades.yml`

use std::sync::Arc;

use rungstone_core::config::{Lock, words};
use rungstone_core::menus::Offer;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rust_decimal::Decimal;

const TYPES: [(&str, Effect); 5] = [
    ("efficiency", Effect::Efficiency),
    ("fortune", Effect::Fortune),
    ("area", Effect::Area),
    ("autosell", Effect::Autosell),
    ("chance", Effect::Chance),
];

const FILE: &[Key] = &[Key::new(
    "upgrades",
    Kind::Entries("id", &Kind::Section(UPGRADE)),
    "The upgrades, each under an id that you choose.",
)];

const UPGRADE: &[Key] = &[
    Key::new("type", Kind::Choice(|| words(&TYPES)), "What it does.").otherwise("its id"),
    Key::include(
        Offer::KEYS,
        "How it looks, and what each level needs and costs.",
    ),
    Key::new(
        "max-level",
        Kind::Whole,
        "The highest level. It is at most 3 for `area`, 1 for `autosell` and 100 for `efficiency`.",
    )
    .default("1")
    .between(1.0, 1000.0),
    Key::new(
        "price-multiplier",
        Kind::Number,
        "Each level costs this many times as much as the one before.",
    )
    .default("2")
    .between(1.0, 1000.0),
    Key::new(
        "percent",
        Kind::Number,
        "For `fortune`: how much more a block drops, for each level. For `chance`: the share of \
         harvests that pay, for each level.",
    )
    .otherwise("20 for `fortune`; required for `chance`")
    .between(0.0, 100.0),
    Key::new(
        "reward",
        Actions::REWARD,
        "For `chance`: what a lucky harvest pays.",
    ),
];

#[derive(Default)]
pub(super) struct Upgrades(pub(super) Vec<Arc<Upgrade>>);

pub(super) struct Upgrade {
    pub(super) offer: Offer,
    pub(super) effect: Effect,
    pub(super) max_level: i64,
    pub(super) price_multiplier: Decimal,
    /// For each level.
    pub(super) percent: Decimal,
    pub(super) reward: Actions,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    Efficiency,
    Fortune,
    Area,
    Autosell,
    Chance,
}

impl Effect {
    /// The most that a player's levels of this type count for, together.
    pub(super) fn highest_level(self) -> i64 {
        match self {
            Self::Autosell => 1,
            Self::Area => 3,
            Self::Efficiency => 100,
            Self::Fortune | Self::Chance => 1000,
        }
    }

    fn icon(self) -> ItemKind {
        match self {
            Self::Efficiency => ItemKind::GoldenPickaxe,
            Self::Fortune => ItemKind::Emerald,
            Self::Area => ItemKind::DiamondHoe,
            Self::Autosell => ItemKind::Hopper,
            Self::Chance => ItemKind::RabbitFoot,
        }
    }
}

impl Upgrades {
    pub(super) fn get(&self, id: &str) -> Option<&Arc<Upgrade>> {
        self.0.iter().find(|upgrade| upgrade.offer.id == id)
    }
}

pub(super) fn upgrade_ids(world: &World) -> Vec<String> {
    let upgrades = world.config::<Upgrades>();
    upgrades
        .0
        .iter()
        .map(|upgrade| upgrade.offer.id.clone())
        .collect()
}

impl Config for Upgrades {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/upgrades/upgrades.yml", FILE, |file| {
            let definitions = file.get("upgrades").isolated_definitions().into_iter();
            Self(
                definitions
                    .filter_map(|(id, field, lock)| read(id, &field, lock))
                    .collect(),
            )
        })
    }
}

fn read(id: String, field: &Field, lock: Lock) -> Option<Arc<Upgrade>> {
    let by_id = TYPES.into_iter().find(|(name, _)| *name == id);
    let effect = match by_id.filter(|_| !field.get("type").is_set()) {
        Some((_, effect)) => Some(effect),
        None => field.get("type").needed().choice("type", &TYPES),
    };
    let offer = Offer::read(
        id,
        field,
        lock,
        effect.map_or(ItemKind::Paper, Effect::icon),
    );
    let max_level: i64 = field.get("max-level").or_default();
    let price_multiplier = field.get("price-multiplier").or_default();
    let percent = field.get("percent");
    let reward = Actions::reward(&field.get("reward"), &["upgrade"]);

    let effect = effect?;
    if max_level > effect.highest_level() {
        let most = effect.highest_level();
        field
            .get("max-level")
            .error(format!("is at most {most} for this type"));
    }
    if effect == Effect::Chance && reward.is_empty() {
        field.error("needs a `reward`");
    } else if effect != Effect::Chance && !reward.is_empty() {
        field
            .get("reward")
            .warn("is paid only by the type `chance`");
    }
    let percent = match effect {
        Effect::Chance => percent.required().unwrap_or_default(),
        Effect::Fortune => percent.or(20.into()),
        _ if percent.is_set() => {
            percent.warn("does nothing for this type");
            Decimal::ZERO
        }
        _ => Decimal::ZERO,
    };
    Some(Arc::new(Upgrade {
        offer,
        effect,
        max_level,
        price_multiplier,
        percent,
        reward,
    }))
}
