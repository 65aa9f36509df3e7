//! `modules/kits/kits.yml`

use rungstone::module::config::{Config, Field, Key, Kind, Loader};
use rungstone::module::goods::Money;
use rungstone::module::rules::{Cooldown, Gate, Reward};
use rungstone::module::text::Styled;
use valence::prelude::ItemKind;

pub(crate) const PATH: &str = "modules/kits/kits.yml";

const FILE: &[Key] = &[
    Key::new(
        "kits",
        Kind::Entries("id", &Kind::Section(KIT)),
        "The kits.",
    )
    .guarded(),
    Key::new(
        "first-kit-bonus",
        Money::KIND,
        "Paid with the first kit that a player claims.",
    ),
];

const KIT: &[Key] = &[
    Key::new("display-name", Kind::Text, "The kit's name.").otherwise("the id"),
    Key::new("item", Kind::Text, "What the kit gives, and its icon.").required(),
    Key::new("count", Kind::Whole, "How many of that it gives.")
        .default("1")
        .between(1.0, 2304.0),
    Gate::KEYS,
    Reward::KEYS,
];

#[derive(Default)]
pub(crate) struct Kits {
    pub(crate) all: Vec<Kit>,
    pub(crate) first_kit_bonus: Money,
}

pub(crate) struct Kit {
    pub(crate) id: String,
    pub(crate) name: Styled,
    pub(crate) item: ItemKind,
    pub(crate) count: u32,
    pub(crate) gate: Gate,
    pub(crate) reward: Reward,
}

impl Config for Kits {
    fn load(loader: &Loader) -> Self {
        loader.read(PATH, FILE, |file| {
            let definitions = file.get("kits").definitions().into_iter();
            Self {
                all: definitions
                    .filter_map(|(id, kit)| read_kit(id, &kit))
                    .collect(),
                first_kit_bonus: file.get("first-kit-bonus").or_default(),
            }
        })
    }
}

fn read_kit(id: String, field: &Field) -> Option<Kit> {
    Some(Kit {
        name: field.get("display-name").or(Styled::from(&id)),
        count: field.get("count").or_default(),
        gate: Gate::read(field).or_cooldown(Cooldown::Once),
        reward: Reward::read(field, &["kit"]),
        // Last, since a key that is never read is reported as unknown.
        item: field.get("item").required()?,
        id,
    })
}

impl Kit {
    /// The player variable that keeps when they last claimed it.
    pub(crate) fn record(&self) -> String {
        format!("kits.last.{}", self.id)
    }
}
