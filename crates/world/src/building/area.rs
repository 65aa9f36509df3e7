//! The square of blocks that an upgrade breaks round the one that was dug. It works only in fields
//! and mines, so that it never wrecks what somebody built.

use rungstone_core::config::Configs;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::{Area, is_ripe};
use rungstone_core::state::perks;
use rungstone_core::state::player::Player;
use valence::prelude::*;

use super::breaking;
use crate::blocks::{dig_ticks, is_good_enough, is_solid};
use crate::config::WorldConfig;
use crate::{players, terrain};

/// The other places of the square. In a field it lies flat, and in a mine it faces the player.
pub(super) fn around(
    world: &World,
    player: Player,
    middle: BlockPos,
    block: BlockState,
) -> Vec<BlockPos> {
    let radius = perks::of(world, player).radius;
    // Otherwise one cheap block, placed again and again, would dig a whole mine of hard ones.
    if radius == 0
        || !is_ripe(block)
        || terrain::is_placed(world, middle)
        || players::is_creative(world, player)
    {
        return Vec::new();
    }
    let config = world.config::<WorldConfig>();
    let region = config.region_at(middle);
    let Some(region) = region.filter(|it| it.regrow.is_some() || it.refill.is_some()) else {
        return Vec::new();
    };

    let gaze = player
        .presence(world)
        .map_or(DVec3::Y, |it| it.gaze().abs());
    let is_flat = region.refill.is_none() || !is_solid(block) || gaze.y >= gaze.max_element();
    let [x, y, z] = match gaze.x > gaze.z {
        _ if is_flat => [radius, 0, radius],
        true => [0, radius, radius],
        false => [radius, radius, 0],
    };
    let corner = |sign: i32| {
        [
            middle.x + sign * x,
            middle.y + sign * y,
            middle.z + sign * z,
        ]
    };
    let is_in_region = |&at: &BlockPos| config.region_at(at).is_some_and(|it| it.id == region.id);
    let square = Area::between(corner(-1), corner(1)).blocks();
    square
        .filter(|&at| at != middle)
        .filter(is_in_region)
        .collect()
}

/// Each block is judged and broken as if it had been dug alone. What would be wasted is left.
pub(super) fn harvest(world: &mut World, player: Player, square: Vec<BlockPos>) {
    for position in square {
        let Ok(block) = breaking::check(world, player, position) else {
            continue;
        };
        let tool = inventory::held(world, player, Hand::Main);
        let can_dig =
            dig_ticks(block.to_kind(), tool, 0).is_some() && is_good_enough(block.to_kind(), tool);
        if can_dig && is_ripe(block) && !terrain::is_placed(world, position) {
            breaking::harvest(world, player, position, block);
        }
    }
}
