//! Blocks that one client is told are other than they are.

use std::collections::HashMap;

use rungstone_core::state::player::Player;
use rungstone_core::view::overrides::FakeBlock;
use valence::prelude::*;

use crate::blocks::correct_block;
use crate::connections::{Plays, client_of, player_of};

/// A chunk that arrives wipes out what was sent before it, so the blocks are sent again after
/// 1, 2, 4… ticks, up to this many.
const LAST_REPEAT: u32 = 128;

#[derive(Component, Default)]
pub(crate) struct FakeBlocks {
    blocks: HashMap<BlockPos, FakeBlock>,
    /// Ticks since the client came to `chunk`.
    age: u32,
    chunk: ChunkPos,
}

pub(super) fn set(world: &mut World, client: Entity, blocks: &[(BlockPos, FakeBlock)]) {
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
    changed
        .into_iter()
        .for_each(|position| correct_block(world, player, position));
}

pub(crate) fn repeat(
    world: &mut World,
    clients: &mut QueryState<(&Plays, &Position, &mut FakeBlocks)>,
) {
    let mut due = Vec::new();
    for (plays, position, mut illusions) in clients.iter_mut(world) {
        let chunk = ChunkPos::from_pos(position.0);
        let age = if illusions.chunk == chunk {
            illusions.age.saturating_add(1)
        } else {
            0
        };
        (illusions.age, illusions.chunk) = (age, chunk);
        if age.is_power_of_two() && age <= LAST_REPEAT {
            due.extend(illusions.blocks.keys().map(|&position| (plays.0, position)));
        }
    }
    due.into_iter()
        .for_each(|(player, position)| correct_block(world, player, position));
}

/// A function from what a block is to what this player's client takes it for.
pub fn appearances(world: &World, player: Player) -> impl Fn(BlockPos, BlockState) -> BlockState {
    let illusions = client_of(world, player).and_then(|client| world.get::<FakeBlocks>(client));
    move |at, real| match illusions.and_then(|it| it.blocks.get(&at)) {
        Some(&FakeBlock::With(name, value)) => real.set(name, value),
        Some(FakeBlock::Wall) if real.collision_shapes().len() == 0 => BlockState::BARRIER,
        _ => real,
    }
}
