//! What a client is told that a block is: the real block, or a fake one that only it sees.

use std::collections::HashMap;

use rungstone_core::state::bound_blocks::BlockLookup;
use rungstone_core::state::player::Player;
use rungstone_core::view::overrides::FakeBlock;
use valence::prelude::*;
use valence::protocol::packets::play::BlockUpdateS2c;
use valence::protocol::{VarInt, WritePacket};

use crate::clients::{PlayerLink, client_of, player_of, with_client};

/// A chunk that arrives wipes out what was sent before it, so the blocks are sent again after
/// 1, 2, 4… ticks, up to this many.
const LAST_REPEAT: u32 = 128;

/// The blocks that one client is told are other than they are.
#[derive(Component, Default)]
pub(crate) struct FakeBlocks {
    blocks: HashMap<BlockPos, FakeBlock>,
    /// Ticks since the client came to `chunk`.
    age: u32,
    chunk: ChunkPos,
}

pub(super) fn set_fakes(world: &mut World, client: Entity, blocks: &[(BlockPos, FakeBlock)]) {
    let Some(player) = player_of(world, client) else {
        return;
    };
    let before = world
        .entity_mut(client)
        .take::<FakeBlocks>()
        .unwrap_or_default();
    let now: HashMap<_, _> = blocks.iter().copied().collect();
    let differs = |at: &&BlockPos| before.blocks.get(at) != now.get(at);
    let changed: Vec<_> = before
        .blocks
        .keys()
        .chain(now.keys())
        .filter(differs)
        .copied()
        .collect();
    if !now.is_empty() {
        world.entity_mut(client).insert(FakeBlocks {
            blocks: now,
            ..before
        });
    }
    for position in changed {
        correct_block(world, player, position);
    }
}

/// Sends each client its fake blocks again for a while after it comes to another chunk.
pub(crate) fn resend_fakes(
    world: &mut World,
    clients: &mut QueryState<(&PlayerLink, &Position, &mut FakeBlocks)>,
) {
    let mut due = Vec::new();
    for (link, position, mut fakes) in clients.iter_mut(world) {
        let chunk = ChunkPos::from_pos(position.0);
        let age = if fakes.chunk == chunk {
            fakes.age.saturating_add(1)
        } else {
            0
        };
        fakes.age = age;
        fakes.chunk = chunk;
        if age.is_power_of_two() && age <= LAST_REPEAT {
            due.extend(fakes.blocks.keys().map(|&position| (link.0, position)));
        }
    }
    for (player, position) in due {
        correct_block(world, player, position);
    }
}

/// Starts sending a client its fake blocks again, after it was sent a chunk that it had already.
pub fn repeat_fake_blocks(world: &mut World, client: Entity) {
    if let Some(mut fakes) = world.get_mut::<FakeBlocks>(client) {
        fakes.age = 0;
    }
}

/// A function from what a block is to what this player's client takes it for.
pub fn blocks_as_shown(
    world: &World,
    player: Player,
) -> impl Fn(BlockPos, BlockState) -> BlockState {
    let fakes = client_of(world, player).and_then(|client| world.get::<FakeBlocks>(client));
    move |at, real| match fakes.and_then(|fakes| fakes.blocks.get(&at)) {
        Some(&FakeBlock::With(name, value)) => real.set(name, value),
        Some(FakeBlock::Wall) if real.collision_shapes().len() == 0 => BlockState::BARRIER,
        _ => real,
    }
}

/// Tells a client what a block is for them, as after it drew a change that was refused.
pub fn correct_block(world: &mut World, player: Player, position: BlockPos) {
    let &BlockLookup(look_up) = world.resource();
    if let Some(block) = look_up(world, player, position) {
        let block = blocks_as_shown(world, player)(position, block);
        let update = BlockUpdateS2c {
            position,
            block_id: VarInt(block.to_raw().into()),
        };
        with_client(world, player, |client| client.write_packet(&update));
    }
}

/// The block in whatever layer the player's client is in. A world may put its own lookup in
/// place of this.
pub(crate) fn look_up(world: &World, player: Player, position: BlockPos) -> Option<BlockState> {
    let layer = world.get::<VisibleChunkLayer>(client_of(world, player)?)?.0;
    Some(world.get::<ChunkLayer>(layer)?.block(position)?.state)
}
