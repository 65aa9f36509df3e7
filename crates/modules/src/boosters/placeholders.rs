//! `%survivalcore_boosters_…%`

use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::state::holder::Network;
use rungstone_core::text::messages::dash;

use super::booster::{self, KINDS};
use super::multiplier;

pub(super) fn all() -> Vec<Placeholder> {
    let pattern = |name: &str| format!("survivalcore_boosters_{name}");
    let mut all = vec![
        Placeholder::of_player(
            pattern("active"),
            "The player's own running boosters",
            |world, player, _| Some(booster::running(world, player).len()),
        ),
        Placeholder::of_player(
            pattern("stored"),
            "Boosters not yet started",
            |world, player, _| Some(booster::unstarted(world, player).len()),
        ),
        Placeholder::of_server(
            pattern("global_left"),
            "Time until the last global booster ends",
            |world, _| Some(global_time_left(world)),
        ),
    ];
    for (name, kind) in KINDS {
        all.push(Placeholder::of_player(
            pattern(name),
            "The player's multiplier",
            move |world, player, _| Some(multiplier::best(world, Some(player), kind)),
        ));
        all.push(Placeholder::of_server(
            pattern(&format!("global_{name}")),
            "Everyone's multiplier",
            move |world, _| Some(multiplier::best(world, None, kind)),
        ));
    }
    all
}

fn global_time_left(world: &World) -> Styled {
    let running = booster::running(world, Network);
    match running.iter().map(|booster| booster.left(world)).max() {
        Some(left) => duration::show_left(left).into(),
        None => dash(world),
    }
}
