//! A cube of 16 blocks on a side.

use std::collections::BTreeMap;

use rungstone_model::minecraft::{BlockPos, BlockState, Compound};

use super::paletted::Paletted;
use crate::optics::Optics;

/// How many blocks a section has.
pub const CELLS: usize = 4096;
/// A biome covers a cube of 4 blocks on a side.
pub const BIOME_CELLS: usize = 64;
const FEWEST_BLOCK_BITS: u32 = 4;
const FEWEST_BIOME_BITS: u32 = 1;

#[derive(Clone, Debug)]
pub struct Section {
    blocks: Paletted,
    biomes: Paletted,
    not_air: u16,
    /// By cell. A client draws a chest or a sign only if it is listed, so each has an entry.
    block_entities: BTreeMap<usize, Compound>,
}

impl Default for Section {
    fn default() -> Self {
        Self {
            blocks: Paletted::filled(BlockState::AIR.to_raw(), CELLS, FEWEST_BLOCK_BITS),
            biomes: Paletted::filled(0, BIOME_CELLS, FEWEST_BIOME_BITS),
            not_air: 0,
            block_entities: BTreeMap::new(),
        }
    }
}

/// Where a block is in its section's list.
pub fn cell_of(BlockPos { x, y, z }: BlockPos) -> usize {
    ((y & 15) << 8 | (z & 15) << 4 | x & 15) as usize
}

/// Where a cell is, from its section's lowest corner.
pub fn place_of(cell: usize) -> BlockPos {
    let cell = cell as i32;
    BlockPos::new(cell & 15, cell >> 8, cell >> 4 & 15)
}

impl Section {
    pub fn blocks(&self) -> &Paletted {
        &self.blocks
    }

    pub fn biomes(&self) -> &Paletted {
        &self.biomes
    }

    /// How many of its blocks are not air.
    pub fn not_air(&self) -> u16 {
        self.not_air
    }

    pub fn block(&self, cell: usize) -> BlockState {
        state_of(self.blocks.get(cell))
    }

    pub fn block_entities(&self) -> &BTreeMap<usize, Compound> {
        &self.block_entities
    }

    /// False only if no block here passes the test.
    pub fn may_have(&self, test: impl Fn(BlockState) -> bool) -> bool {
        self.blocks.palette().iter().any(|&id| test(state_of(id)))
    }

    /// Replaces every block, given as state ids. One that stays keeps its block entity.
    pub fn set_blocks(&mut self, ids: &[u16]) {
        let before = std::mem::replace(&mut self.blocks, Paletted::of(ids, FEWEST_BLOCK_BITS));
        self.not_air = ids.iter().filter(|&&id| !Optics::of(id).is_air).count() as u16;
        self.block_entities
            .retain(|&cell, _| before.get(cell) == ids[cell]);

        let palette = self.blocks.palette().iter().copied();
        let with_entities: Vec<u16> = palette.filter(|&id| has_entity(state_of(id))).collect();
        if with_entities.is_empty() {
            return;
        }
        for (cell, id) in ids.iter().enumerate() {
            if with_entities.contains(id) {
                self.block_entities.entry(cell).or_default();
            }
        }
    }

    pub(crate) fn set_biomes(&mut self, ids: &[u16]) {
        self.biomes = Paletted::of(ids, FEWEST_BIOME_BITS);
    }

    /// A block of another kind loses its block entity's data.
    pub(super) fn set_block(&mut self, cell: usize, state: BlockState) {
        let before = self.block(cell);
        self.blocks.set(cell, state.to_raw());
        self.not_air += u16::from(before.is_air());
        self.not_air -= u16::from(state.is_air());

        if !has_entity(state) {
            self.block_entities.remove(&cell);
        } else if before.to_kind() != state.to_kind() {
            self.block_entities.insert(cell, Compound::new());
        }
    }

    /// Does nothing to a block that has no block entity.
    pub(super) fn set_data(&mut self, cell: usize, data: Compound) {
        if let Some(entry) = self.block_entities.get_mut(&cell) {
            *entry = data;
        }
    }
}

fn state_of(id: u16) -> BlockState {
    BlockState::from_raw(id).unwrap_or_default()
}

fn has_entity(state: BlockState) -> bool {
    state.block_entity_kind().is_some()
}
