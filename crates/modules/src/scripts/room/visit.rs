//! A player's stay in a room.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use indexmap::IndexMap;
use rungstone_core::model::minecraft::{BlockPos, DVec3, block_of};
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{QuitEvent, StepEvent};

use super::acting::Acting;
use super::{Room, Spot, Switch, barriers, drawing};
use crate::scripts::library::Library;
use crate::scripts::{now, rules};

#[derive(Component)]
pub(super) struct Visit {
    pub(super) room: Arc<Room>,
    /// In the order of the room's actors.
    pub(super) acting: IndexMap<String, Acting>,
    /// Something has changed since it was drawn.
    pub(super) is_stale: bool,
    /// Something was in motion when it was drawn.
    pub(super) is_lively: bool,
    /// The block from which the player stepped into that of a closed door.
    pub(super) threshold: Option<BlockPos>,
    /// The tick of the last click on a door.
    pub(super) knocked_at: Option<u64>,
    /// When each lightning effect strikes next.
    pub(super) bolts: HashMap<String, f64>,
    /// Those that the player is in.
    regions: Vec<String>,
}

/// The player is no longer in the room that they were in.
pub(in crate::scripts) struct LeaveEvent(pub(in crate::scripts) Player);

/// The room that the player is in.
pub(in crate::scripts) fn of(world: &World, player: Player) -> Option<Arc<Room>> {
    Some(world.get::<Visit>(player.entity())?.room.clone())
}

pub(in crate::scripts) fn redraw(world: &mut World, player: Player) {
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.is_stale = true;
    }
}

/// An actor of the room that the player is in, to be changed.
pub(in crate::scripts) fn acting<'w>(
    world: &'w mut World,
    player: Player,
    spot: &Spot,
) -> Result<&'w mut Acting, Notice> {
    let visit = world
        .get_mut::<Visit>(player.entity())
        .filter(|it| it.room.id == spot.room.id);
    let acting = visit.map(Mut::into_inner).and_then(|visit| {
        visit.is_stale = true;
        visit.acting.get_mut(&spot.id)
    });
    acting.ok_or_else(|| notice("scripts.fault.elsewhere").with("name", &spot.id))
}

/// The feet and the yaw of `player`, or of an actor or a door in their room.
pub(in crate::scripts) fn whereabouts(
    world: &World,
    player: Player,
    id: &str,
) -> Option<(DVec3, f32)> {
    if id == "player" {
        return player.presence(world).map(|it| (it.position, it.yaw));
    }
    let visit = world.get::<Visit>(player.entity())?;
    if let Some(door) = visit.room.doors.get(id) {
        return Some((
            rungstone_core::model::minecraft::centre(door.blocks.low) - DVec3::Y * 0.5,
            0.0,
        ));
    }
    let (place, yaw) = visit.acting.get(id)?.stance(now(world));
    Some((place, yaw.unwrap_or(0.0)))
}

pub(super) fn on_step(world: &mut World, event: &StepEvent) {
    let &StepEvent {
        player,
        from,
        has_just_joined,
    } = event;
    let Some(to) = player.presence(world).map(|it| it.position) else {
        return;
    };
    let (library, block, before) = (world.config::<Library>(), block_of(to), of(world, player));
    let room = library.room_at(world, block);
    if before
        .iter()
        .chain(room)
        .any(|room| barriers::bars(world, player, room, from, to))
    {
        return rungstone_core::state::teleport(world, player, from, None);
    }
    if before.as_ref().map(|it| &it.id) != room.map(|it| &it.id) {
        save(world, player);
        enter(world, player, room);
        room.into_iter()
            .for_each(|room| rules::entered(world, player, &room.id));
    }
    // Or a finish line could be farmed by joining again on it.
    if !has_just_joined {
        rules::stepped(world, player, block);
    }
    let Some(mut visit) = world.get_mut::<Visit>(player.entity()) else {
        return;
    };
    let room = visit.room.clone();
    let were = std::mem::replace(&mut visit.regions, regions_at(&room, block));
    for id in regions_at(&room, block)
        .iter()
        .filter(|id| !were.contains(id))
    {
        if !has_just_joined && Switch::REGION.is_on(world, player, &room, id) {
            rules::stepped_into(world, player, id);
        }
    }
}

fn regions_at(room: &Room, block: BlockPos) -> Vec<String> {
    room.regions
        .iter()
        .filter(|it| it.1.area.contains(block))
        .map(|it| it.0.clone())
        .collect()
}

fn enter(world: &mut World, player: Player, room: Option<&Arc<Room>>) {
    let had_left = player.take::<Visit>(world).is_some();
    if let Some(room) = room {
        let begin = |(id, actor): (&String, _)| {
            let spot = Spot {
                room: room.clone(),
                id: id.clone(),
            };
            (id.clone(), Acting::begin(world, player, &spot, actor))
        };
        let visit = Visit {
            room: room.clone(),
            acting: room.actors.iter().map(begin).collect(),
            is_stale: false,
            is_lively: false,
            threshold: None,
            knocked_at: None,
            bolts: HashMap::new(),
            regions: Vec::new(),
        };
        player.insert(world, visit);
    }
    drawing::draw(world, player);
    if had_left {
        emit(world, LeaveEvent(player));
    }
}

/// After the files or the player's progress have changed under it. No rule fires.
pub(super) fn begin_again(world: &mut World, player: Player) {
    let Some(block) = player.presence(world).map(|it| block_of(it.position)) else {
        return;
    };
    let library = world.config::<Library>();
    enter(world, player, library.room_at(world, block));
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.regions = regions_at(&visit.room, block);
    }
}

/// Stores how far each running motion has come.
pub(super) fn save(world: &mut World, player: Player) {
    let Some(visit) = world.get::<Visit>(player.entity()) else {
        return;
    };
    let running = visit.acting.iter().filter_map(|(id, acting)| {
        let (_, playing) = acting
            .motion
            .clone()
            .filter(|(_, playing)| playing.is_running)?;
        Some((
            Spot {
                room: visit.room.clone(),
                id: id.clone(),
            },
            playing,
        ))
    });
    for (spot, playing) in running.collect::<Vec<_>>() {
        spot.store_motion(world, player, &playing);
    }
}

pub(super) fn on_quit(world: &mut World, &QuitEvent(player): &QuitEvent) {
    save(world, player);
    player.take::<Visit>(world);
}
