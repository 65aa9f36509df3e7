//! Shows a player their room, and keeps what they see up to date.

use rungstone_core::model::minecraft::{BlockPos, PropName, PropValue, block_of};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::{ClientOverride, FakeBlock};

use super::actor_props::{FRAME_TICKS, draw_actors};
use super::atmosphere::draw_atmosphere;
use super::effects;
use super::visit::{self, Visit};
use crate::scripts::config::{Room, Switch};

pub(super) fn on_tick(world: &mut World, _: &TickEvent) {
    let tick = clock::tick(world);
    let is_frame = tick.is_multiple_of(FRAME_TICKS.into());
    let is_due = |visit: &Visit| visit.needs_redraw || (visit.is_animating && is_frame);
    for player in player::online_with(world, is_due) {
        let visit = world.get::<Visit>(player.entity());
        if visit.is_some_and(|visit| visit.needs_redraw) {
            draw_room(world, player);
        } else {
            draw_actors(world, player);
        }
    }

    if tick.is_multiple_of(effects::INTERVAL_TICKS) {
        for player in player::online_with(world, |visit: &Visit| !visit.room.effects.is_empty()) {
            effects::play(world, player);
        }
    }
}

/// Draws again once a second, because text may hold flags and an effect may have a condition.
pub(super) fn on_pulse(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let Some(room) = visit::current(world, player) else {
        return;
    };
    if !room.actors.is_empty() || !room.effects.is_empty() {
        draw_actors(world, player);
        draw_atmosphere(world, player, None);
    }
}

/// For a player who is in no room, this takes away what was drawn.
pub(super) fn draw_room(world: &mut World, player: Player) {
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.needs_redraw = false;
    }
    let blocks = match visit::current(world, player) {
        Some(room) => fake_blocks(world, player, &room),
        None => Vec::new(),
    };
    outbox::send_override(world, player, ClientOverride::FakeBlocks(blocks));
    draw_actors(world, player);
    draw_atmosphere(world, player, None);
}

/// The walls, lamps and doors as this player has them.
fn fake_blocks(world: &World, player: Player, room: &Room) -> Vec<(BlockPos, FakeBlock)> {
    let feet = player
        .presence(world)
        .map(|presence| block_of(presence.position))
        .unwrap_or_default();
    let mut blocks = Vec::new();

    for (id, walkable) in &room.walkables {
        if !Switch::Walkable.is_on(world, player, room, id) && !walkable.area.contains(feet) {
            blocks.extend(walkable.area.blocks().map(|block| (block, FakeBlock::Wall)));
        }
    }
    for (id, light) in &room.lights {
        let is_lit = PropValue::from_bool(Switch::Light.is_on(world, player, room, id));
        for &lamp in &light.lamps {
            blocks.push((lamp, FakeBlock::With(PropName::Lit, is_lit)));
        }
    }
    for (id, door) in &room.doors {
        let is_open = PropValue::from_bool(Switch::Open.is_on(world, player, room, id));
        for block in door.blocks.blocks() {
            blocks.push((block, FakeBlock::With(PropName::Open, is_open)));
        }
    }
    blocks
}
