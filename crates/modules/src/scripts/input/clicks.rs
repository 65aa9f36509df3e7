//! Clicks on doors and actors.

use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::{BlockPos, Named, Sound, SoundCategory, centre};
use rungstone_core::prelude::*;
use rungstone_core::rules::script;
use rungstone_core::runtime::clock;
use rungstone_core::state::bound_blocks::BoundBlockClickEvent;
use rungstone_core::state::presence::REACH;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;
use rungstone_core::view::props::PropEvent;

use super::verb_bar::ChosenVerb;
use super::verb_menu::open_verb_menu;
use crate::scripts::config::{RoomPart, Switch};
use crate::scripts::room::{self, SwitchChange, Visit};
use crate::scripts::rules;

/// One click may come once for each hand, so a click this soon after another is ignored.
const DOOR_DEBOUNCE_TICKS: u64 = 2;

pub(super) fn on_door_click(world: &mut World, click: &BoundBlockClickEvent) {
    let player = click.player;
    if !click.is_right || script::is_in_cutscene(world, player) {
        return;
    }
    let tick = clock::tick(world);
    let Some(mut visit) = world.get_mut::<Visit>(player.entity()) else {
        return;
    };
    let room = visit.room.clone();
    let Some((id, door)) = room.door_at(click.position) else {
        return;
    };
    let last_click = visit.last_door_click_tick.replace(tick);
    if last_click.is_some_and(|last| tick < last + DOOR_DEBOUNCE_TICKS) {
        return;
    }

    let held = inventory::held(world, player, Hand::Main).map(|stack| stack.item);
    if !Switch::Locked.is_on(world, player, &room, id) {
        room::change_switch(world, player, &room, id, Switch::Open, SwitchChange::Toggle);
    } else if door.key.is_some() && door.key == held {
        room::change_switch(world, player, &room, id, Switch::Locked, SwitchChange::Off);
        notice("scripts.unlocked").send(world, player);
    } else {
        play_locked_sound(world, player, click.position);
        notice("scripts.locked").send(world, player);
    }
    rules::fire_click(world, player, id, "");
}

fn play_locked_sound(world: &mut World, player: Player, door: BlockPos) {
    let sound = ClientOverride::Sound {
        key: Sound::BlockChestLocked.key().to_owned(),
        category: SoundCategory::Block,
        position: centre(door),
        volume: 1.0,
        pitch: 1.0,
    };
    outbox::send_override(world, player, sound);
}

pub(super) fn on_actor_click(world: &mut World, click: &PropEvent) {
    let player = click.player;
    let Some(part) = room::clicked_actor(world, click) else {
        return;
    };
    let Some(actor) = part.actor() else {
        return;
    };
    if !can_reach(world, player, &part.id, actor.size) || script::is_in_cutscene(world, player) {
        return;
    }

    if let Some(ChosenVerb(verb)) = player.take(world) {
        if actor.verbs.is_empty() || actor.verbs.contains(&verb) {
            use_verb(world, player, &part, &verb);
        }
    } else if actor.verbs.is_empty() {
        use_verb(world, player, &part, "");
    } else {
        open_verb_menu(world, player, part);
    }
}

fn can_reach(world: &World, player: Player, actor_id: &str, size: f32) -> bool {
    let Some(presence) = player.presence(world) else {
        return false;
    };
    let Some(stance) = room::stance_of(world, player, actor_id) else {
        return false;
    };
    presence.eyes().distance(stance.position) <= REACH + f64::from(size)
}

/// Fires the hotspot's `click` rules, if it is in the player's room and has not been picked up.
pub(crate) fn use_verb(world: &mut World, player: Player, hotspot: &RoomPart, verb: &str) {
    let is_here = room::current(world, player).is_some_and(|room| room.id == hotspot.room.id);
    if is_here && !Switch::Taken.is_on(world, player, &hotspot.room, &hotspot.id) {
        rules::fire_click(world, player, &hotspot.id, verb);
    }
}
