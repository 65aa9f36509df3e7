//! Clicks on blocks that a module handles, such as a crate.

use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::centre;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::bound_blocks::BoundBlockClickEvent;
use rungstone_core::state::player::Player;
use valence::prelude::*;

use crate::output::blocks::correct_block;

/// Undoes what the client drew, and tells the block's module of the click. A right click has the
/// `face` that it was on, and a left click has none.
pub(super) fn click(
    world: &mut World,
    player: Player,
    position: BlockPos,
    face: Option<Direction>,
) {
    let predicted = face.map_or(position, |face| position.get_in_direction(face));
    correct_block(world, player, predicted);
    inventory::resend(world, player);

    let can_click = player
        .presence(world)
        .is_some_and(|presence| presence.health > 0.0 && presence.reaches(centre(position)));
    if can_click {
        let event = BoundBlockClickEvent {
            player,
            position,
            is_right: face.is_some(),
        };
        emit(world, event);
    }
}
