//! Moves a client's body to where the server put its player. Valence sends the teleport at the end
//! of the tick, with only what differs from the client's last move.

use rungstone_core::state::events::TeleportEvent;
use rungstone_core::state::player::Player;
use rustc_hash::FxHashMap;
use valence::prelude::*;

use crate::clients::client_of;

/// The teleports of this tick, by client.
#[derive(Resource, Default)]
pub(crate) struct Teleports(FxHashMap<Entity, Teleport>);

#[derive(Clone, Copy)]
struct Teleport {
    position: DVec3,
    /// `None` leaves the camera to the player, who may be turning it.
    look: Option<Look>,
}

impl Teleport {
    fn apply(self, world: &mut World, client: Entity) {
        let mut body = world.entity_mut(client);
        body.insert(Position(self.position));
        if let Some(look) = self.look {
            body.insert((look, HeadYaw(look.yaw)));
        }
    }
}

pub(crate) fn follow(world: &mut World, &TeleportEvent { player, has_look }: &TeleportEvent) {
    if let Some(client) = client_of(world, player)
        && let Some(presence) = player.presence(world)
    {
        let look = has_look.then(|| Look::new(presence.yaw, presence.pitch));
        let position = presence.position;
        begin(world, client, Teleport { position, look });
    }
}

/// Sends the player to where the server has them, even if they have not yet said that they left.
pub fn put_back(world: &mut World, player: Player) {
    let Some(client) = client_of(world, player) else {
        return;
    };
    let Some(mut position) = player.presence(world).map(|presence| presence.position) else {
        return;
    };
    // Valence sends nothing for an equal position, so it is raised by the least that it can be.
    if world.get(client) == Some(&Position(position)) {
        position.y = position.y.next_up();
    }
    let teleport = Teleport {
        position,
        look: None,
    };
    begin(world, client, teleport);
}

fn begin(world: &mut World, client: Entity, mut teleport: Teleport) {
    let mut teleports = world.resource_mut::<Teleports>();
    teleport.look = teleport.look.or_else(|| teleports.0.get(&client)?.look);
    teleports.0.insert(client, teleport);
    teleport.apply(world, client);
}

/// A move that arrives in the tick of a teleport was made before it, and Valence has let it
/// overwrite the teleport. This undoes it, and says whether there was a teleport.
pub(crate) fn overrule_move(world: &mut World, client: Entity) -> bool {
    let Some(&teleport) = world.resource::<Teleports>().0.get(&client) else {
        return false;
    };
    teleport.apply(world, client);
    true
}

/// Once a teleport has been sent, Valence itself ignores moves until the client confirms it.
pub(crate) fn forget(mut teleports: ResMut<Teleports>) {
    teleports.0.clear();
}
