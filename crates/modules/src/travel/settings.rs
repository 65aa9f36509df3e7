//! `modules/travel/config.yml`

use std::time::Duration;

use rungstone_core::prelude::*;

pub(super) const MOST_HOMES: i64 = 100;

const FILE: &[Key] = &[
    Key::new(
        "homes",
        Kind::Whole,
        "How many homes a player may have. The node `rungstone.homes.<n>` gives them `n` instead.",
    )
    .between(0.0, MOST_HOMES as f64),
    Key::new(
        "tpa",
        Kind::Switch,
        "Lets players ask to teleport to each other.",
    ),
    Key::new(
        "tpa-expires-after",
        Kind::Duration,
        "How long such a request lasts.",
    ),
    Key::new("back", Kind::Switch, "Lets players use `/back`."),
];

#[derive(Default)]
pub(super) struct Settings {
    pub(super) homes: i64,
    pub(super) has_requests: bool,
    pub(super) request_life: Duration,
    pub(super) has_back: bool,
}

impl Config for Settings {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/travel/config.yml", FILE, |file| Self {
            homes: file.get("homes").or_default(),
            has_requests: file.get("tpa").or_default(),
            request_life: file.get("tpa-expires-after").or_default(),
            has_back: file.get("back").or_default(),
        })
    }
}
