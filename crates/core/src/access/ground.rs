//! Where a player may stand and build. The plugin that has the terrain answers for its regions,
//! and a module answers for land that players own. On a server without them, all is allowed.

use bevy_ecs::prelude::*;
use uuid::Uuid;

use crate::model::minecraft::{Area, BlockPos, DVec3};
use crate::state::player::Player;
use crate::text::messages::Notice;

#[derive(Resource)]
pub struct TerrainRules {
    pub landing: fn(&mut World, Player, DVec3) -> Result<DVec3, Notice>,
    pub has_region: fn(&World, Area) -> bool,
}

#[derive(Resource)]
pub struct LandRules {
    pub owner_at: fn(&World, BlockPos) -> Option<Uuid>,
    /// Refuses a player who may not use the land of this owner.
    pub check_trust: fn(&World, Player, Uuid) -> Result<(), Notice>,
}

/// Where a teleport to `goal` can safely end, or why the player cannot go there.
pub fn landing(world: &mut World, player: Player, goal: DVec3) -> Result<DVec3, Notice> {
    match world.get_resource::<TerrainRules>() {
        Some(rules) => (rules.landing)(world, player, goal),
        None => Ok(goal),
    }
}

/// Whether any region reaches into an area.
pub fn has_region(world: &World, area: Area) -> bool {
    let rules = world.get_resource::<TerrainRules>();
    rules.is_some_and(|rules| (rules.has_region)(world, area))
}

/// The player whose land a block is in.
pub fn owner_at(world: &World, at: BlockPos) -> Option<Uuid> {
    (world.get_resource::<LandRules>()?.owner_at)(world, at)
}

/// Refuses a player who may not use the land that a block is in.
pub fn check_land(world: &World, player: Player, at: BlockPos) -> Result<(), Notice> {
    match owner_at(world, at) {
        Some(owner) => (world.resource::<LandRules>().check_trust)(world, player, owner),
        None => Ok(()),
    }
}
