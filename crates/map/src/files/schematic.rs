//! A box of blocks that WorldEdit or a like tool saved: Sponge's `.schem` in its three versions,
//! or MCEdit's older `.schematic`.

use std::collections::HashMap;
use std::path::Path;

use rungstone_model::minecraft::{Area, BlockPos, BlockState, Compound, Fields};

use super::anvil::place_of;
use super::sections::SavedBlocks;
use super::unpack::read_gzipped;
use crate::block_entities::{self, Allowance};
use crate::blocks::{Replacements, numeric};
use crate::findings::Findings;

const MAX_BLOCKS: i64 = 64_000_000;
const MAX_UNPACKED_MIB: u64 = 128;
/// How much its signs, heads and banners may weigh.
const MAX_SHOWN_MIB: usize = 64;
/// An index that no palette has.
const UNREADABLE: u16 = u16::MAX;
/// The first version of `.schem` says no data version, and was written by 1.13.
const SPONGE_1_VERSION: i32 = 1631;
const MCEDIT_VERSION: i32 = 1343;

/// Its positions count from its lowest corner.
pub struct Schematic {
    size: BlockPos,
    /// Where the lowest corner was, from the player who copied it.
    offset: BlockPos,
    /// State ids, with x running fastest and y slowest.
    blocks: Vec<u16>,
    data: HashMap<BlockPos, Compound>,
}

impl Schematic {
    /// Blocks that cannot be read are left as air, and noted in `findings` under an empty name.
    pub fn read(
        path: &Path,
        replacements: &Replacements,
        findings: &mut Findings,
    ) -> Result<Self, String> {
        let root = read_gzipped(path, MAX_UNPACKED_MIB)?;
        let file = root.compound("Schematic").unwrap_or(&root);
        let side = |key| file.int(key).map_or(0, |length| length & 0xffff);
        let size = BlockPos::new(side("Width"), side("Height"), side("Length"));
        let volume = i64::from(size.x) * i64::from(size.y) * i64::from(size.z);
        if volume == 0 {
            return Err("it is not a schematic, or has no size".to_owned());
        }
        if volume > MAX_BLOCKS {
            return Err(format!("it is larger than {MAX_BLOCKS} blocks"));
        }

        let is_numeric = !file.bytes("Blocks").is_empty();
        let version = match is_numeric {
            true => MCEDIT_VERSION,
            false => file.int("DataVersion").unwrap_or(SPONGE_1_VERSION),
        };
        // The third version keeps all about blocks in a compound of their own.
        let holder = file.compound("Blocks").unwrap_or(file);
        let mut saved = match is_numeric {
            true => numbered_blocks(file, volume as usize, replacements),
            false => named_blocks(holder, volume as usize, replacements, version),
        };
        saved.indexes.resize(volume as usize, UNREADABLE);
        let (blocks, is_whole) = saved.into_ids(findings);
        if !is_whole {
            findings.note_damage("", "some of its blocks cannot be read".to_owned());
        }
        findings.versions.insert(version, 1);

        let mut schematic = Self {
            size,
            offset: read_offset(file),
            blocks,
            data: HashMap::new(),
        };
        if let Err(cause) = schematic.add_entities(holder, version, is_numeric) {
            findings.note_damage("", cause.to_owned());
        }
        if is_numeric {
            schematic.settle();
        }
        Ok(schematic)
    }

    /// The box that it fills with its lowest corner at `corner`.
    pub fn area_from(&self, corner: BlockPos) -> Area {
        let BlockPos { x, y, z } = self.size;
        Area {
            low: corner,
            high: BlockPos::new(corner.x + x - 1, corner.y + y - 1, corner.z + z - 1),
        }
    }

    /// Where its lowest corner goes when it is pasted by someone who stands at `feet`.
    pub fn corner_from(&self, feet: BlockPos) -> BlockPos {
        let BlockPos { x, y, z } = self.offset;
        BlockPos::new(feet.x + x, feet.y + y, feet.z + z)
    }

    /// Outside its box there is air.
    pub fn block(&self, at: BlockPos) -> BlockState {
        let id = self.index(at).map(|index| self.blocks[index]);
        id.and_then(BlockState::from_raw).unwrap_or_default()
    }

