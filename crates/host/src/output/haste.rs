//! The Haste effect, by which a client digs faster.

use rungstone_core::state::player::Player;
use valence::prelude::*;

use super::status_effects::{self, ENDLESS, HASTE};
use crate::clients::with_client;

/// The level that a client has been given.
#[derive(Component, Clone, Copy)]
struct ShownHaste(u8);

pub(super) fn set(world: &mut World, player: Player, client: Entity, level: u8) {
    world.entity_mut(client).insert(ShownHaste(level));
    with_client(world, player, |client| {
        // A client keeps the stronger of two effects, so the old one goes first.
        status_effects::remove(client, HASTE);
        if let Some(amplifier) = level.checked_sub(1) {
            status_effects::add(client, HASTE, amplifier, ENDLESS, None);
        }
    });
}

/// A client that has respawned has forgotten it.
pub(super) fn resend(world: &mut World, player: Player, client: Entity) {
    if let Some(&ShownHaste(level @ 1..)) = world.get(client) {
        set(world, player, client, level);
    }
}
