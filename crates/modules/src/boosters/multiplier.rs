//! Combines running boosters and lasting multipliers into one multiplier.

use rungstone_core::access::multipliers;
use rungstone_core::goods::money::{Boosted, Source};
use rungstone_core::prelude::*;
use rungstone_core::state::holder::Network;
use rust_decimal::Decimal;

use super::booster;
use super::config::Settings;

/// What the player's gains of one kind from one source are multiplied by.
pub(super) fn of_player(world: &World, player: Player, kind: Boosted, source: Source) -> Decimal {
    stacked(world, Some(player), kind, source)
}

/// The multiplier on the source that is boosted most. Without a player, it is what everyone has.
pub(super) fn best(world: &World, player: Option<Player>, kind: Boosted) -> Decimal {
    let farming = stacked(world, player, kind, Source::Farming);
    let sell = stacked(world, player, kind, Source::Sell);
    farming.max(sell).normalize()
}

fn stacked(world: &World, player: Option<Player>, kind: Boosted, source: Source) -> Decimal {
    let running = match player {
        Some(player) => booster::running_for(world, player),
        None => booster::running(world, Network),
    };
    let boosters = running
        .iter()
        .filter(|booster| booster.applies_to(kind, source));
    let earner = player.filter(|_| kind == Boosted::Money);
    let lasting = earner
        .into_iter()
        .flat_map(|player| multipliers::of(world, player));
    let factors = boosters
        .map(|it| it.multiplier)
        .chain(lasting.map(|it| it.factor));
    world.config::<Settings>().stack(factors)
}
