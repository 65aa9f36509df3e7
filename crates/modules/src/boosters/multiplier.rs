//! Combines running boosters into one multiplier.

use rungstone_core::goods::money::{Boosted, Source};
use rungstone_core::prelude::*;
use rust_decimal::Decimal;

use super::booster::{self, Booster};
use super::config::Settings;

/// What the player's gains of one kind from one source are multiplied by.
pub(super) fn of_player(world: &World, player: Player, kind: Boosted, source: Source) -> Decimal {
    stacked(world, &booster::running_for(world, player), kind, source)
}

/// The multiplier on the source that is boosted most.
pub(super) fn best(world: &World, boosters: &[Booster], kind: Boosted) -> Decimal {
    let farming = stacked(world, boosters, kind, Source::Farming);
    let sell = stacked(world, boosters, kind, Source::Sell);
    farming.max(sell).normalize()
}

fn stacked(world: &World, boosters: &[Booster], kind: Boosted, source: Source) -> Decimal {
    let multipliers = boosters
        .iter()
        .filter(|booster| booster.applies_to(kind, source))
        .map(|booster| booster.multiplier);
    world.config::<Settings>().stack(multipliers)
}
