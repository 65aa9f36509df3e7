//! Clicks on blocks that a module handles, such as a crate.

use rungstone_core::events::emit;
use rungstone_core::fixtures::{FixtureEvent, is_fixture};
use rungstone_core::inventory;
use rungstone_core::minecraft::centre;
use rungstone_core::player::Player;
use valence::prelude::*;

use crate::output::blocks::correct_block;

/// False for an ordinary block. A right click has the `face` that it was on.
pub(crate) fn click_fixture(
    world: &mut World,
    player: Player,
    position: BlockPos,
    face: Option<Direction>,
) -> bool {
    if !is_fixture(world, position) {
        return false;
    }
    correct_block(
        world,
        player,
        face.map_or(position, |face| position.get_in_direction(face)),
    );
    inventory::resend(world, player);
    if player
        .presence(world)
        .is_some_and(|it| it.health > 0.0 && it.reaches(centre(position)))
    {
        emit(
            world,
            FixtureEvent {
                player,
                position,
                is_right: face.is_some(),
            },
        );
    }
    true
}
