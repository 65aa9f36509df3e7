//! Health, death and respawning. A player keeps their inventory, and heals with time.

use rungstone_core::Extend;
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::{Sound, SoundCategory};
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::{FULL_HEALTH, Presence};
use rungstone_core::text::messages::Notice;
use rungstone_core::view::output::To;
use rungstone_host::events::{RespawnEvent, RespawnedEvent};
use rungstone_host::{client_of, with_client};
use valence::entity::living::Health;
use valence::prelude::*;
use valence::protocol::packets::play::{DamageTiltS2c, HealthUpdateS2c};
use valence::protocol::{VarInt, WritePacket};

use crate::players::{self, Place};
use crate::{falling, sounds};

/// In half points, so that it is a whole number.
const STORED: &str = "world.health";
const HEALED_PER_SECOND: f32 = 0.5;

pub(crate) struct HealthPlugin;

impl Plugin for HealthPlugin {
    fn build(&self, app: &mut App) {
        app.on(enter)
            .on(falling::fall)
            .on(falling::end_fall)
            .on(heal)
            .on(respawn)
            .on(|world, &RespawnedEvent(player)| send_health(world, player));
    }
}

pub(crate) fn left_dead(world: &World, player: Player) -> bool {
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

fn send_health(world: &mut World, player: Player) {
    let health = health(world, player);
    let update = HealthUpdateS2c {
        health,
        food: VarInt(20),
        food_saturation: 5.0,
    };
    with_client(world, player, |client| client.write_packet(&update));
}

fn enter(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let stored = player.number(world, STORED).filter(|&halves| halves > 0);
    set_health(
        world,
        player,
        stored.map_or(FULL_HEALTH, |halves| halves as f32 / 2.0),
    );
}

fn heal(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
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
        with_client(world, player, |it| {
            it.write_packet(&DamageTiltS2c {
                entity_id: VarInt(0),
                yaw: 0.0,
            })
        });
        cry_out(world, player, Sound::EntityPlayerHurt);
    }
}

fn cry_out(world: &mut World, player: Player, sound: Sound) {
    if let Some(position) = player.presence(world).map(|it| it.position) {
        sounds::play(world, sound, SoundCategory::Player, position, 1.0);
    }
}

pub(crate) fn kill(world: &mut World, player: Player, cause: Notice) {
    if health(world, player) > 0.0 {
        let cause = cause.about(player);
        inventory::close(world, player);
        set_health(world, player, 0.0);
        let screen = cause.bare(world).to_text();
        with_client(world, player, |client| client.kill(screen));
        cry_out(world, player, Sound::EntityPlayerDeath);
        cause.send(world, To::Everyone);
    }
}

fn respawn(world: &mut World, &RespawnEvent(player): &RespawnEvent) {
    if health(world, player) <= 0.0 {
        let Place(position, look) = players::spawn_place(world);
        players::teleport(world, player, position, Some(look));
        store_health(world, player, FULL_HEALTH);
        rungstone_host::respawn(world, player);
    }
}
