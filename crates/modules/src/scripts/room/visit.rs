//! A player's stay in a room.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use indexmap::IndexMap;
use rungstone_core::model::minecraft::{BlockPos, DVec3, centre};
use rungstone_core::prelude::*;

use super::actor_state::ActorState;
use super::route::Stance;
use crate::scripts::config::{Room, RoomPart, Switch};
use crate::scripts::time::now;

/// A player has this for as long as they are in a room.
#[derive(Component)]
pub(crate) struct Visit {
    pub(crate) room: Arc<Room>,
    /// They are in the same order as the room's actors.
    pub(super) actors: IndexMap<String, ActorState>,
    pub(super) needs_redraw: bool,
    /// Something was in motion when the actors were last drawn.
    pub(super) is_animating: bool,
    /// The block from which the player stepped into the block of a closed door.
    pub(super) entered_door_from: Option<BlockPos>,
    pub(crate) last_door_click_tick: Option<u64>,
    /// When each lightning effect strikes next, by its id.
    pub(super) next_strikes: HashMap<String, f64>,
    /// The ids of the regions that the player is in.
    regions: Vec<String>,
}

impl Visit {
    pub(super) fn begin(world: &World, player: Player, room: &Arc<Room>) -> Self {
        let mut actors = IndexMap::with_capacity(room.actors.len());
        for (id, actor) in &room.actors {
            let state = ActorState::load(world, player, &RoomPart::new(room, id), actor);
            actors.insert(id.clone(), state);
        }
        Self {
            room: room.clone(),
            actors,
            needs_redraw: false,
            is_animating: false,
            entered_door_from: None,
            last_door_click_tick: None,
            next_strikes: HashMap::new(),
            regions: Vec::new(),
        }
    }

    /// Notes which regions `feet` is in, and returns those that the player was not in before.
    pub(crate) fn update_regions(&mut self, feet: BlockPos) -> Vec<String> {
        let regions = self
            .room
            .regions
            .iter()
            .filter(|(_, region)| region.area.contains(feet))
            .map(|(id, _)| id.clone())
            .collect();
        let before = std::mem::replace(&mut self.regions, regions);
        self.regions
            .iter()
            .filter(|id| !before.contains(id))
            .cloned()
            .collect()
    }
}

/// The room that the player is in.
pub(crate) fn current(world: &World, player: Player) -> Option<Arc<Room>> {
    let visit = world.get::<Visit>(player.entity())?;
    Some(visit.room.clone())
}

/// Has the player's room drawn again in the next tick.
pub(crate) fn redraw(world: &mut World, player: Player) {
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.needs_redraw = true;
    }
}

/// An actor of the room that the player is in. The room is drawn again afterwards.
pub(crate) fn actor_state_mut<'w>(
    world: &'w mut World,
    player: Player,
    part: &RoomPart,
) -> Result<&'w mut ActorState, Notice> {
    let elsewhere = || notice("scripts.fault.elsewhere").with("name", &part.id);
    let visit = world
        .get_mut::<Visit>(player.entity())
        .filter(|visit| visit.room.id == part.room.id)
        .ok_or_else(elsewhere)?
        .into_inner();
    visit.needs_redraw = true;
    visit.actors.get_mut(&part.id).ok_or_else(elsewhere)
}

/// Where `id` stands. It is either `player`, or an actor or a door in the player's room.
pub(crate) fn stance_of(world: &World, player: Player, id: &str) -> Option<Stance> {
    if id == "player" {
        let presence = player.presence(world)?;
        return Some(Stance {
            position: presence.position,
            yaw: Some(presence.yaw),
        });
    }
    let visit = world.get::<Visit>(player.entity())?;
    if let Some(door) = visit.room.doors.get(id) {
        return Some(Stance {
            position: centre(door.blocks.low) - DVec3::Y * 0.5,
            yaw: None,
        });
    }
    Some(visit.actors.get(id)?.stance(now(world)))
}

#[derive(Clone, Copy)]
pub(crate) enum SwitchChange {
    On,
    Off,
    Toggle,
}

/// Overrides a switch for one player, who need not be in that room.
pub(crate) fn change_switch(
    world: &mut World,
    player: Player,
    room: &Room,
    id: &str,
    switch: Switch,
    change: SwitchChange,
) {
    let is_on = match change {
        SwitchChange::On => true,
        SwitchChange::Off => false,
        SwitchChange::Toggle => !switch.is_on(world, player, room, id),
    };
    player.set(world, &switch.storage_key(room, id), i64::from(is_on));
    redraw(world, player);
}
