//! Finds a player's client, and a client's player. Valence's entity for a connection and the
//! core's entity for a player are two entities.

use rungstone_core::state::player::Player;
use rustc_hash::FxHashMap;
use valence::prelude::*;

/// The furthest that any client is shown, in chunks. A client asks for its own, up to 32.
#[derive(Resource)]
pub struct MaxViewDistance(pub u8);

impl Default for MaxViewDistance {
    fn default() -> Self {
        Self(8)
    }
}

/// Each online player's client. This is kept apart from the player's entity, which may be
/// despawned before their last outputs are sent.
#[derive(Resource, Default)]
pub(crate) struct ClientsByPlayer(pub(crate) FxHashMap<Player, Entity>);

/// Links a client that is in play to its player.
#[derive(Component, Clone, Copy)]
pub(crate) struct PlayerLink(pub(crate) Player);

/// Valence's entity for a player who is online.
pub fn client_of(world: &World, player: Player) -> Option<Entity> {
    world.resource::<ClientsByPlayer>().0.get(&player).copied()
}

/// The player that one of Valence's clients plays as.
pub fn player_of(world: &World, client: Entity) -> Option<Player> {
    world.get::<PlayerLink>(client).map(|link| link.0)
}

/// Calls `write` with the player's client, if they are online.
pub(crate) fn with_client(world: &mut World, player: Player, write: impl FnOnce(&mut Client)) {
    if let Some(entity) = client_of(world, player)
        && let Some(mut client) = world.get_mut::<Client>(entity)
    {
        write(&mut client);
    }
}
