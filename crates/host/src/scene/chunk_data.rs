//! The packets of a chunk and of its light. Chunks are held in nearly this form, so writing one
//! is little more than copying it.

use std::io::Write;

use rungstone_map::chunk::{Chunk, HEIGHTS, Paletted, bits_for, pack, place_of};
use rungstone_map::light::{ChunkLight, LIGHT_BYTES, LIGHT_SECTIONS, Levels};
use valence::prelude::*;
use valence::protocol::{Encode, Packet, PacketSide, PacketState, VarInt, packet_id};

/// With a palette that needs wider indexes than these, the ids themselves are sent.
const MOST_BLOCK_BITS: u32 = 8;
const MOST_BIOME_BITS: u32 = 3;
const BLOCK_ID_BITS: u32 = 15;
const HEIGHT_BITS: u32 = 9;
/// A client leaves if a packet is over 2 MiB. Signs and heads past this much are sent blank.
const MAX_DATA_BYTES: usize = 512 << 10;

/// A chunk at its place in the world.
#[derive(Clone, Copy, Debug)]
pub struct ShownChunk<'a> {
    pub position: ChunkPos,
    pub blocks: &'a Chunk,
    /// A client takes a chunk without light to be under the open sky.
    pub light: Option<&'a ChunkLight>,
    /// How many biomes the server has.
    pub biome_count: usize,
}

/// New light for some sections of a chunk that the client has.
#[derive(Debug)]
pub(super) struct LightUpdate<'a> {
    pub(super) position: ChunkPos,
    pub(super) light: &'a ChunkLight,
    /// A bit for each.
    pub(super) sections: u32,
}

impl Packet for ShownChunk<'_> {
    const ID: i32 = packet_id::CHUNK_DATA_S2C;
    const NAME: &'static str = "ChunkDataS2c";
    const SIDE: PacketSide = PacketSide::Clientbound;
    const STATE: PacketState = PacketState::Play;
}

impl Packet for LightUpdate<'_> {
    const ID: i32 = packet_id::LIGHT_UPDATE_S2C;
    const NAME: &'static str = "LightUpdateS2c";
    const SIDE: PacketSide = PacketSide::Clientbound;
    const STATE: PacketState = PacketState::Play;
}

impl ShownChunk<'_> {
    fn write_heightmaps(&self, to: impl Write) -> anyhow::Result<()> {
        let packed = |heights: &[u16]| {
            let longs = pack(heights, HEIGHT_BITS).into_iter();
            longs.map(|long| long as i64).collect::<Vec<_>>()
        };
        let heightmaps = self.blocks.heightmaps();
        let mut by_name = Compound::new();
        by_name.insert("MOTION_BLOCKING", packed(&heightmaps.motion_blocking));
        by_name.insert("WORLD_SURFACE", packed(&heightmaps.surface));
        by_name.encode(to)
    }

    fn write_sections(&self, mut to: impl Write) -> anyhow::Result<()> {
        let biome_id_bits = bits_for(self.biome_count);
        let mut bytes = Vec::new();
        for section in self.blocks.sections() {
            bytes.extend(section.not_air().to_be_bytes());
            write_paletted(section.blocks(), MOST_BLOCK_BITS, BLOCK_ID_BITS, &mut bytes)?;
            write_paletted(section.biomes(), MOST_BIOME_BITS, biome_id_bits, &mut bytes)?;
        }
        VarInt(bytes.len() as i32).encode(&mut to)?;
        Ok(to.write_all(&bytes)?)
    }

    fn write_block_entities(&self, mut to: impl Write) -> anyhow::Result<()> {
        let sections = self.blocks.sections();
        let count: usize = sections.iter().map(|it| it.block_entities().len()).sum();
        VarInt(count as i32).encode(&mut to)?;

        let blank = Compound::new();
        let mut data_bytes = 0;
        for (section, bottom) in sections.iter().zip(HEIGHTS.step_by(16)) {
            for (&cell, data) in section.block_entities() {
                let BlockPos { x, y, z } = place_of(cell);
                let kind = section.block(cell).block_entity_kind();
                let kind = VarInt(kind.map_or(0, |kind| kind.id() as i32));
                data_bytes += data.written_size("");
                let data = if data_bytes <= MAX_DATA_BYTES {
                    data
                } else {
                    &blank
                };
                ((x << 4 | z) as u8, (bottom + y) as i16, kind, data).encode(&mut to)?;
            }
        }
        Ok(())
    }
}

