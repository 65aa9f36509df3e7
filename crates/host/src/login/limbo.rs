//! Where a connection waits while another server holds its profile. A proxy leaves the old server
//! only once the new one has sent a join packet, so the client is joined to an empty world.

use std::borrow::Cow;

use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::saving::login::{AdmitEvent, HandOverEvent};
use rungstone_core::text::messages::notice;
use valence::prelude::*;
use valence::protocol::packets::play::player_list_s2c::{PlayerListActions, PlayerListEntry};
use valence::protocol::packets::play::{
    GameJoinS2c, PlayerListS2c, PlayerRemoveS2c, PlayerSpawnPositionS2c,
};
use valence::protocol::{VarInt, WritePacket};
use valence::registry::RegistryCodec;

use crate::body::respawn;
use crate::clients::{PlayerLink, with_client};
use crate::connection::waiting::{InLimbo, Waiting};

pub(crate) fn enter(world: &mut World, &HandOverEvent { ticket }: &HandOverEvent) {
    let codec = world.resource::<RegistryCodec>();
    let Some(first) = codec.registry(DimensionTypeRegistry::KEY).first() else {
        return;
    };
    let dimension = first.name.clone();
    let registry_codec = codec.cached_codec().clone();
    let packet = GameJoinS2c {
        entity_id: 0,
        is_hardcore: false,
        game_mode: GameMode::Spectator,
        previous_game_mode: -1,
        dimension_names: vec![dimension.clone().into()],
        registry_codec: Cow::Owned(registry_codec),
        dimension_type_name: dimension.clone().into(),
        dimension_name: dimension.into(),
        hashed_seed: 0,
        max_players: VarInt(0),
        view_distance: VarInt(2),
        simulation_distance: VarInt(2),
        reduced_debug_info: false,
        enable_respawn_screen: true,
        is_debug: false,
        is_flat: false,
        last_death_location: None,
        portal_cooldown: VarInt(0),
    };
    if let Some(mut waiting) = world.get_mut::<Waiting>(ticket) {
        let uuid = waiting.uuid();
        waiting.send(|client| {
            client.write_packet(&packet);
            close_loading_screen(client, uuid);
        });
        world.entity_mut(ticket).insert(InLimbo);
    }
}

/// A spectator does not wait for a chunk, but only the tab list tells a client that it is one.
fn close_loading_screen(client: &mut Client, player_uuid: Uuid) {
    let actions = PlayerListActions::new()
        .with_add_player(true)
        .with_update_game_mode(true);
    let entry = PlayerListEntry {
        player_uuid,
        game_mode: GameMode::Spectator,
        ..Default::default()
    };
    client.write_packet(&PlayerListS2c {
        actions,
        entries: vec![entry].into(),
    });
    client.write_packet(&PlayerSpawnPositionS2c {
        position: BlockPos::default(),
        angle: 0.0,
    });
}

/// A client keeps the first entry that it is sent for a player, so limbo's must go.
pub(crate) fn unlist(world: &mut World, &AdmitEvent { ticket, player }: &AdmitEvent) {
    let was_in_limbo = world.get::<InLimbo>(ticket).is_some();
    if was_in_limbo && let Some(&UniqueId(uuid)) = world.get(ticket) {
        let removal = PlayerRemoveS2c {
            uuids: vec![uuid].into(),
        };
        with_client(world, player, |client| client.write_packet(&removal));
    }
}

/// Tells each client in limbo that it is waiting. This also keeps it from timing out, and finds
/// out if it has gone.
pub(crate) fn reassure(world: &mut World, _: &SecondEvent) {
    let text = notice("core.login.waiting").bare(world).to_text();
    for mut waiting in world
        .query_filtered::<&mut Waiting, With<InLimbo>>()
        .iter_mut(world)
    {
        waiting.send(|client| client.set_action_bar(text.clone()));
    }
}

/// Valence is about to send a second join packet, and a client moves into the world that it
/// describes only if a respawn follows.
pub(crate) fn leave(
    world: &mut World,
    admitted: &mut QueryState<(Entity, &PlayerLink), With<InLimbo>>,
) {
    let admitted: Vec<_> = admitted
        .iter(world)
        .map(|(client, link)| (client, link.0))
        .collect();
    for (client, player) in admitted {
        if respawn::restart(world, player, client).is_some() {
            world.entity_mut(client).remove::<InLimbo>();
        }
    }
}
