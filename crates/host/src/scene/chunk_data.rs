//! Encodes a chunk's blocks as the protocol has them.

use std::borrow::Cow;
use std::collections::BTreeSet;

use valence::prelude::*;
use valence::protocol::packets::play::ChunkDataS2c;
use valence::protocol::packets::play::chunk_data_s2c::ChunkDataBlockEntity;
use valence::protocol::{Encode, VarInt, WritePacket};
use valence::registry::RegistryIdx;

/// The y coordinates at which the overworld has blocks.
pub const HEIGHTS: std::ops::Range<i32> = -64..320;

/// The fewest and the most bits of an index into a palette, and the bits of an id without one.
type Widths = [u32; 3];
const BLOCK_WIDTHS: Widths = [4, 8, 15];

/// A chunk that never changes, with its sections encoded. It has no position, so one can serve
/// for every chunk of a flat plain.
#[derive(Clone)]
pub struct EncodedChunk {
    blocks: UnloadedChunk,
    sections: Vec<Section>,
    biome_widths: Widths,
}

#[derive(Clone, Default)]
struct Section {
    bytes: Vec<u8>,
    block_entities: Vec<ChunkDataBlockEntity<'static>>,
}

fn within_chunk(at: BlockPos) -> [u32; 3] {
    [at.x & 15, at.y - HEIGHTS.start, at.z & 15].map(|it| it as u32)
}

impl EncodedChunk {
    pub fn new(mut blocks: UnloadedChunk, biomes: &BiomeRegistry) -> Self {
        blocks.set_height(HEIGHTS.len() as u32);
        let biome_widths = [1, 3, biomes.iter().len().next_power_of_two().ilog2()];
        let mut chunk = Self {
            blocks,
            sections: Vec::new(),
            biome_widths,
        };
        chunk.sections = (0..HEIGHTS.len() as u32 / 16)
            .map(|it| chunk.encode(it))
            .collect();
        chunk
    }

    /// A copy with other blocks at some places. Only their sections are encoded again.
    pub fn with(&self, blocks: impl Iterator<Item = (BlockPos, Block)>) -> Self {
        let (mut chunk, mut touched) = (self.clone(), BTreeSet::new());
        for (at, block) in blocks {
            let [x, y, z] = within_chunk(at);
            chunk.blocks.set_block(x, y, z, block);
            touched.insert(y / 16);
        }
        touched
            .into_iter()
            .for_each(|it| chunk.sections[it as usize] = chunk.encode(it));
        chunk
    }

    pub fn block(&self, at: BlockPos) -> BlockState {
        let [x, y, z] = within_chunk(at);
        self.blocks.block_state(x, y, z)
    }

    pub(super) fn write(&self, pos: ChunkPos, mut to: impl WritePacket) {
        let sections: Vec<_> = self.sections.iter().map(|it| it.bytes.as_slice()).collect();
        to.write_packet(&ChunkDataS2c {
            pos,
            heightmaps: Cow::default(),
            blocks_and_biomes: &sections.concat(),
            block_entities: self
                .sections
                .iter()
                .flat_map(|it| it.block_entities.clone())
                .collect(),
            sky_light_mask: Cow::default(),
            block_light_mask: Cow::default(),
            empty_sky_light_mask: Cow::default(),
            empty_block_light_mask: Cow::default(),
            sky_light_arrays: Cow::default(),
            block_light_arrays: Cow::default(),
        });
    }

    fn encode(&self, index: u32) -> Section {
        let cells = |side: u32| {
            (0..side.pow(3))
                .map(move |it| [it % side, index * side + it / side / side, it / side % side])
        };
        let states: Vec<_> = cells(16)
            .map(|[x, y, z]| self.blocks.block_state(x, y, z))
            .collect();
        let biomes = cells(4).map(|[x, y, z]| self.blocks.biome(x, y, z).to_index() as u16);
        let solid = states.iter().filter(|state| !state.is_air()).count() as u16;
        let mut bytes = solid.to_be_bytes().to_vec();
        pack(
            states.iter().map(|state| state.to_raw()).collect(),
            BLOCK_WIDTHS,
            &mut bytes,
        );
        pack(biomes.collect(), self.biome_widths, &mut bytes);
        let block_entity = |([x, y, z], state): ([u32; 3], &BlockState)| {
            Some(ChunkDataBlockEntity {
                kind: VarInt(state.block_entity_kind()? as i32),
                packed_xz: (x << 4 | z) as i8,
                y: y as i16 + HEIGHTS.start as i16,
                data: Cow::Owned(
                    self.blocks
                        .block_entity(x, y, z)
                        .cloned()
                        .unwrap_or_default(),
                ),
            })
        };
        Section {
            bytes,
            block_entities: cells(16).zip(&states).filter_map(block_entity).collect(),
        }
    }
}

/// The protocol's paletted container.
fn pack(mut ids: Vec<u16>, [fewest, most, whole]: Widths, to: &mut Vec<u8>) {
    let mut palette = ids.clone();
    palette.dedup();
    palette.sort_unstable();
    palette.dedup();
    let bits = match palette.len().next_power_of_two().ilog2() {
        0 => return drop((0_u8, VarInt(palette[0].into()), VarInt(0)).encode(to)),
        bits if bits > most => whole,
        bits => bits.max(fewest),
    };
    to.push(bits as u8);
    if bits <= most {
        _ = palette
            .iter()
            .map(|&id| VarInt(id.into()))
            .collect::<Vec<_>>()
            .encode(&mut *to);
        ids.iter_mut()
            .for_each(|id| *id = palette.partition_point(|it| it < id) as u16);
    }
    let long = |ids: &[u16]| {
        ids.iter()
            .rev()
            .fold(0, |long, &id| long << bits | u64::from(id))
    };
    _ = ids
        .chunks(64 / bits as usize)
        .map(long)
        .collect::<Vec<u64>>()
        .encode(to);
}

#[cfg(test)]
mod tests {
    use valence::protocol::Decode;

    use super::*;

    #[test]
    fn a_section_reads_back_with_one_kind_of_block_a_few_or_hundreds() {
        for (kinds, expected_bits) in [(1, 0), (2, 4), (16, 4), (17, 5), (256, 8), (257, 15)] {
            let ids: Vec<u16> = (0..4096).map(|it| 20_000 - it % kinds * 3).collect();
            let mut bytes = Vec::new();
            pack(ids.clone(), BLOCK_WIDTHS, &mut bytes);
            let rest = &mut bytes.as_slice();
            let bits = u8::decode(rest).unwrap() as usize;
            let palette: Vec<VarInt> = match bits {
                0 => vec![VarInt::decode(rest).unwrap()],
                1..=8 => Vec::decode(rest).unwrap(),
                _ => (0..1 << 15).map(VarInt).collect(),
            };
            let longs = Vec::<u64>::decode(rest).unwrap();
            let index = |at: usize| match 64_usize.checked_div(bits) {
                Some(each) => longs[at / each] >> (at % each * bits) & ((1 << bits) - 1),
                None => 0,
            };
            let read: Vec<_> = (0..4096)
                .map(|at| palette[index(at) as usize].0 as u16)
                .collect();
            assert_eq!((bits, rest.len(), read), (expected_bits, 0, ids));
        }
    }
}
