//! Where players start on an owner's map, until the owner says.

use std::sync::Arc;

use rungstone_map::chunk::{Chunk, HEIGHTS, area_of};
use rungstone_map::{Findings, Map, MapSpawn};
use valence::prelude::{BlockPos, ChunkPos};

use crate::blocks::{can_stand, first_above, is_in_wall, is_solid, is_water};
use crate::village;

/// How many chunks are looked through for ground, nearest first.
const MAX_CHUNKS_TRIED: usize = 1024;
/// A longer fall hurts.
const SAFE_FALL: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SpawnFault {
    Void(BlockPos),
    Wall(BlockPos),
}

impl std::fmt::Display for SpawnFault {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (BlockPos { x, y, z }, place) = match *self {
            Self::Void(at) => (at, "the void"),
            Self::Wall(at) => (at, "a wall"),
        };
        write!(to, "the spawn at {x},{y},{z} is in {place}")
    }
}

/// What is wrong with a spawn in this chunk.
pub(crate) fn judge(spawn: BlockPos, chunk: &Chunk) -> Option<SpawnFault> {
    if is_in_wall(spawn, |at| chunk.block(at)) {
        return Some(SpawnFault::Wall(spawn));
    }
    landing(spawn, chunk)
        .is_none()
        .then_some(SpawnFault::Void(spawn))
}

/// The map's own spawn, or if that has a fault, the nearest place to stand. A schematic's is on top
/// of its middle.
pub(crate) fn find(
    map: &Map,
    findings: &mut Findings,
    read: impl Fn(ChunkPos) -> Arc<Chunk>,
) -> (MapSpawn, Option<SpawnFault>) {
    if !map.is_world_folder() {
        let chunks = map.list_chunks(findings).concat();
        let middle = map.middle().unwrap_or(village::SPAWN.block);
        let block = nearest_ground(middle, chunks, read).unwrap_or(middle);
        return (MapSpawn { block, yaw: 0.0 }, None);
    }

    let saved = map.spawn(findings).unwrap_or(village::SPAWN);
    let chunk = read(ChunkPos::from_block_pos(saved.block));
    let fault = judge(saved.block, &chunk);
    let better = match fault {
        None => end_of_long_fall(saved.block, &chunk),
        Some(_) => {
            let from = BlockPos {
                y: saved.block.y.clamp(HEIGHTS.start, HEIGHTS.end),
                ..saved.block
            };
            first_above(from, HEIGHTS.end, |at| chunk.block(at))
                .or_else(|| nearest_ground(from, map.list_chunks(findings).concat(), &read))
        }
    };
    let block = better.unwrap_or(saved.block);
    (MapSpawn { block, ..saved }, fault)
}

/// The block that someone who is put at `feet` comes down on, or into.
fn landing(feet: BlockPos, chunk: &Chunk) -> Option<BlockPos> {
    let downwards = (HEIGHTS.start..=feet.y.min(HEIGHTS.end)).rev();
    let stops_a_fall = |block| is_solid(block) || is_water(block);
    downwards
        .map(|y| BlockPos { y, ..feet })
        .find(|&at| stops_a_fall(chunk.block(at)))
}

/// The game never drops a player from its spawn, so a map may have it high above the ground.
pub(crate) fn end_of_long_fall(feet: BlockPos, chunk: &Chunk) -> Option<BlockPos> {
    let ground = landing(feet, chunk)?;
    let y = ground.y + 1;
    (feet.y - y > SAFE_FALL && !is_water(chunk.block(ground))).then_some(BlockPos { y, ..feet })
}

/// The highest place to stand in the nearest column where that is dry.
fn nearest_ground(
    to: BlockPos,
    mut chunks: Vec<ChunkPos>,
    read: impl Fn(ChunkPos) -> Arc<Chunk>,
) -> Option<BlockPos> {
    chunks.sort_unstable_by_key(|at| {
        (
            at.distance_squared(ChunkPos::from_block_pos(to)),
            at.x,
            at.z,
        )
    });
    chunks.into_iter().take(MAX_CHUNKS_TRIED).find_map(|at| {
        let chunk = read(at);
        let mut floor = area_of(at);
        floor.high.y = floor.low.y;
        let mut columns: Vec<_> = floor.blocks().collect();
        columns.sort_by_key(|it| i64::from(it.x - to.x).pow(2) + i64::from(it.z - to.z).pow(2));
        columns.into_iter().find_map(|column| {
            let downwards = (HEIGHTS.start..=chunk.ceiling()).rev();
            let mut places = downwards.map(|y| BlockPos { y, ..column });
            let top = places.find(|&feet| can_stand(feet, |at| chunk.block(at)));
            top.filter(|&feet| !is_water(chunk.block(feet)))
        })
    })
}
