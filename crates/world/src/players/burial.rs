//! Lifts out a player whom the world has closed over, as after a paste.

use rungstone_core::model::minecraft::{Area, floor_of};
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};
use rungstone_core::state::player::{self, Player};
use valence::prelude::*;

use super::falling;
use super::game_mode::mode;
use super::places::{spawn_place, teleport};
use crate::blocks::{first_above, is_wall};
use crate::mine_exits::{is_buried, is_open};
use crate::terrain::{self, HEIGHTS};

/// On a player whose place has not been looked at since they joined.
#[derive(Component)]
pub(super) struct JustJoined;

/// Lifts out those whom an area's new blocks bury, and cushions those who lose their ground.
pub(crate) fn protect_from_changes_in(world: &mut World, mut area: Area) {
    // Someone who stands just under it has their head in it, and another may stand on its top.
    area.low.y -= 1;
    area.high.y += 1;
    for player in player::online(world).to_vec() {
        let feet = player.presence(world).map(|it| it.position);
        let Some(feet) = feet.filter(|&feet| area.contains(BlockPos::from_pos(feet))) else {
            continue;
        };
        falling::cushion(world, player);
        if is_buried(world, feet) {
            lift(world, player, feet);
        }
    }
}

pub(super) fn note_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    player.insert(world, JustJoined);
}

/// The blocks may have changed while the player was away. This waits for their chunk to load.
pub(super) fn check_newcomer(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    if world.get::<JustJoined>(player.entity()).is_none() {
        return;
    }
    // Only their feet count, since they may have left while they crawled under a low ceiling.
    if let Some(feet) = player.presence(world).map(|it| it.position)
        && let Some(block) = terrain::block(world, BlockPos::from_pos(feet + DVec3::Y * 0.5))
    {
        player.take::<JustJoined>(world);
        if is_wall(block) {
            lift(world, player, feet);
        }
    }
}

/// With no way up, or only one into a region that is closed to walkers, they go to the spawn.
fn lift(world: &mut World, player: Player, feet: DVec3) {
    if mode(world, player) == GameMode::Spectator {
        return;
    }
    let here = BlockPos::from_pos(feet);
    let block = |at| terrain::block(world, at).unwrap_or_default();
    let above = first_above(here, HEIGHTS.end, block);
    let to = match above.filter(|&at| is_open(world, Area::between(here, here), at)) {
        Some(free) => floor_of(free),
        None => spawn_place(world).position,
    };
    teleport(world, player, to, None);
}
