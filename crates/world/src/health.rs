//! Health, falls, death and respawning. A player keeps their inventory, and heals with time.

use rungstone_core::events::{JoinEvent, PulseEvent, TeleportEvent};
use rungstone_core::messages::{Notice, notice};
use rungstone_core::outbox::To;
use rungstone_core::player::{FULL_HEALTH, Holder, Player, Presence};
use rungstone_core::{Extend, inventory};
use rungstone_host::events::{MoveEvent, RespawnEvent};
use rungstone_host::{client_of, with_client};
use valence::abilities::PlayerAbilitiesFlags;
use valence::entity::living::Health;
use valence::prelude::*;
use valence::protocol::packets::play::{DamageTiltS2c, HealthUpdateS2c};
use valence::protocol::{VarInt, WritePacket};

use crate::players::{self, Place};
use crate::terrain::{self, HEIGHTS};

/// In half points, so that it is a whole number.
const STORED: &str = "world.health";
const SAFE_FALL: f64 = 3.0;
const VOID: f64 = (HEIGHTS.start - 64) as f64;
const HEALED_PER_SECOND: f32 = 0.5;

pub(crate) struct HealthPlugin;

impl Plugin for HealthPlugin {
    fn build(&self, app: &mut App) {
        app.on(enter).on(fall).on(end_fall).on(heal).on(respawn);
    }
}

/// How far the player has dropped since they last stood, swam or climbed.
#[derive(Component)]
struct Falling(f64);

pub(crate) fn left_dead(world: &World, player: Player) -> bool {
    player.number(world, STORED) == Some(0)
}

fn health(world: &World, player: Player) -> f32 {
    player.presence(world).map_or(0.0, |presence| presence.health)
}

fn set_health(world: &mut World, player: Player, health: f32) {
    let health = health.clamp(0.0, FULL_HEALTH);
    player.set(world, STORED, (health * 2.0).ceil() as i64);
    if let Some(mut presence) = world.get_mut::<Presence>(player.entity()) {
        presence.health = health;
    }
    if let Some(client) = client_of(world, player) {
        world.entity_mut(client).insert(Health(health));
    }
    let update = HealthUpdateS2c { health, food: VarInt(20), food_saturation: 5.0 };
    with_client(world, player, |client| client.write_packet(&update));
}

fn enter(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let stored = player.number(world, STORED).filter(|&halves| halves > 0);
    set_health(world, player, stored.map_or(FULL_HEALTH, |halves| halves as f32 / 2.0));
}

fn heal(world: &mut World, &PulseEvent(player): &PulseEvent) {
    let health = health(world, player);
    if health > 0.0 && health < FULL_HEALTH {
        set_health(world, player, health + HEALED_PER_SECOND);
    }
}

fn end_fall(world: &mut World, &TeleportEvent(player): &TeleportEvent) {
    player.take::<Falling>(world);
}

fn fall(world: &mut World, &MoveEvent { player, from, to, is_on_ground }: &MoveEvent) {
    use BlockKind::*;
    if to.y < VOID {
        return kill(world, player, notice("world.death.void"));
    }
    if is_on_ground && to.y >= from.y && world.get::<Falling>(player.entity()).is_none() {
        return;
    }
    let is_mortal =
        matches!(players::mode(world, player), GameMode::Survival | GameMode::Adventure);
    let block = |offset: f64| {
        terrain::block(world, BlockPos::from_pos(to + DVec3::Y * offset)).unwrap_or_default()
    };
    let is_cushioned =
        matches!(block(0.0).to_kind(), Water | Ladder | Vine | Cobweb | Scaffolding | PowderSnow)
            || block(-0.2).to_kind() == SlimeBlock;
    let fallen = player.take::<Falling>(world).map_or(0.0, |it| it.0) + (from.y - to.y).max(0.0);
    if !is_mortal || is_cushioned {
        return;
    }
    if !is_on_ground {
        return player.insert(world, Falling(fallen));
    }
    let damage = (fallen - SAFE_FALL).ceil() as f32;
    if damage >= health(world, player) {
        kill(world, player, notice("world.death.fall"));
    } else if damage > 0.0 {
        set_health(world, player, health(world, player) - damage);
        with_client(world, player, |it| {
            it.write_packet(&DamageTiltS2c { entity_id: VarInt(0), yaw: 0.0 })
        });
    }
}

pub(crate) fn kill(world: &mut World, player: Player, cause: Notice) {
    if health(world, player) > 0.0 {
        let cause = cause.about(player);
        inventory::close(world, player);
        set_health(world, player, 0.0);
        let screen = cause.bare(world).to_text();
        with_client(world, player, |client| client.kill(screen));
        cause.send(world, To::Everyone);
    }
}

/// Valence sends a respawn only on a change of layer, and then after the teleport.
fn respawn(world: &mut World, &RespawnEvent(player): &RespawnEvent) {
    let Some(client) = client_of(world, player).filter(|_| health(world, player) <= 0.0) else {
        return;
    };
    let Place(position, look) = players::spawn_place(world);
    let mode = players::mode(world, player);
    let packet = rungstone_host::respawn(ident!("overworld").into(), mode);
    with_client(world, player, |client| client.write_packet(&packet));
    // The client has forgotten all of these. It waits for the place and the compass, which Valence
    // sends only if they differ or were touched.
    let compass = world.get::<RespawnPosition>(client).copied().unwrap_or_default();
    let abilities = world.get::<PlayerAbilitiesFlags>(client).copied().unwrap_or_default();
    world.entity_mut(client).insert((compass, abilities));
    let is_there = player.presence(world).is_some_and(|it| it.position == position);
    players::teleport(
        world,
        player,
        position + DVec3::Y * if is_there { 0.001 } else { 0.0 },
        Some(look),
    );
    set_health(world, player, FULL_HEALTH);
    rungstone_host::resend_belongings(world, player);
}
