//! `%survivalcore_reclaim_…%`

use std::time::Duration;

use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Wait;
use rungstone_core::text::messages;

use super::claim;
use super::config::Kits;

/// An answer's last argument is what stands for a `<part>` of the name. These names have none.
pub(super) fn all() -> [Placeholder; 3] {
    [
        Placeholder::of_player(
            "survivalcore_reclaim_available",
            "Whether /reclaim would succeed",
            |world, player, _| Some(is_available(world, player)),
        ),
        Placeholder::of_player(
            "survivalcore_reclaim_cooldown",
            "Time until the next claim, or Now",
            |world, player, _| Some(cooldown(world, player)),
        ),
        Placeholder::of_server(
            "survivalcore_reclaim_sections",
            "How many sections there are",
            |world, _| Some(world.config::<Kits>().0.len()),
        ),
    ]
}

fn is_available(world: &World, player: Player) -> bool {
    let kits = world.config::<Kits>();
    claim::check(world, player, &kits).is_ok()
}

fn cooldown(world: &World, player: Player) -> Styled {
    let kits = world.config::<Kits>();
    match claim::cooldown(world, player, &kits) {
        Some(Wait::Over) => messages::time_left(world, Duration::ZERO),
        Some(Wait::For(left)) => messages::time_left(world, left),
        _ => messages::dash(world),
    }
}
