//! Blocks that a module has taken over. One cannot be broken, and a click on it goes to the module
//! instead of doing what its material does.

use std::collections::{HashMap, HashSet};

use bevy_ecs::prelude::*;

use super::player::Player;
use super::presence::REACH;
use crate::model::minecraft::{BlockPos, BlockState};

/// How far apart, in blocks, the points tested along a player's gaze are.
const GAZE_STEP: f64 = 0.02;

/// A player clicked a bound block within reach. One right click may be sent once for each hand.
pub struct BoundBlockClickEvent {
    pub player: Player,
    pub position: BlockPos,
    pub is_right: bool,
}

/// The blocks of each module.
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

/// The blocks of every module, in a fixed order.
pub fn all(world: &World) -> Vec<BlockPos> {
    let of_modules = world.resource::<BoundBlocks>().0.values();
    let mut blocks: Vec<_> = of_modules.flatten().copied().collect();
    blocks.sort_by_key(|at| (at.x, at.y, at.z));
    blocks
}

/// Whether any module has taken over this block.
pub fn is_bound(world: &World, position: BlockPos) -> bool {
    world
        .resource::<BoundBlocks>()
        .0
        .values()
        .any(|blocks| blocks.contains(&position))
}

/// The first block within reach along the player's gaze, through air, water and grass.
pub fn looked_at(world: &World, player: Player) -> Option<BlockPos> {
    let presence = player.presence(world)?;
    let block_at = world.get_resource::<BlockLookup>()?.0;
    (0..=(REACH / GAZE_STEP) as u32)
        .map(|step| f64::from(step) * GAZE_STEP)
        .map(|distance| BlockPos::from_pos(presence.eyes() + presence.gaze() * distance))
        .find(|&at| block_at(world, player, at).is_some_and(|block| !block.is_replaceable()))
}
