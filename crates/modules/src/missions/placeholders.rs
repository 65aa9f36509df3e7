//! `%survivalcore_missions_…%`

use rungstone_core::prelude::*;

use super::config::{Missions, POOLS};
use super::held::{self, Held};

pub(super) fn all() -> Vec<Placeholder> {
    let mut all = vec![Placeholder::of_player(
        "survivalcore_missions_claimable",
        "Missions that are finished and not yet paid",
        |world, player, _| {
            Some(count(world, player, |held| {
                held.is_claimable(world, player)
            }))
        },
    )];
    for (name, pool) in POOLS {
        let pattern = |what: &str| format!("survivalcore_missions_{name}_{what}");
        all.extend([
            Placeholder::of_player(
                pattern("done"),
                "Such missions that are finished",
                move |world, player, _| {
                    Some(count(world, player, |held| {
                        held.pool == pool && held.is_finished(world, player)
                    }))
                },
            ),
            Placeholder::of_player(
                pattern("total"),
                "Such missions that the player has",
                move |world, player, _| Some(count(world, player, |held| held.pool == pool)),
            ),
            Placeholder::of_server(
                pattern("resets"),
                "Time until there are new ones",
                move |world, _| {
                    Some(
                        world
                            .config::<Missions>()
                            .calendar
                            .show_time_left(world, pool),
                    )
                },
            ),
        ]);
    }
    all
}

fn count(world: &World, player: Player, counts: impl Fn(&Held) -> bool) -> usize {
    held::all(world, player).into_iter().filter(counts).count()
}
