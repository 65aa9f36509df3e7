//! Moving a player.

use bevy_ecs::world::World;

use super::events::TeleportEvent;
use super::player::Player;
use super::presence::Presence;
use crate::model::minecraft::DVec3;
use crate::runtime::events::emit;

/// `look` is a yaw and a pitch. Without one, the camera is left alone.
pub fn teleport(world: &mut World, player: Player, to: DVec3, look: Option<(f32, f32)>) {
    let Some(mut presence) = world.get_mut::<Presence>(player.entity()) else {
        return;
    };
    presence.position = to;
    if let Some((yaw, pitch)) = look {
        presence.yaw = yaw;
        presence.pitch = pitch;
    }
    let has_look = look.is_some();
    emit(world, TeleportEvent { player, has_look });
}
