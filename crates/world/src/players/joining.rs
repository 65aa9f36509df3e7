//! Puts a player who joins into the world, where and as they left it.

use rungstone_core::config::Configs;
use rungstone_core::state::events::JoinEvent;
use rungstone_core::state::holder::Holder;
use rungstone_host::client_of;
use valence::prelude::*;

use super::game_mode::{apply_mode, stored_mode};
use super::health;
use super::places::{Place, place_key, spawn_place, teleport};
use super::time::send_time;
use crate::config::{WorldConfig, top_over};
use crate::terrain;

pub(super) fn enter(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let Some(client) = client_of(world, player) else {
        return;
    };
    let layer = terrain::layer(world);
    let spawn = spawn_place(world);
    let compass = RespawnPosition {
        pos: BlockPos::from_pos(spawn.position),
        yaw: spawn.look.yaw,
    };
    let layers = (
        EntityLayerId(layer),
        VisibleChunkLayer(layer),
        VisibleEntityLayers([layer].into()),
    );
    world.entity_mut(client).insert((
        layers,
        compass,
        terrain::SentChunks::default(),
        rungstone_host::ViewerChunk::default(),
    ));

    let stored = player.text(world, &place_key(world)).and_then(Place::parse);
    let Place { position, look } = stored
        .filter(|_| !health::left_dead(world, player))
        .unwrap_or(spawn);
    teleport(world, player, safe_return(world, position), Some(look));
    apply_mode(world, player, stored_mode(world, player));
    send_time(world, player);
}

/// Where someone who left from `feet` comes back: on top, if the place may have refilled since.
fn safe_return(world: &World, feet: DVec3) -> DVec3 {
    let config = world.config::<WorldConfig>();
    let mut mines = config
        .regions
        .iter()
        .filter(|region| region.refill.is_some())
        .map(|region| region.area);
    mines
        .find(|area| area.contains(BlockPos::from_pos(feet)))
        .map_or(feet, |area| top_over(area, feet))
}
