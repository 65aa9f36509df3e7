//! What one click takes in all, so that no coin or item is counted towards two charges.

use std::collections::HashMap;

use bevy_ecs::world::World;

use super::money::{self, Money};
use crate::model::minecraft::{ItemKind, Named};
use crate::state::player::Player;
use crate::text::messages::Notice;

/// The running total of each currency and item that one click asks for.
#[derive(Default)]
pub struct TotalCost(HashMap<String, i64>);

impl TotalCost {
    /// Gives the total that is now asked of `what`.
    pub fn add(&mut self, what: &str, amount: i64) -> i64 {
        let total = self.0.entry(what.to_owned()).or_default();
        *total = total.saturating_add(amount);
        *total
    }

    pub fn add_items(&mut self, kind: ItemKind, count: i64) -> i64 {
        self.add(&format!("item {}", kind.key()), count)
    }

    /// Refuses if the player cannot pay the total.
    pub fn add_money(&mut self, world: &World, player: Player, sum: &Money) -> Result<(), Notice> {
        let total = self.add(&format!("money {}", sum.currency.id), sum.minor);
        money::check_funds(world, player, &sum.currency.of(total))
    }
}