impl Encode for ShownChunk<'_> {
    fn encode(&self, mut to: impl Write) -> anyhow::Result<()> {
        self.position.encode(&mut to)?;
        self.write_heightmaps(&mut to)?;
        self.write_sections(&mut to)?;
        self.write_block_entities(&mut to)?;
        let Some(light) = self.light else {
            // Four masks and two lists, all empty.
            return [VarInt(0); 6].encode(to);
        };

        // A client takes what lies above the last section of sky light to be open sky.
        let last_shaded = light.sky.iter().rposition(|it| *it != Levels::Full);
        let sky_sections = last_shaded.map_or(0, |last| (1 << (last + 2)) - 1);
        write_light(light, sky_sections, u32::MAX, to)
    }
}

impl Encode for LightUpdate<'_> {
    fn encode(&self, mut to: impl Write) -> anyhow::Result<()> {
        (VarInt(self.position.x), VarInt(self.position.z)).encode(&mut to)?;
        // The section over a newly shaded one may never have been sent.
        let sky_sections = self.sections | self.sections << 1;
        write_light(self.light, sky_sections, self.sections, to)
    }
}

fn write_paletted(
    ids: &Paletted,
    most_bits: u32,
    id_bits: u32,
    to: &mut Vec<u8>,
) -> anyhow::Result<()> {
    if ids.bits() > most_bits {
        to.push(id_bits as u8);
        return write_longs(&pack(&ids.ids(), id_bits), to);
    }
    to.push(ids.bits() as u8);
    if ids.bits() > 0 {
        VarInt(ids.palette().len() as i32).encode(&mut *to)?;
    }
    for &id in ids.palette() {
        VarInt(id.into()).encode(&mut *to)?;
    }
    write_longs(ids.longs(), to)
}

fn write_longs(longs: &[u64], to: &mut Vec<u8>) -> anyhow::Result<()> {
    VarInt(longs.len() as i32).encode(&mut *to)?;
    let bytes: Vec<_> = longs.iter().map(|long| long.to_be_bytes()).collect();
    to.extend_from_slice(bytes.as_flattened());
    Ok(())
}

/// The two masks say which sections of each kind of light to write. A dark one takes only a bit.
fn write_light(
    light: &ChunkLight,
    sky_sections: u32,
    block_sections: u32,
    mut to: impl Write,
) -> anyhow::Result<()> {
    let kinds = [(&light.sky, sky_sections), (&light.block, block_sections)];
    let mask = |(levels, sections): (&[Levels; LIGHT_SECTIONS], u32), is_dark: bool| {
        let chosen = (0..LIGHT_SECTIONS).filter(|&at| (levels[at] == Levels::Dark) == is_dark);
        chosen.fold(0, |mask, at| mask | 1 << at) & u64::from(sections)
    };
    for is_dark in [false, true] {
        for kind in kinds {
            (VarInt(1), mask(kind, is_dark)).encode(&mut to)?;
        }
    }
    for kind in kinds {
        let (levels, _) = kind;
        let lit = mask(kind, false);
        VarInt(lit.count_ones() as i32).encode(&mut to)?;
        for at in (0..LIGHT_SECTIONS).filter(|at| lit & 1 << at != 0) {
            VarInt(LIGHT_BYTES as i32).encode(&mut to)?;
            to.write_all(levels[at].bytes())?;
        }
    }
    Ok(())
}
