//! Writing on a sign that a player placed. The map's own signs cannot be written on.

use rungstone_core::commands::chat_box;
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_host::events::SignEvent;
use rungstone_map::block_entities::write_on_sign;
use valence::prelude::{
    BlockKind, BlockPos, BlockState, ChunkPos, Component, DVec3, PropName, PropValue,
};

use crate::blocks::{SIDES, centre, side_name};
use crate::protection::{self, ChangeCause};
use crate::{players, terrain};

/// More than fit on a line.
const MAX_LETTERS: usize = 64;

/// The sign whose editor a player has open.
#[derive(Component)]
struct Editing(BlockPos);

pub(super) fn is_sign(block: BlockState) -> bool {
    block.to_kind().to_str().ends_with("_sign")
}

/// Whether this is a placed sign, in a place where the player may put one.
pub(super) fn may_write(world: &World, player: Player, position: BlockPos) -> bool {
    let Some(sign) = terrain::block(world, position).filter(|&block| is_sign(block)) else {
        return false;
    };
    // A region lists the sign as it is held, and not as it hangs on a wall.
    let held = BlockKind::from_item_kind(sign.to_kind().to_item_kind());
    let builder = ChangeCause::Builder(player, held.unwrap_or(sign.to_kind()));
    terrain::is_placed(world, position)
        && players::can_build(world, player)
        && protection::may_change(world, position, builder)
}

/// Opens the editor for the side that the player is on.
pub(super) fn open_editor(world: &mut World, player: Player, position: BlockPos, sign: BlockState) {
    let feet = player.presence(world).map(|presence| presence.position);
    let is_front = front_of(sign)
        .zip(feet)
        .is_none_or(|(front, feet)| front.dot(feet - centre(position)) >= 0.0);
    player.insert(world, Editing(position));
    rungstone_host::open_sign_editor(world, player, position, is_front);
}

/// The way that a sign faces. `None` if it is against a wall, and so has only one side.
fn front_of(sign: BlockState) -> Option<DVec3> {
    let sixteenths = match sign.get(PropName::Rotation).and_then(PropValue::to_u16) {
        Some(rotation) => rotation,
        None if sign.to_kind().to_str().contains("hanging") => {
            let facing = sign.get(PropName::Facing)?;
            4 * SIDES.iter().position(|&side| side_name(side) == facing)? as u16
        }
        None => return None,
    };
    let yaw = (f64::from(sixteenths) * 22.5).to_radians();
    Some(DVec3::new(-yaw.sin(), 0.0, yaw.cos()))
}

pub(super) fn write(world: &mut World, event: &SignEvent) {
    let &SignEvent {
        player, position, ..
    } = event;
    let editing = player.take::<Editing>(world);
    if editing.is_none_or(|it| it.0 != position) || !may_write(world, player, position) {
        return;
    }
    let Some(change) = terrain::change(world, position) else {
        return;
    };
    let chunk = terrain::chunk(world, ChunkPos::from_block_pos(position));
    let data = chunk.and_then(|chunk| chunk.data(position)).cloned();
    let mut data = data.unwrap_or_default();

    let allowed = chat_box::check_may_speak(world, player);
    if let Err(refusal) = allowed.and_then(|()| saving::refuse_if_stalled(world)) {
        // The client has already put the words on its own copy.
        let layer = terrain::layer(world);
        rungstone_host::show_block_data(world, layer, position, change.state, &data);
        return refusal.refuse(world, player);
    }
    write_on_sign(
        &mut data,
        event.is_front,
        &event.lines.each_ref().map(|it| tidy(it)),
    );
    terrain::set_with_data(world, position, change, Some(data));
}

/// A client would take `§` for the start of a colour.
fn tidy(line: &str) -> String {
    let is_plain = |letter: &char| *letter != '§' && !letter.is_control();
    line.chars().filter(is_plain).take(MAX_LETTERS).collect()
}
