//! Chunks, their light, and changes to their blocks.

use anyhow::Result;
use valence_nbt::{Compound, Value};
use valence_protocol::block::{PropName, PropValue};
use valence_protocol::{BlockKind, BlockState, VarInt, VarLong};

use super::block_entities;
use super::paletted::{BIOMES, BLOCKS, Container};
use crate::translate::registries::BIOME;
use crate::translate::rewriter::{BLOCK_POSITION_BYTES, Rewriter};
use crate::version::Change;
use crate::version::Clientbound::*;
use crate::wire::{Packets, Reader};

const CHUNK_POSITION_BYTES: usize = 8;
const SECTION_POSITION_BYTES: usize = 8;
/// Of a changed block's number. The rest is its state.
const PLACE_IN_SECTION_BITS: u32 = 12;
/// Those that a client is sent, with the numbers that have replaced their names.
const HEIGHTMAPS: [(&str, i32); 2] = [("WORLD_SURFACE", 1), ("MOTION_BLOCKING", 4)];

pub(super) fn chunk(packet: &mut Rewriter) -> Result<()> {
    packet.start(LevelChunkWithLight)?;
    packet.copy_bytes(CHUNK_POSITION_BYTES)?;
    heightmaps(packet)?;
    sections(packet, section)?;
    block_entities::of_chunk(packet)?;
    light(packet)
}

pub(super) fn biomes(packet: &mut Rewriter) -> Result<()> {
    packet.start(ChunksBiomes)?;
    packet.list(|packet| {
        swapped_position(packet)?;
        sections(packet, section_biomes)
    })
}

pub(super) fn unload(packet: &mut Rewriter) -> Result<()> {
    packet.start(ForgetLevelChunk)?;
    swapped_position(packet)
}

/// Valence writes x first, and here the client reads z first.
fn swapped_position(packet: &mut Rewriter) -> Result<()> {
    let (x, z) = packet.from.read::<(i32, i32)>()?;
    packet.to.write((z, x))
}

fn heightmaps(packet: &mut Rewriter) -> Result<()> {
    let by_name = packet.from.read::<Compound>()?;
    let heightmap = |(name, number)| match by_name.get(name)? {
        Value::LongArray(heights) => Some((VarInt(number), heights)),
        _ => None,
    };
    packet.to.write(
        HEIGHTMAPS
            .into_iter()
            .filter_map(heightmap)
            .collect::<Vec<_>>(),
    )
}

/// An array of bytes that holds something for each section.
fn sections(
    packet: &mut Rewriter,
    translate: fn(&Rewriter, &mut Reader, &mut Packets) -> Result<()>,
) -> Result<()> {
    let mut from = Reader(packet.from.read()?);
    let mut translated = Packets::default();
    while !from.0.is_empty() {
        translate(packet, &mut from, &mut translated)?;
    }
    packet.to.write(translated.as_bytes())
}

fn section(packet: &Rewriter, from: &mut Reader, to: &mut Packets) -> Result<()> {
    let version = packet.version;
    let block_count = from.read::<i16>()?;
    let blocks = Container::read(from, BLOCKS)?;
    to.write(block_count)?;
    if version.has(Change::FluidCounts) {
        to.write(blocks.count(holds_fluid) as i16)?;
    }
    blocks.write(
        |state| version.original_states.get(state),
        version.block_state_bits,
        to,
    )?;
    section_biomes(packet, from, to)
}

/// The server's biomes keep their ids, but with more of them an id is wider.
fn section_biomes(packet: &Rewriter, from: &mut Reader, to: &mut Packets) -> Result<()> {
    let id_bits = packet
        .mappings
        .registries
        .len(BIOME)
        .next_power_of_two()
        .ilog2();
    Container::read(from, BIOMES)?.write(Ok, id_bits, to)
}

/// A client does not swim in a section that is said to have no fluid.
fn holds_fluid(state: i32) -> bool {
    use BlockKind::{BubbleColumn, Kelp, KelpPlant, Lava, Seagrass, TallSeagrass, Water};
    let Some(state) = BlockState::from_raw(state as u16) else {
        return false;
    };
    let is_always_wet = matches!(
        state.to_kind(),
        Water | Lava | BubbleColumn | Kelp | KelpPlant | Seagrass | TallSeagrass
    );
    is_always_wet || state.get(PropName::Waterlogged) == Some(PropValue::True)
}

pub(super) fn light_update(packet: &mut Rewriter) -> Result<()> {
    packet.start(LightUpdate)?;
    let _position = packet.copy::<[VarInt; 2]>()?;
    light(packet)
}

/// Four masks of sections, and then the arrays of light.
fn light(packet: &mut Rewriter) -> Result<()> {
    if packet.has(Change::ByteLightMasks) {
        for longs in packet.from.read::<[Vec<u64>; 4]>()? {
            let mut bytes: Vec<_> = longs.into_iter().flat_map(u64::to_le_bytes).collect();
            // The game writes no byte after the last bit that is set.
            while bytes.pop_if(|byte| *byte == 0).is_some() {}
            packet.to.write(bytes)?;
        }
    }
    packet.copy_rest()
}

pub(super) fn block(packet: &mut Rewriter) -> Result<()> {
    packet.start(BlockUpdate)?;
    packet.copy_bytes(BLOCK_POSITION_BYTES)?;
    packet.block_state().map(drop)
}

pub(super) fn section_blocks(packet: &mut Rewriter) -> Result<()> {
    packet.start(SectionBlocksUpdate)?;
    packet.copy_bytes(SECTION_POSITION_BYTES)?;
    packet.list(|packet| {
        let VarLong(change) = packet.from.read()?;
        let place = change & !(!0 << PLACE_IN_SECTION_BITS);
        let state = packet
            .version
            .original_states
            .get((change >> PLACE_IN_SECTION_BITS) as i32)?;
        packet
            .to
            .write(VarLong(i64::from(state) << PLACE_IN_SECTION_BITS | place))
    })
}

/// Such as a chest's lid moving.
pub(super) fn block_event(packet: &mut Rewriter) -> Result<()> {
    packet.start(BlockEvent)?;
    packet.copy_bytes(BLOCK_POSITION_BYTES)?;
    let _action_and_parameter = packet.copy::<[u8; 2]>()?;
    packet.id(&packet.version.original_ids.block).map(drop)
}
