//! On a respawn the client makes itself a new player, who knows nothing that the old one was told.

use rungstone_core::runtime::events::emit;
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;
use valence::abilities::PlayerAbilitiesFlags;
use valence::entity::entity::{Flags, Pose};
use valence::entity::tracked_data::TrackedData;
use valence::op_level::OpLevel;
use valence::prelude::*;
use valence::protocol::packets::play::player_position_look_s2c::PlayerPositionLookFlags;
use valence::protocol::packets::play::{
    EntityTrackerUpdateS2c, PlayerPositionLookS2c, PlayerRespawnS2c,
};
use valence::protocol::{VarInt, WritePacket};

use crate::clients::{PlayerLink, client_of, with_client};
use crate::events::RespawnedEvent;
use crate::output;

/// The id of a teleport that Valence does not know of. The guard discards its confirmation.
const UNCOUNTED: VarInt = VarInt(i32::MAX);

/// Marks a client that has yet to be told where its new player is and how it looks.
#[derive(Component)]
pub(crate) struct Respawned;

/// Marks a player who is kept out of this entity layer until the next tick.
#[derive(Component)]
pub(crate) struct OutOfLayer(EntityLayerId);

/// Keeps them out for longer.
#[derive(Component)]
pub(crate) struct StaysOut;

/// Brings a dead player back. Others keep drawing a player who has died as red and fallen, so
/// for them the body is removed and spawned again.
pub fn respawn(world: &mut World, player: Player) {
    let Some(client) = client_of(world, player) else {
        return;
    };
    restart(world, player, client);
    leave_layer(world, client);
}

pub(super) fn leave_layer(world: &mut World, client: Entity) {
    let mut body = world.entity_mut(client);
    if let Some(&layer) = body.get::<EntityLayerId>()
        && layer != EntityLayerId::default()
    {
        body.insert((OutOfLayer(layer), EntityLayerId::default()));
    }
}

/// Sends the respawn packet, and all that it makes the client forget. `None` if the client is in
/// no chunk layer. Valence sends that packet only on a change of layer, and after the teleport.
pub(crate) fn restart(world: &mut World, player: Player, client: Entity) -> Option<()> {
    let layer = world.get::<ChunkLayer>(world.get::<VisibleChunkLayer>(client)?.0)?;
    let dimension = layer.dimension_type_name().to_string_ident();
    let packet = PlayerRespawnS2c {
        dimension_type_name: dimension.clone().into(),
        dimension_name: dimension.into(),
        hashed_seed: 0,
        game_mode: *world.get(client)?,
        previous_game_mode: -1,
        is_debug: false,
        is_flat: false,
        // Despite its name this writes flag 1, which keeps only attributes. Flag 2 would keep the
        // entity data, and with it a health of 0.
        copy_metadata: true,
        last_death_location: None,
        portal_cooldown: VarInt(0),
    };
    with_client(world, player, |client| client.write_packet(&packet));

    // Valence sends each of these when it is touched.
    let mut body = world.entity_mut(client);
    body.get_mut::<RespawnPosition>()?.set_changed();
    body.get_mut::<PlayerAbilitiesFlags>()?.set_changed();
    body.get_mut::<OpLevel>()?.set_changed();

    // The new player stands upright, and will not say that the old one stopped.
    let mut flags = body.get_mut::<Flags>()?;
    flags.set_sneaking(false);
    flags.set_sprinting(false);
    flags.set_fall_flying(false);
    body.insert((Pose::default(), Respawned));
    world.get_mut::<Presence>(player.entity())?.is_sneaking = false;

    output::shown::resend(world, player, client);
    emit(world, RespawnedEvent(player));
    Some(())
}

/// Sends each respawned client its place and its entity data in full. Valence would send only
/// what differs from the old player, and would send an unchanged look as a turn of zero
/// degrees.
pub(crate) fn describe_new_players(
    mut clients: Query<(Entity, &mut Client, &Position, &Look, &TrackedData), With<Respawned>>,
    mut commands: Commands,
) {
    for (entity, mut client, position, look, data) in &mut clients {
        client.write_packet(&PlayerPositionLookS2c {
            position: position.0,
            yaw: look.yaw,
            pitch: look.pitch,
            flags: PlayerPositionLookFlags::new(),
            teleport_id: UNCOUNTED,
        });
        if let Some(metadata) = data.init_data() {
            let metadata = metadata.into();
            client.write_packet(&EntityTrackerUpdateS2c {
                entity_id: VarInt(0),
                metadata,
            });
        }
        commands.entity(entity).remove::<Respawned>();
    }
}

pub(crate) fn return_to_layers(
    mut absent: Query<
        (Entity, &OutOfLayer, &mut EntityLayerId),
        (With<PlayerLink>, Without<StaysOut>),
    >,
    mut commands: Commands,
) {
    for (entity, &OutOfLayer(before), mut layer) in &mut absent {
        *layer = before;
        commands.entity(entity).remove::<OutOfLayer>();
    }
}
