//! Which named part of the world a block is in.

use bevy_ecs::prelude::*;

use crate::model::minecraft::BlockPos;

/// Names the room that a block is in. The plugin that has regions supplies it; without one, no
/// block is in a room.
#[derive(Resource)]
pub struct RoomLookup(pub fn(&World, BlockPos) -> Option<String>);

pub fn room_at(world: &World, position: BlockPos) -> Option<String> {
    world.get_resource::<RoomLookup>()?.0(world, position)
}
