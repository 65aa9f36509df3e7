//! A client falls through a chunk that it has not been sent. So the chunks under a player are
//! sent before their position is, and while those are still being read from the owner's map,
//! the player is held in place.

use rungstone_core::runtime::clock;
use rungstone_core::state::player::Player;
use rungstone_host::events::MoveEvent;
use rungstone_host::{player_of, put_back};
use valence::prelude::*;

use super::lighting;
use super::state::Terrain;
use super::streaming::{SentChunks, underfoot};

/// On a player whose client lacks the ground under them.
#[derive(Component)]
pub(super) struct AwaitingGround;

pub(crate) fn is_awaiting_ground(world: &World, player: Player) -> bool {
    world.get::<AwaitingGround>(player.entity()).is_some()
}

/// Runs before Valence sends teleports.
pub(super) fn send_ground(
    world: &mut World,
    viewers: &mut QueryState<(Entity, &Position, &mut SentChunks, &mut Client)>,
    waiting: &mut QueryState<&Player, With<AwaitingGround>>,
) {
    let now = clock::tick(world);
    let waited: Vec<Player> = waiting.iter(world).copied().collect();
    let unsupported: Vec<_> = viewers
        .iter(world)
        .filter(|(_, position, chunks, _)| !chunks.has_ground(position.0))
        .map(|(entity, position, ..)| (entity, position.0))
        .collect();

    let mut still_waiting = Vec::new();
    for (entity, feet) in unsupported {
        if !load_ground(world, feet) {
            still_waiting.extend(player_of(world, entity));
            continue;
        }
        world.resource_scope(|world, mut terrain: Mut<Terrain>| {
            if let Ok((_, _, mut chunks, mut client)) = viewers.get_mut(world, entity) {
                chunks.send_ground(&mut terrain, &mut client, feet, now);
            }
        });
    }

    // These clients have been falling, even if their moves have not arrived yet.
    for player in waited
        .into_iter()
        .filter(|player| !still_waiting.contains(player))
    {
        player.take::<AwaitingGround>(world);
        put_back(world, player);
    }
    for player in still_waiting {
        player.insert(world, AwaitingGround);
    }
}

/// False while some of it is still being read or lit.
fn load_ground(world: &mut World, feet: DVec3) -> bool {
    let now = clock::tick(world);
    let mut is_ready = true;
    for at in underfoot(feet) {
        lighting::prepare_ground(world, at);
        is_ready &= world.resource_mut::<Terrain>().keep_ready(at, now);
    }
    is_ready
}

pub(super) fn hold(world: &mut World, &MoveEvent { player, .. }: &MoveEvent) {
    if is_awaiting_ground(world, player) {
        put_back(world, player);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_on_a_border_stands_on_both_chunks() {
        assert_eq!(
            underfoot(DVec3::new(8.0, 65.0, 8.0)),
            [ChunkPos::new(0, 0); 4]
        );
        let on_border = underfoot(DVec3::new(0.2, 65.0, 8.0));
        assert!(on_border.contains(&ChunkPos::new(0, 0)));
        assert!(on_border.contains(&ChunkPos::new(-1, 0)));
    }
}
