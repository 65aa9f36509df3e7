//! Turns each thing that happens into a trigger, with the values that its rules' chains get.

use bevy_ecs::prelude::*;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::{BlockPos, Named};
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::saving;
use rungstone_core::state::bound_blocks::BlockLookup;
use rungstone_core::state::events::{
    ChatEvent, HarvestEvent, JoinEvent, KillEvent, PlayerSecondEvent, PrestigeEvent, PrizeEvent,
    QuitEvent, RankupEvent, VariableEvent,
};
use rungstone_core::state::player;

use super::firing::{fire, has_rules};
use crate::scripts::config::{TriggerKey, change_name};

/// Players whose `join` rules wait for the tick, by when the world has put them in their place.
#[derive(Resource, Default)]
pub(super) struct PendingJoins(Vec<Player>);

/// It is counted only while there is a `timer` rule.
#[derive(Component)]
pub(super) struct SecondsOnline(u64);

pub(super) fn on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    world.resource_mut::<PendingJoins>().0.push(player);
}

pub(super) fn fire_pending_joins(world: &mut World, _: &TickEvent) {
    let players = std::mem::take(&mut world.resource_mut::<PendingJoins>().0);
    for player in players {
        if player.is_online(world) {
            fire(world, player, &TriggerKey::Join, no_values);
        }
    }
}

pub(super) fn on_quit(world: &mut World, &QuitEvent(player): &QuitEvent) {
    fire(world, player, &TriggerKey::Quit, no_values);
}

pub(super) fn on_chat(world: &mut World, event: &ChatEvent) {
    fire(world, event.player, &TriggerKey::Chat, |_| {
        Tokens::new().with("message", &event.text)
    });
}

pub(super) fn on_harvest(world: &mut World, event: &HarvestEvent) {
    fire(world, event.player, &TriggerKey::BlockBreak, |_| {
        Tokens::new().with("block", event.block.state.to_kind().key())
    });
}

pub(super) fn on_kill(world: &mut World, event: &KillEvent) {
    fire(world, event.player, &TriggerKey::MobKill, |_| {
        Tokens::new().with("mob", event.kind.key())
    });
}

pub(super) fn on_rankup(world: &mut World, event: &RankupEvent) {
    fire(world, event.player, &TriggerKey::Rankup, |_| {
        Tokens::new().with("rank", &event.rank)
    });
}

pub(super) fn on_prestige(world: &mut World, event: &PrestigeEvent) {
    fire(world, event.player, &TriggerKey::Prestige, |_| {
        Tokens::new().with("level", event.level)
    });
}

/// An opening whose key was refunded fires nothing: it was free, and could be repeated for ever.
pub(super) fn on_prize(world: &mut World, event: &PrizeEvent) {
    if event.refund == 0 {
        fire(world, event.player, &TriggerKey::CrateOpen, |_| {
            Tokens::new()
                .with("skin", &event.skin)
                .with("duplicate", event.is_duplicate)
        });
    }
}

pub(super) fn on_pulse(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    if !has_rules(world, &TriggerKey::Timer) {
        return;
    }
    let seconds = match world.get::<SecondsOnline>(player.entity()) {
        Some(SecondsOnline(before)) => before + 1,
        None => 1,
    };
    player.insert(world, SecondsOnline(seconds));
    fire(world, player, &TriggerKey::Timer, |_| {
        Tokens::new().with("seconds", seconds)
    });
}

/// A global variable's rules run for everyone online.
pub(super) fn on_variable_change(world: &mut World, event: &VariableEvent) {
    let key = TriggerKey::VariableChange(event.name.clone());
    let players = match event.player {
        Some(player) => vec![player],
        None => player::online(world).to_vec(),
    };
    for player in players {
        fire(world, player, &key, |_| {
            Tokens::new()
                .with("change", change_name(event.before, event.after))
                .with("before", event.before.unwrap_or(0))
                .with("after", event.after.unwrap_or(0))
        });
    }
}

pub(crate) fn fire_enter_room(world: &mut World, player: Player, room_id: &str) {
    fire(world, player, &TriggerKey::EnterRoom, |_| {
        Tokens::new().with("room", room_id)
    });
}

/// A player steps both on the block under their feet, and on a plate or a carpet at their feet.
pub(crate) fn fire_step(world: &mut World, player: Player, feet: BlockPos) {
    let floor = BlockPos::new(feet.x, feet.y - 1, feet.z);
    for block in [floor, feet] {
        fire(world, player, &TriggerKey::StepOnPosition(block), no_values);
        fire(world, player, &TriggerKey::StepOnMaterial, |world| {
            let material = material_at(world, player, block).unwrap_or_default();
            Tokens::new().with("block", material)
        });
    }
}

fn material_at(world: &World, player: Player, block: BlockPos) -> Option<&'static str> {
    let BlockLookup(block_at) = world.get_resource()?;
    Some(block_at(world, player, block)?.to_kind().key())
}

pub(crate) fn fire_step_into_region(world: &mut World, player: Player, region: &str) {
    let key = TriggerKey::StepIntoRegion(region.to_owned());
    fire(world, player, &key, no_values);
}

/// `verb` is empty for a plain click.
pub(crate) fn fire_click(world: &mut World, player: Player, hotspot: &str, verb: &str) {
    if let Err(refusal) = saving::refuse_if_stalled(world) {
        refusal.refuse(world, player);
        return;
    }
    let key = TriggerKey::Click(hotspot.to_owned());
    fire(world, player, &key, |world| {
        let held = inventory::held(world, player, Hand::Main);
        Tokens::new()
            .with("hotspot", hotspot)
            .with("item", held.map_or("", |stack| stack.item.key()))
            .with("verb", verb)
    });
}

fn no_values(_: &World) -> Tokens {
    Tokens::new()
}
