//! Lifts out a player whom the world has closed over, as after a paste.

use rungstone_core::model::minecraft::{Area, floor_of};
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};
use rungstone_core::state::player::{self, Player};
use valence::prelude::*;

use super::game_mode::mode;
use super::places::teleport;
use crate::blocks::first_above;
use crate::mine_exits::is_buried;
use crate::terrain::{self, HEIGHTS};

/// On a player whose place has not been looked at since they joined.
#[derive(Component)]
pub(super) struct JustJoined;

pub(crate) fn lift_buried_in(world: &mut World, mut area: Area) {
    // Someone who stands just under it has their head in it.
    area.low.y -= 1;
    for player in player::online(world).to_vec() {
        let presence = player.presence(world);
        if presence.is_some_and(|it| area.contains(BlockPos::from_pos(it.position))) {
            lift_if_buried(world, player);
        }
    }
}

pub(super) fn note_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    player.insert(world, JustJoined);
}

/// The blocks may have changed while the player was away. This waits for their chunk to load.
pub(super) fn check_newcomer(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let is_new = world.get::<JustJoined>(player.entity()).is_some();
    if is_new && !terrain::is_awaiting_ground(world, player) {
        player.take::<JustJoined>(world);
        lift_if_buried(world, player);
    }
}

fn lift_if_buried(world: &mut World, player: Player) -> Option<()> {
    let feet = player.presence(world)?.position;
    if mode(world, player) == GameMode::Spectator || !is_buried(world, feet) {
        return None;
    }
    let block = |at| terrain::block(world, at).unwrap_or_default();
    let free = first_above(BlockPos::from_pos(feet), HEIGHTS.end, block)?;
    teleport(world, player, floor_of(free), None);
    Some(())
}
