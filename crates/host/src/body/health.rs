//! Shows a player their own health, injuries and death.

use rungstone_core::state::player::Player;
use valence::prelude::*;
use valence::protocol::packets::play::{DamageTiltS2c, HealthUpdateS2c};
use valence::protocol::{VarInt, WritePacket};

use crate::clients::with_client;

/// Sets the player's hearts. Their food bar is always full.
pub fn show_health(world: &mut World, player: Player, health: f32) {
    let update = HealthUpdateS2c {
        health,
        food: VarInt(20),
        food_saturation: 5.0,
    };
    with_client(world, player, |client| client.write_packet(&update));
}

/// Tilts the player's camera, as a hit does.
pub fn show_hurt(world: &mut World, player: Player) {
    let tilt = DamageTiltS2c {
        entity_id: VarInt(0),
        yaw: 0.0,
    };
    with_client(world, player, |client| client.write_packet(&tilt));
}

/// Opens the screen with the respawn button.
pub fn show_death_screen(world: &mut World, player: Player, message: Text) {
    with_client(world, player, |client| client.kill(message));
}
