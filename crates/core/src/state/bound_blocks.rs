//! Blocks that a module has taken over. One cannot be broken, and a click on it goes to the module
//! instead of doing what its material does.

use std::collections::{HashMap, HashSet};

use bevy_ecs::prelude::*;

use crate::model::minecraft::{BlockPos, BlockState};
use crate::state::player::Player;
use crate::state::presence::REACH;

const GAZE_STEP: f64 = 0.02;

/// The click was within reach. One right click may be sent once for each hand.
pub struct BoundBlockClickEvent {
    pub player: Player,
    pub position: BlockPos,
    pub is_right: bool,
}

#[derive(Resource, Default)]
pub(crate) struct BoundBlocks(HashMap<&'static str, HashSet<BlockPos>>);

/// How the host tells what is at a place in a player's world.
#[derive(Resource)]
pub struct BlockLookup(pub fn(&World, Player, BlockPos) -> Option<BlockState>);

/// Replaces the blocks that `module` has.
pub fn set(world: &mut World, module: &'static str, blocks: &[BlockPos]) {
    world
        .resource_mut::<BoundBlocks>()
        .0
        .insert(module, blocks.iter().copied().collect());
}

pub fn is_bound(world: &World, position: BlockPos) -> bool {
    world
        .resource::<BoundBlocks>()
        .0
        .values()
        .any(|blocks| blocks.contains(&position))
}

/// The first block within reach along the player's gaze, through air, water and grass.
pub fn looked_at(world: &World, player: Player) -> Option<BlockPos> {
    let (presence, lookup) = (
        player.presence(world)?,
        world.get_resource::<BlockLookup>()?,
    );
    let distances = (0..=(REACH / GAZE_STEP) as u32).map(|step| f64::from(step) * GAZE_STEP);
    let mut blocks =
        distances.map(|far| BlockPos::from_pos(presence.eyes() + presence.gaze() * far));
    blocks.find(|&at| lookup.0(world, player, at).is_some_and(|block| !block.is_replaceable()))
}