    /// What a sign, a head or a banner shows.
    pub fn data(&self, at: BlockPos) -> Option<&Compound> {
        self.data.get(&at)
    }

    fn index(&self, at: BlockPos) -> Option<usize> {
        let is_inside = self.area_from(BlockPos::default()).contains(at);
        is_inside.then(|| ((at.y * self.size.z + at.z) * self.size.x + at.x) as usize)
    }

    fn add_entities(
        &mut self,
        holder: &Compound,
        version: i32,
        is_numeric: bool,
    ) -> Result<(), &'static str> {
        let mut allowance = Allowance::of_mib(MAX_SHOWN_MIB);
        let lists = ["BlockEntities", "TileEntities"].map(|key| holder.compounds(key));
        for entity in lists.into_iter().flatten() {
            let Some((at, index)) = place_of(entity).and_then(|at| Some((at, self.index(at)?)))
            else {
                continue;
            };
            let fields = entity.compound("Data").unwrap_or(entity);
            if is_numeric {
                self.blocks[index] = numeric::with_entity(self.block(at), fields).to_raw();
            }
            let shown = block_entities::shown(self.block(at), fields, version);
            allowance.spend(&shown)?;
            if !shown.is_empty() {
                self.data.insert(at, shown);
            }
        }
        Ok(())
    }

    fn settle(&mut self) {
        let unsettled = numeric::unsettled_among(0..=BlockState::max_raw());
        for at in self.area_from(BlockPos::default()).blocks() {
            if let Some(index) = self.index(at)
                && unsettled.contains(&self.blocks[index])
            {
                let neighbour = |side| self.block(at.get_in_direction(side));
                self.blocks[index] = numeric::settled(self.block(at), neighbour).to_raw();
            }
        }
    }
}

fn numbered_blocks(file: &Compound, volume: usize, replacements: &Replacements) -> SavedBlocks {
    let high_bits = file.bytes("AddBlocks");
    let data = file.bytes("Data").iter();
    let pairs = file.bytes("Blocks").iter().zip(data).take(volume);
    let numbers = pairs.enumerate().map(|(index, (&id, &data))| {
        numeric::nibble(high_bits, index) << 12 | u16::from(id as u8) << 4 | data as u16 & 15
    });
    SavedBlocks::numbered(numbers, replacements)
}

fn named_blocks(
    holder: &Compound,
    volume: usize,
    replacements: &Replacements,
    version: i32,
) -> SavedBlocks {
    let mut palette = Vec::new();
    if let Some(saved) = holder.compound("Palette") {
        for written in saved.keys() {
            let index = saved.int(written).and_then(|it| u16::try_from(it).ok());
            if let Some(index) = index.filter(|&it| it != UNREADABLE).map(usize::from) {
                palette.resize(palette.len().max(index + 1), None);
                palette[index] = Some(replacements.find_written(written, version));
            }
        }
    }

    // Each index takes as many bytes as it needs, and the last of them has its top bit clear.
    let bytes = match holder.bytes("BlockData") {
        [] => holder.bytes("Data"),
        bytes => bytes,
    };
    let index = |bytes: &[i8]| {
        let add = |index: u16, byte: &i8| Some(index.checked_mul(128)? | (byte & 127) as u16);
        bytes.iter().try_rfold(0, add).unwrap_or(UNREADABLE)
    };
    let indexes = bytes.split_inclusive(|&byte| byte >= 0).take(volume);
    SavedBlocks {
        palette,
        indexes: indexes.map(index).collect(),
    }
}

/// Before the third version, `Offset` was a place in the old world, and WorldEdit had its own keys.
fn read_offset(file: &Compound) -> BlockPos {
    const FARTHEST: i32 = 100_000;
    let metadata = file.compound("Metadata").unwrap_or(file);
    let offset = match file.ints("Offset").try_into() {
        Ok(offset) if file.compound("Blocks").is_some() => offset,
        _ => ["WEOffsetX", "WEOffsetY", "WEOffsetZ"].map(|key| metadata.int(key).unwrap_or(0)),
    };
    offset.map(|axis| axis.clamp(-FARTHEST, FARTHEST)).into()
}
