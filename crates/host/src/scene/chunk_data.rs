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

/// How many bits an entry of a paletted container takes.
#[derive(Clone, Copy)]
struct Widths {
    /// The fewest for an index into a palette.
    fewest: u32,
    /// The most for an index into a palette. Beyond this there is no palette.
    most: u32,
    /// For an id, where there is no palette.
    direct: u32,
}

const BLOCK_WIDTHS: Widths = Widths {
    fewest: 4,
    most: 8,
    direct: 15,
};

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
    [at.x & 15, at.y - HEIGHTS.start, at.z & 15].map(|axis| axis as u32)
}

impl EncodedChunk {
    pub fn new(mut blocks: UnloadedChunk, biomes: &BiomeRegistry) -> Self {
        blocks.set_height(HEIGHTS.len() as u32);
        let biome_widths = Widths {
            fewest: 1,
            most: 3,
            direct: biomes.iter().len().next_power_of_two().ilog2(),
        };
        let mut chunk = Self {
            blocks,
            sections: Vec::new(),
            biome_widths,
        };
        chunk.sections = (0..HEIGHTS.len() as u32 / 16)
            .map(|index| chunk.encode(index))
            .collect();
        chunk
    }

    /// A copy with other blocks at some places. Only their sections are encoded again.
    pub fn with(&self, blocks: impl Iterator<Item = (BlockPos, Block)>) -> Self {
        let mut chunk = self.clone();
        let mut touched = BTreeSet::new();
        for (at, block) in blocks {
            let [x, y, z] = within_chunk(at);
            chunk.blocks.set_block(x, y, z, block);
            touched.insert(y / 16);
        }
        for index in touched {
            chunk.sections[index as usize] = chunk.encode(index);
        }
        chunk
    }

    pub fn block(&self, at: BlockPos) -> BlockState {
        let [x, y, z] = within_chunk(at);
        self.blocks.block_state(x, y, z)
    }

    pub(super) fn write(&self, pos: ChunkPos, mut to: impl WritePacket) {
        let sections: Vec<_> = self
            .sections
            .iter()
            .map(|section| section.bytes.as_slice())
            .collect();
        to.write_packet(&ChunkDataS2c {
            pos,
            heightmaps: Cow::default(),
            blocks_and_biomes: &sections.concat(),
            block_entities: self
                .sections
                .iter()
                .flat_map(|section| section.block_entities.clone())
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
        let states: Vec<_> = cells(index, 16)
            .map(|[x, y, z]| self.blocks.block_state(x, y, z))
            .collect();
        let state_ids = states.iter().map(|state| state.to_raw()).collect();
        let biome_ids = cells(index, 4)
            .map(|[x, y, z]| self.blocks.biome(x, y, z).to_index() as u16)
            .collect();

        let not_air = states.iter().filter(|state| !state.is_air()).count() as u16;
        let mut bytes = not_air.to_be_bytes().to_vec();
        pack(state_ids, BLOCK_WIDTHS, &mut bytes);
        pack(biome_ids, self.biome_widths, &mut bytes);

        let block_entities = cells(index, 16)
            .zip(states)
            .filter_map(|(cell, state)| self.block_entity(cell, state))
            .collect();
        Section {
            bytes,
            block_entities,
        }
    }

    fn block_entity(
        &self,
        [x, y, z]: [u32; 3],
        state: BlockState,
    ) -> Option<ChunkDataBlockEntity<'static>> {
        let kind = state.block_entity_kind()?;
        let data = self.blocks.block_entity(x, y, z).cloned();
        Some(ChunkDataBlockEntity {
            kind: VarInt(kind as i32),
            packed_xz: (x << 4 | z) as i8,
            y: y as i16 + HEIGHTS.start as i16,
            data: Cow::Owned(data.unwrap_or_default()),
        })
    }
}

/// The x, y and z of each cell of a section that is `side` cells wide, in the protocol's order.
fn cells(section: u32, side: u32) -> impl Iterator<Item = [u32; 3]> {
    (0..side.pow(3)).map(move |cell| {
        let x = cell % side;
        let y = section * side + cell / side / side;
        let z = cell / side % side;
        [x, y, z]
    })
}

/// Writes `ids` as the protocol's paletted container. Encoding into a `Vec` cannot fail.
fn pack(mut ids: Vec<u16>, widths: Widths, to: &mut Vec<u8>) {
    let mut palette = ids.clone();
    // Dropping runs first leaves far less to sort.
    palette.dedup();
    palette.sort_unstable();
    palette.dedup();

    let needed = palette.len().next_power_of_two().ilog2();
    if needed == 0 {
        // A single value takes no bits, and an empty array.
        _ = (0_u8, VarInt(palette[0].into()), VarInt(0)).encode(to);
        return;
    }
    let bits = if needed > widths.most {
        widths.direct
    } else {
        needed.max(widths.fewest)
    };
    to.push(bits as u8);

    if bits <= widths.most {
        let entries: Vec<_> = palette.iter().map(|&id| VarInt(id.into())).collect();
        _ = entries.encode(&mut *to);
        for id in &mut ids {
            *id = palette.partition_point(|entry| entry < id) as u16;
        }
    }

    let pack_long = |ids: &[u16]| {
        ids.iter()
            .rev()
            .fold(0, |long, &id| long << bits | u64::from(id))
    };
    let longs: Vec<u64> = ids.chunks(64 / bits as usize).map(pack_long).collect();
    _ = longs.encode(to);
}

#[cfg(test)]
mod tests {
    use valence::protocol::Decode;

    use super::*;

    #[test]
    fn a_section_reads_back_with_one_kind_of_block_a_few_or_hundreds() {
        for (kinds, expected_bits) in [(1, 0), (2, 4), (16, 4), (17, 5), (256, 8), (257, 15)] {
            let ids: Vec<u16> = (0..4096).map(|cell| 20_000 - cell % kinds * 3).collect();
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
