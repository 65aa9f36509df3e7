//! Which named part of the world a block is in.

use bevy_ecs::prelude::*;

use crate::model::minecraft::BlockPos;

/// Given by whatever plugin has regions. Without one, no block is in a room.
#[derive(Resource)]
pub struct RoomLookup(pub fn(&World, BlockPos) -> Option<String>);

pub fn room_at(world: &World, position: BlockPos) -> Option<String> {
    world.get_resource::<RoomLookup>()?.0(world, position)
}
