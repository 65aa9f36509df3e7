//! What a player's upgrades do to their digging. The module with the upgrades sets them, and the
//! world obeys them.

use bevy_ecs::prelude::*;

use super::player::Player;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Perks {
    /// The level of Haste. Each digs a fifth faster.
    pub haste: u8,
    /// How much more a block drops: 0.5 is half as much again.
    pub extra_loot: f64,
    /// How many blocks on each side of the one that is dug break with it.
    pub radius: i32,
}

pub fn of(world: &World, player: Player) -> Perks {
    world.get(player.entity()).copied().unwrap_or_default()
}
