//! Multipliers on what a player earns. Modules supply them.

use bevy_ecs::prelude::*;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::state::player::Player;

/// What a booster multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boosted {
    Money,
    Xp,
}

/// The ways of earning that boosters apply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Farming,
    Sell,
}

/// The multiplier that a player has now.
pub type Boost = fn(&World, Player, Boosted, Source) -> Decimal;

#[derive(Resource, Default)]
pub(crate) struct Boosts(pub(crate) Vec<Boost>);

/// `amount` with the player's boosters, rounded down.
pub fn boosted(world: &World, player: Player, what: Boosted, source: Source, amount: i64) -> i64 {
    let mut boosts = world.resource::<Boosts>().0.iter();
    let product = boosts.try_fold(Decimal::from(amount), |amount, boost| {
        amount.checked_mul(boost(world, player, what, source))
    });
    product
        .and_then(|product| product.floor().try_into().ok())
        .unwrap_or(i64::MAX)
}
