//! `modules/core/gamerules.yml`: rules of play that a server from version 1 did not have. They ship
//! switched off, so that an upgrade changes no game, and a new server folder gets them switched on.

use std::time::Duration;

use crate::config::{Config, Key, Kind, Loader};

const FILE: &str = "modules/core/gamerules.yml";

const KEYS: &[Key] = &[
    Key::new(
        "announce-ready-ranks",
        Kind::Switch,
        "Tells a player as soon as they can rank up.",
    ),
    Key::new(
        "confirm-prestige",
        Kind::Switch,
        "`/rankup prestige` first shows what goes and what comes, and asks to confirm.",
    ),
    Key::new(
        "keep-rank-items",
        Kind::Switch,
        "`/sell all` keeps back the items that the player's next rank needs.",
    ),
    Key::new(
        "loot-owned-for",
        Kind::Duration,
        "For this long, only whoever broke a block or killed a mob can pick up what it drops.",
    ),
    Key::new(
        "fortune-and-silk-touch",
        Kind::Switch,
        "Fortune and Silk Touch on a tool work as in the game.",
    ),
    Key::new(
        "spare-ore",
        Kind::Switch,
        "Ore does not break for a pickaxe that is too weak to get anything from it.",
    ),
    Key::new(
        "mark-skin-tiers",
        Kind::Switch,
        "In the wardrobe, a locked skin is a pane in its tier's colour, and the number on each skin is \
         its tier.",
    ),
    Key::new(
        "larger-village",
        Kind::Switch,
        "Adds the great fields, two mines and two crates to the starter world. A change takes \
         effect at the next start.",
    ),
];

#[derive(Default)]
pub struct GameRules {
    pub announces_ready_ranks: bool,
    pub confirms_prestige: bool,
    pub keeps_rank_items: bool,
    pub loot_owned_for: Duration,
    pub has_loot_enchantments: bool,
    pub spares_ore: bool,
    pub marks_skin_tiers: bool,
    pub has_larger_village: bool,
}

impl Config for GameRules {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, KEYS, |file| Self {
            announces_ready_ranks: file.get("announce-ready-ranks").or_default(),
            confirms_prestige: file.get("confirm-prestige").or_default(),
            keeps_rank_items: file.get("keep-rank-items").or_default(),
            loot_owned_for: file.get("loot-owned-for").or_default(),
            has_loot_enchantments: file.get("fortune-and-silk-touch").or_default(),
            spares_ore: file.get("spare-ore").or_default(),
            marks_skin_tiers: file.get("mark-skin-tiers").or_default(),
            has_larger_village: file.get("larger-village").or_default(),
        })
    }
}
