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
use crate::config::{Region, WorldConfig};
use crate::mine_exits::{self, Exits};
use crate::terrain;

pub(super) fn enter(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let Some(client) = client_of(world, player) else {
        return;
    };
    let layer = terrain::layer(world);
    let bodies = terrain::body_layer(world);
    let spawn = spawn_place(world);
    let compass = RespawnPosition {
        pos: BlockPos::from_pos(spawn.position),
        yaw: spawn.look.yaw,
    };
    let layers = (
        EntityLayerId(bodies),
        VisibleChunkLayer(layer),
        VisibleEntityLayers([layer, bodies].into()),
    );
    world.entity_mut(client).insert((
        layers,
        compass,
        terrain::SentChunks::default(),
        rungstone_host::SceneViewer::default(),
    ));

    let stored = player.text(world, &place_key(world)).and_then(Place::parse);
    let Place { position, look } = stored
        .filter(|_| !health::left_dead(world, player))
        .unwrap_or(spawn);
    let position = safe_return(world, position);
    teleport(world, player, position, Some(look));
    apply_mode(world, player, stored_mode(world, player));
    send_time(world, player);
}

/// Where someone who left from `feet` comes back: out of the mine, if it has refilled since.
fn safe_return(world: &mut World, feet: DVec3) -> DVec3 {
    let config = world.config::<WorldConfig>();
    let is_around = |mine: &&Region| {
        terrain::fill(world, &mine.id).is_some_and(|fill| mine_exits::is_inside(fill, feet))
    };
    let Some(mine) = config.regions.iter().find(is_around) else {
        return feet;
    };
    terrain::load_now(world, ChunkPos::from_pos(feet));
    if !mine_exits::is_buried(world, feet) {
        return feet;
    }
    let exit = Exits::default().nearest(world, mine, feet);
    exit.unwrap_or_else(|| spawn_place(world).position)
}
