//! Shows this tick's changes to blocks, in a packet for each section, as the game does.

use rustc_hash::FxHashMap;
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::packets::play::{BlockUpdateS2c, ChunkDeltaUpdateS2c};
use valence::protocol::{VarInt, VarLong, WritePacket};

use super::viewer::Viewer;
use crate::tracking::index::Index;

/// From the middle of a chunk to its corner, in blocks.
const CHUNK_RADIUS: f64 = 11.4;

/// For each chunk, the last state of each block that has changed.
#[derive(Resource, Default)]
pub(crate) struct BlockChanges(FxHashMap<ChunkPos, FxHashMap<BlockPos, Change>>);

#[derive(Clone, Copy)]
struct Change {
    state: BlockState,
    /// It is too small to see from afar.
    is_minor: bool,
}

/// Shows that a block has changed, to everyone who has it in view.
pub fn show_block(world: &mut World, position: BlockPos, state: BlockState) {
    note(world, position, state, false);
}

/// Shows those nearby a change to a block that is too small to see from afar.
pub fn show_block_nearby(world: &mut World, position: BlockPos, state: BlockState) {
    note(world, position, state, true);
}

fn note(world: &mut World, position: BlockPos, state: BlockState, is_minor: bool) {
    let changes = &mut world.resource_mut::<BlockChanges>().into_inner().0;
    let of_chunk = changes
        .entry(ChunkPos::from_block_pos(position))
        .or_default();
    let is_minor = is_minor
        && of_chunk
            .get(&position)
            .is_none_or(|earlier| earlier.is_minor);
    of_chunk.insert(position, Change { state, is_minor });
}

/// The packets for each chunk: with every change, and without the minor ones.
pub(super) struct ChunkPackets {
    for_near: Index<Vec<u8>>,
    for_far: Index<(ChunkPos, Vec<u8>)>,
}

impl BlockChanges {
    pub(super) fn take(&mut self, threshold: Option<u32>) -> ChunkPackets {
        let mut for_near = Vec::new();
        let mut for_far = Vec::new();
        for (chunk, of_chunk) in self.0.drain() {
            let encode = |with_minor: bool| {
                let shown = of_chunk
                    .iter()
                    .filter(|(_, change)| with_minor || !change.is_minor);
                let mut bytes = Vec::new();
                let to = PacketWriter::new(&mut bytes, threshold);
                write(
                    chunk,
                    shown.map(|(&at, change)| (at, change.state)).collect(),
                    to,
                );
                bytes
            };
            let middle = DVec3::new(chunk.x.into(), 0.0, chunk.z.into()) * 16.0 + 8.0;
            for_near.push((middle, encode(true)));
            if of_chunk.values().any(|change| !change.is_minor) {
                for_far.push((middle, (chunk, encode(false))));
            }
        }
        ChunkPackets {
            for_near: for_near.into_iter().collect(),
            for_far: for_far.into_iter().collect(),
        }
    }
}

impl ChunkPackets {
    pub(super) fn show(&self, viewer: &mut Viewer) {
        let near = viewer.detail_range + CHUNK_RADIUS;
        for (packets, _) in self.for_near.near(viewer.position, near) {
            viewer.bytes.extend_from_slice(packets);
        }
        // Valence's view is two chunks wider than the view distance, and measured between chunks.
        let far = 16.0 * f64::from(viewer.view.dist() + 3);
        for ((chunk, packets), squared) in self.for_far.near(viewer.position, far) {
            if squared > near * near && viewer.view.contains(*chunk) {
                viewer.bytes.extend_from_slice(packets);
            }
        }
    }
}

fn write(chunk: ChunkPos, mut changes: Vec<(BlockPos, BlockState)>, mut to: impl WritePacket) {
    let encode = |&(BlockPos { x, y, z }, state): &(BlockPos, BlockState)| {
        let place = i64::from((x & 15) << 8 | (z & 15) << 4 | y & 15);
        VarLong(i64::from(state.to_raw()) << 12 | place)
    };
    changes.sort_unstable_by_key(|(position, _)| position.y);
    for of_section in changes.chunk_by(|(one, _), (next, _)| one.y >> 4 == next.y >> 4) {
        if let &[(position, state)] = of_section {
            let block_id = VarInt(state.to_raw().into());
            to.write_packet(&BlockUpdateS2c { position, block_id });
            continue;
        }
        let [x, y, z] = [chunk.x, of_section[0].0.y >> 4, chunk.z].map(i64::from);
        to.write_packet(&ChunkDeltaUpdateS2c {
            chunk_section_position: x << 42 | (z & 0x3f_ffff) << 20 | y & 0xf_ffff,
            blocks: of_section.iter().map(encode).collect(),
        });
    }
}
