//! `modules/land/config.yml`

use rungstone_core::access::permissions;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;

const MOST_CLAIMS: i64 = 1000;

const FILE: &[Key] = &[
    Key::new(
        "max-claims",
        Kind::Whole,
        "How many chunks a player may own. The node `rungstone.claims.<n>` gives them `n` instead.",
    )
    .between(0.0, MOST_CLAIMS as f64),
    Key::include(Gate::KEYS, "What each claim needs and costs."),
];

#[derive(Default)]
pub(super) struct Settings {
    max_claims: i64,
    pub(super) gate: Gate,
}

impl Config for Settings {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/land/config.yml", FILE, |file| Self {
            max_claims: file.get("max-claims").or_default(),
            gate: Gate::read(file),
        })
    }
}

pub(super) fn limit(world: &World, player: Player) -> i64 {
    permissions::highest_number(world, player, "rungstone.claims", MOST_CLAIMS)
        .unwrap_or(world.config::<Settings>().max_claims)
}
