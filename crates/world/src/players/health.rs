//! Health, death and respawning. A player keeps their inventory, and heals with time.

use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::{Sound, SoundCategory};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{DepartureEvent, JoinEvent, PlayerSecondEvent};
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::{FULL_HEALTH, Presence};
use rungstone_core::text::messages::Notice;
use rungstone_core::view::output::To;
use rungstone_host::client_of;
use rungstone_host::events::RespawnEvent;
use valence::entity::living::Health;
use valence::prelude::*;

use super::places::{self, Place};

/// The variable that holds a player's health, in half points so that it is a whole number.
const STORED: &str = "world.health";
const HEALED_PER_SECOND: f32 = 0.5;

/// Whether the player was dead when they last left.
pub(super) fn left_dead(world: &World, player: Player) -> bool {
    player.number(world, STORED) == Some(0)
}

fn health(world: &World, player: Player) -> f32 {
    player
        .presence(world)
        .map_or(0.0, |presence| presence.health)
}

fn set_health(world: &mut World, player: Player, health: f32) {
    store_health(world, player, health);
    send_health(world, player);
}

fn store_health(world: &mut World, player: Player, health: f32) {
    let health = health.clamp(0.0, FULL_HEALTH);
    player.set(world, STORED, (health * 2.0).ceil() as i64);
    if let Some(mut presence) = world.get_mut::<Presence>(player.entity()) {
        presence.health = health;
    }
    if let Some(client) = client_of(world, player) {
        world.entity_mut(client).insert(Health(health));
    }
}

pub(super) fn send_health(world: &mut World, player: Player) {
    rungstone_host::show_health(world, player, health(world, player));
}

pub(super) fn enter(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let stored = player.number(world, STORED).filter(|&halves| halves > 0);
    let health = stored.map_or(FULL_HEALTH, |halves| halves as f32 / 2.0);
    set_health(world, player, health);
}

pub(super) fn heal(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let health = health(world, player);
    if health > 0.0 && health < FULL_HEALTH {
        set_health(world, player, health + HEALED_PER_SECOND);
    }
}

/// `cause` is the message if this kills the player.
pub(crate) fn hurt(world: &mut World, player: Player, damage: f32, cause: Notice) {
    if damage >= health(world, player) {
        kill(world, player, cause);
    } else if damage > 0.0 {
        set_health(world, player, health(world, player) - damage);
        rungstone_host::show_hurt(world, player);
        cry_out(world, player, Sound::EntityPlayerHurt);
    }
}

fn cry_out(world: &mut World, player: Player, sound: Sound) {
    if let Some(position) = player.presence(world).map(|presence| presence.position) {
        rungstone_host::play_sound(world, sound, SoundCategory::Player, position, 1.0);
    }
}

pub(crate) fn kill(world: &mut World, player: Player, cause: Notice) {
    if health(world, player) > 0.0 {
        let cause = cause.about(player);
        emit(world, DepartureEvent(player));
        inventory::close(world, player);
        set_health(world, player, 0.0);
        let screen = cause.bare(world).to_text();
        rungstone_host::show_death_screen(world, player, screen);
        cry_out(world, player, Sound::EntityPlayerDeath);
        cause.send(world, To::Everyone);
    }
}

pub(super) fn respawn(world: &mut World, &RespawnEvent(player): &RespawnEvent) {
    if health(world, player) <= 0.0 {
        let Place { position, look } = places::spawn_place(world);
        places::teleport(world, player, position, Some(look));
        store_health(world, player, FULL_HEALTH);
        rungstone_host::respawn(world, player);
    }
}
