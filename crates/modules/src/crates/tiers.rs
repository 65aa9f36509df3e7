//! `tiers.yml`: the rarities that all of the owner's crates share.

use std::sync::Arc;

use rungstone_core::crates::Tier;
use rungstone_core::prelude::*;
use rungstone_core::view::effect::SoundEffect;

const FILE: &[Key] = &[Key::new(
    "tiers",
    Kind::Entries("id", &Kind::Section(TIER)),
    "The tiers, each under an id that you choose.",
)];

const TIER: &[Key] = &[
    Key::new("name", Kind::Text, "What players call the tier.").otherwise("made from the id"),
    Key::new(
        "colour",
        Kind::Text,
        "The colour of its name, and of its prizes' names.",
    )
    .otherwise("white"),
    Key::new("color", Kind::Text, "Another spelling of `colour`."),
    Key::new("priority", Kind::Whole, "A better tier has a higher one.")
        .otherwise("its place in the file, from 1"),
    Key::new(
        "sound",
        SoundEffect::KIND,
        "What the winner of one of its prizes hears.",
    ),
    Tier::EFFECTS_KEY,
    Key::new(
        "broadcast",
        Kind::LINES,
        "What everyone is told of a win, unless the prize has a `broadcast` of its own.",
    ),
];

/// From the worst to the best. There is always one.
#[derive(Default)]
pub(super) struct Tiers(pub(super) Vec<Rarity>);

/// A tier, with what a win of it shows.
#[derive(Clone, Default)]
pub(super) struct Rarity {
    pub(super) tier: Arc<Tier>,
    pub(super) sound: Option<SoundEffect>,
    pub(super) broadcast: Lines,
}

impl Config for Tiers {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/crates/tiers.yml", FILE, |file| {
            let definitions = file.get("tiers").definitions().into_iter().zip(1..);
            let mut tiers: Vec<_> = definitions
                .map(|((id, field), position)| read(id, &field, position))
                .collect();
            if tiers.is_empty() {
                tiers.push(Rarity::default());
            }
            tiers.sort_by_key(|rarity| rarity.tier.priority);
            Self(tiers)
        })
    }
}

fn read(id: String, field: &Field, position: i64) -> Rarity {
    let [british, american] = ["colour", "color"].map(|key| field.get(key));
    let colour = if american.is_set() { american } else { british };
    Rarity {
        tier: Arc::new(Tier::read(id, field, &colour, position)),
        sound: field.get("sound").optional(),
        broadcast: field.get("broadcast").or_default(),
    }
}
