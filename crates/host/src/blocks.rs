//! The blocks of whatever layer a client is in.

use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::centre;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::bound_blocks::{BlockLookup, BoundBlockClickEvent, is_bound};
use rungstone_core::state::player::Player;
use valence::prelude::*;
use valence::protocol::packets::play::BlockUpdateS2c;
use valence::protocol::{VarInt, WritePacket};

use crate::connections::{client_of, with_client};
use crate::output::illusions;

pub(crate) fn look_up(world: &World, player: Player, position: BlockPos) -> Option<BlockState> {
    let layer = world.get::<VisibleChunkLayer>(client_of(world, player)?)?.0;
    Some(world.get::<ChunkLayer>(layer)?.block(position)?.state)
}

/// Tells a client what a block is for them, as after it drew a change that was refused.
pub fn correct_block(world: &mut World, player: Player, position: BlockPos) {
    if let Some(block) = world.resource::<BlockLookup>().0(world, player, position) {
        let block = illusions::appearances(world, player)(position, block);
        let update = BlockUpdateS2c {
            position,
            block_id: VarInt(block.to_raw().into()),
        };
        with_client(world, player, |client| client.write_packet(&update));
    }
}

/// False for an ordinary block. A right click has the `face` that it was on.
pub(crate) fn click_fixture(
    world: &mut World,
    player: Player,
    position: BlockPos,
    face: Option<Direction>,
) -> bool {
    if !is_bound(world, position) {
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
            BoundBlockClickEvent {
                player,
                position,
                is_right: face.is_some(),
            },
        );
    }
    true
}
