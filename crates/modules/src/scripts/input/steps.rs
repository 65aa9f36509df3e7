//! A player's step from one block to another.

use rungstone_core::model::minecraft::block_of;
use rungstone_core::prelude::*;
use rungstone_core::state;
use rungstone_core::state::events::StepEvent;

use crate::scripts::config::{ScriptsConfig, Switch};
use crate::scripts::room::{self, Visit};
use crate::scripts::rules;

pub(super) fn on_step(world: &mut World, step: &StepEvent) {
    let player = step.player;
    let Some(to) = player.presence(world).map(|presence| presence.position) else {
        return;
    };
    let feet = block_of(to);
    let config = world.config::<ScriptsConfig>();
    let old_room = room::current(world, player);
    let new_room = config.room_at(world, feet);

    for room in old_room.iter().chain(new_room) {
        if room::blocks_step(world, player, room, step.from, to) {
            state::teleport(world, player, step.from, None);
            return;
        }
    }

    if old_room.as_ref().map(|room| &room.id) != new_room.map(|room| &room.id) {
        room::change_room(world, player, new_room);
        if let Some(room) = new_room {
            rules::fire_enter_room(world, player, &room.id);
        }
    }

    // Joining is not a step, or a finish line could be farmed by joining again on it.
    if !step.has_just_joined {
        rules::fire_step(world, player, feet);
    }

    let Some(mut visit) = world.get_mut::<Visit>(player.entity()) else {
        return;
    };
    let room = visit.room.clone();
    for region in visit.update_regions(feet) {
        if !step.has_just_joined && Switch::Region.is_on(world, player, &room, &region) {
            rules::fire_step_into_region(world, player, &region);
        }
    }
}
