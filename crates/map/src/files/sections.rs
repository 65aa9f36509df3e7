//! The blocks and biomes of one saved section, in each layout that the game has had.

use std::collections::HashMap;

use rungstone_model::minecraft::{BlockState, Compound, Fields, Tag};

use crate::blocks::{BiomeIds, FoundBlock, Replacements, numeric};
use crate::chunk::{BIOME_CELLS, CELLS, bits_for, unpack};
use crate::findings::Findings;

const FEWEST_BITS: u32 = 4;

/// Blocks as a palette and an index into it for each.
pub(super) struct SavedBlocks {
    /// `None` for an entry that cannot be read.
    pub(super) palette: Vec<Option<FoundBlock>>,
    pub(super) indexes: Vec<u16>,
}

impl SavedBlocks {
    /// `None` for a section that holds only light.
    pub(super) fn read(
        section: &Compound,
        replacements: &Replacements,
        version: i32,
    ) -> Result<Option<Self>, &'static str> {
        if section.contains_key("Blocks") {
            let blocks = section.bytes("Blocks");
            if blocks.len() != CELLS {
                return Err("a section has the wrong number of blocks");
            }
            let number = |(cell, &id): (usize, &i8)| {
                let high = numeric::nibble(section.bytes("Add"), cell);
                high << 12 | u16::from(id as u8) << 4 | numeric::nibble(section.bytes("Data"), cell)
            };
            let numbers = blocks.iter().enumerate().map(number);
            return Ok(Some(Self::numbered(numbers, replacements)));
        }

        let (holder, palette_key, data_key) = match section.compound("block_states") {
            Some(states) => (states, "palette", "data"),
            None if section.contains_key("Palette") => (section, "Palette", "BlockStates"),
            None => return Ok(None),
        };
        let entries = holder.compounds(palette_key).iter().take(CELLS + 1);
        let entries = entries.map(|entry| palette_entry(entry, replacements, version));
        let written = holder.strings(palette_key).iter().take(CELLS + 1);
        let written = written.map(|name| Some(replacements.find_written(name, version)));
        let palette: Vec<_> = entries.chain(written).collect();
        let indexes = block_indexes(holder.longs(data_key), palette.len())
            .ok_or("a section's blocks do not fit its palette")?;
        Ok(Some(Self { palette, indexes }))
    }

    /// From each block's id × 16 + data, as 1.12 saved it.
    pub(super) fn numbered(
        numbers: impl Iterator<Item = u16>,
        replacements: &Replacements,
    ) -> Self {
        let mut palette = Vec::new();
        let mut index_of = HashMap::new();
        let mut indexes = Vec::new();
        for number in numbers {
            indexes.push(*index_of.entry(number).or_insert_with(|| {
                palette.push(Some(numeric::find(replacements, number)));
                (palette.len() - 1) as u16
            }));
        }
        Self { palette, indexes }
    }

    /// Each block's state id, and whether all could be read. One that cannot is air.
    pub(super) fn into_ids(self, findings: &mut Findings) -> (Vec<u16>, bool) {
        let id_of = |found: &Option<FoundBlock>| Some(found.as_ref()?.state.to_raw());
        let known: Vec<Option<u16>> = self.palette.iter().map(id_of).collect();
        let mut counts = vec![0; known.len()];
        let mut is_whole = true;
        let mut ids = self.indexes;
        for id in &mut ids {
            let index = usize::from(*id);
            if let Some(&Some(state)) = known.get(index) {
                counts[index] += 1;
                *id = state;
            } else {
                is_whole = false;
                *id = BlockState::AIR.to_raw();
            }
        }
        for (found, count) in self.palette.iter().zip(counts) {
            if let Some(found) = found {
                findings.count_blocks(found, count);
            }
        }
        (ids, is_whole)
    }
}

/// 26.3 renamed both of an entry's keys.
fn palette_entry(
    entry: &Compound,
    replacements: &Replacements,
    version: i32,
) -> Option<FoundBlock> {
    let name = ["Name", "id", ""]
        .iter()
        .find_map(|key| entry.string(key))?;
    let saved = entry
        .compound("Properties")
        .or(entry.compound("properties"));
    let mut properties = Vec::new();
    for (key, value) in saved.into_iter().flatten() {
        if let Tag::String(value) = value {
            properties.push((key.as_str(), value.as_str()));
        }
    }
    Some(replacements.find(name, &properties, version))
}

/// The number of longs tells whether indexes run across them, as they did before 1.16.
fn block_indexes(longs: &[i64], palette_length: usize) -> Option<Vec<u16>> {
    if palette_length <= 1 {
        return (palette_length == 1).then(|| vec![0; CELLS]);
    }
    let bits = bits_for(palette_length).max(FEWEST_BITS);
    if longs.len() == CELLS.div_ceil(64 / bits as usize) {
        return Some(unpack(longs.iter().map(|&long| long as u64), bits, CELLS));
    }
    if longs.len() != CELLS * bits as usize / 64 {
        return None;
    }
    let long = |at: usize| u128::from(longs.get(at).map_or(0, |&long| long as u64));
    let index = |cell: usize| {
        let first_bit = cell * bits as usize;
        let pair = long(first_bit / 64 + 1) << 64 | long(first_bit / 64);
        (pair >> (first_bit % 64)) as u16 & ((1 << bits) - 1)
    };
    Some((0..CELLS).map(index).collect())
}

/// A section's own biomes, as 1.18 and later save them.
pub(super) fn named_biomes(section: &Compound, ids: &BiomeIds) -> Option<Vec<u16>> {
    let biomes = section.compound("biomes")?;
    let names = biomes.strings("palette").iter().take(BIOME_CELLS);
    let palette: Vec<u16> = names.map(|name| ids.of_name(name)).collect();
    let longs = biomes.longs("data").iter().map(|&long| long as u64);
    let mut indexes = unpack(longs, bits_for(palette.len()).max(1), BIOME_CELLS);
    indexes.resize(BIOME_CELLS, 0);
    let id = |index: u16| palette.get(usize::from(index)).copied().unwrap_or(0);
    Some(indexes.into_iter().map(id).collect())
}

/// The biomes of the section that starts at `bottom`, from the chunk's list of numbers. That has one
/// for each column, or from 1.15 one for each cube of 4 blocks.
pub(super) fn numbered_biomes(level: &Compound, bottom: i32, ids: &BiomeIds) -> Vec<u16> {
    let bytes = level.bytes("Biomes");
    let ints = level.ints("Biomes");
    let id = |cell: usize| {
        let index = if ints.len() > 256 {
            (bottom.clamp(0, 240) as usize * 4) + cell
        } else {
            cell / 4 % 4 * 64 + cell % 4 * 4
        };
        let byte = bytes.get(index).map(|&byte| i32::from(byte as u8));
        let number = ints.get(index).copied().or(byte);
        number.map_or(0, |number| ids.of_old_number(number))
    };
    (0..BIOME_CELLS).map(id).collect()
}
