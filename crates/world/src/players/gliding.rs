//! Gliding with an elytra. A client starts a glide by itself, and only the server can end one.

use rungstone_core::goods::inventory;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::state::player::Player;
use rungstone_host::client_of;
use rungstone_host::events::{GlideEvent, MoveEvent, RespawnedEvent};
use valence::abilities::PlayerAbilitiesFlags;
use valence::entity::entity::{Flags, Pose};
use valence::entity::{self, OnGround};
use valence::prelude::*;

use super::abilities::can_interact;

#[derive(Component)]
struct Gliding;

pub(crate) fn is_gliding(world: &World, player: Player) -> bool {
    world.get::<Gliding>(player.entity()).is_some()
}

/// A refusal is sent too, since the client has already spread its wings.
pub(super) fn start(world: &mut World, &GlideEvent(player): &GlideEvent) {
    let ground = client_of(world, player).and_then(|client| world.get::<OnGround>(client));
    let is_airborne = ground.is_some_and(|ground| !ground.0);
    set_gliding(world, player, is_airborne && can_glide(world, player));
}

pub(super) fn stop_if_unable(world: &mut World, event: &MoveEvent) {
    let player = event.player;
    if is_gliding(world, player) && (event.is_on_ground || !can_glide(world, player)) {
        set_gliding(world, player, false);
    }
}

/// A client's new player is not gliding, so there is nothing to tell it.
pub(super) fn forget(world: &mut World, &RespawnedEvent(player): &RespawnedEvent) {
    player.take::<Gliding>(world);
}

fn can_glide(world: &World, player: Player) -> bool {
    let worn = inventory::slot(world, player, Piece::Chestplate.slot());
    let abilities =
        client_of(world, player).and_then(|client| world.get::<PlayerAbilitiesFlags>(client));
    worn.is_some_and(|stack| stack.item == ItemKind::Elytra)
        && abilities.is_some_and(|abilities| !abilities.flying())
        && can_interact(world, player)
}

fn set_gliding(world: &mut World, player: Player, is_gliding: bool) {
    if is_gliding {
        player.insert(world, Gliding);
    } else {
        player.take::<Gliding>(world);
    }
    let Some(client) = client_of(world, player) else {
        return;
    };
    let mut body = world.entity_mut(client);
    let Some(mut flags) = body.get_mut::<Flags>() else {
        return;
    };
    flags.set_fall_flying(is_gliding);
    let pose = match (is_gliding, flags.sneaking()) {
        (true, _) => entity::Pose::FallFlying,
        (false, true) => entity::Pose::Sneaking,
        (false, false) => entity::Pose::Standing,
    };
    body.insert(Pose(pose));
}
