//! Begins and ends visits: on a step, a quit, a reset and a reload.

use std::sync::Arc;

use rungstone_core::model::minecraft::block_of;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, emit};
use rungstone_core::state::events::QuitEvent;
use rungstone_core::state::{bound_blocks, player};

use super::actor_state::store_motion;
use super::drawing::draw_room;
use super::visit::Visit;
use crate::scripts::config::{Room, RoomPart, ScriptsConfig};

/// The player is no longer in the room that they were in.
pub(crate) struct LeaveRoomEvent(pub(crate) Player);

pub(super) fn on_reload(world: &mut World, _: &ReloadEvent) {
    bind_doors(world);
    for player in player::online(world).to_vec() {
        store_running_motions(world, player);
        restart_visit(world, player);
    }
}

pub(super) fn on_quit(world: &mut World, &QuitEvent(player): &QuitEvent) {
    store_running_motions(world, player);
    player.take::<Visit>(world);
}

/// Tells the world that this module handles clicks on the rooms' doors.
pub(super) fn bind_doors(world: &mut World) {
    let blocks: Vec<_> = world
        .config::<ScriptsConfig>()
        .rooms
        .iter()
        .filter(|room| room.exists_in(world))
        .flat_map(|room| room.doors.values())
        .flat_map(|door| door.blocks.blocks())
        .collect();
    bound_blocks::set(world, "scripts", &blocks);
}

/// Takes the player out of the room that they are in, if any, and into `room`, if any.
pub(crate) fn change_room(world: &mut World, player: Player, room: Option<&Arc<Room>>) {
    store_running_motions(world, player);
    replace_visit(world, player, room);
}

/// Begins the visit again after the files or the player's progress have changed. No rule fires.
pub(super) fn restart_visit(world: &mut World, player: Player) {
    let Some(presence) = player.presence(world) else {
        return;
    };
    let feet = block_of(presence.position);
    let config = world.config::<ScriptsConfig>();
    replace_visit(world, player, config.room_at(world, feet));
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.update_regions(feet);
    }
}

fn replace_visit(world: &mut World, player: Player, room: Option<&Arc<Room>>) {
    let was_in_room = player.take::<Visit>(world).is_some();
    if let Some(room) = room {
        let visit = Visit::begin(world, player, room);
        player.insert(world, visit);
    }
    draw_room(world, player);
    if was_in_room {
        emit(world, LeaveRoomEvent(player));
    }
}

fn store_running_motions(world: &mut World, player: Player) {
    let Some(visit) = world.get::<Visit>(player.entity()) else {
        return;
    };
    let mut running = Vec::new();
    for (id, actor) in &visit.actors {
        if let Some(motion) = &actor.motion
            && motion.state.is_running
        {
            running.push((RoomPart::new(&visit.room, id), motion.state.clone()));
        }
    }
    for (part, state) in running {
        store_motion(world, player, &part, &state);
    }
}
