//! One saved chunk, of any version from 1.8 on.

use rungstone_model::minecraft::{BlockPos, BlockState, Compound, Fields};

use super::saved_light;
use super::sections::{SavedBlocks, named_biomes, numbered_biomes};
use crate::block_entities;
use crate::blocks::{BiomeIds, Replacements, bare, numeric};
use crate::chunk::{Chunk, HEIGHTS};
use crate::findings::Findings;
use crate::light::ChunkLight;
use crate::optics::Optics;

/// A chunk as a map has it.
#[derive(Clone, Debug, Default)]
pub struct SavedChunk {
    pub blocks: Chunk,
    /// `None` if it must be worked out.
    pub light: Option<ChunkLight>,
}

/// A chunk's NBT, with the differences between versions smoothed over.
pub(super) struct ChunkNbt<'a> {
    /// Before 1.18, all but the version was inside `Level`.
    level: &'a Compound,
    /// 0 before 1.9.
    pub(super) version: i32,
}

impl<'a> ChunkNbt<'a> {
    pub(super) fn new(root: &'a Compound) -> Self {
        Self {
            level: root.compound("Level").unwrap_or(root),
            version: root.int("DataVersion").unwrap_or(0),
        }
    }

    /// False for a chunk at the edge of a world, which the game has only begun to generate.
    pub(super) fn is_finished(&self) -> bool {
        // A finished chunk of 1.17 waits like this for the game to add ground below y = 0.
        let deepening = self.level.compound("below_zero_retrogen");
        let before = deepening.and_then(|deepening| deepening.string("target_status"));
        if matches!(before.map(bare), Some("heightmaps" | "spawn" | "full")) {
            return true;
        }
        let status = self.level.string("Status").map(bare);
        matches!(status, None | Some("full" | "fullchunk" | "postprocessed"))
    }

    /// Whether its blocks are numbered, as they were until 1.12.
    pub(super) fn is_numeric(&self) -> bool {
        let mut sections = self.sections().iter();
        sections.any(|section| section.contains_key("Blocks"))
    }

    /// Also gives the first thing that was wrong with it. That costs only its block or section.
    pub(super) fn read(
        &self,
        replacements: &Replacements,
        biomes: &BiomeIds,
        findings: &mut Findings,
    ) -> (SavedChunk, Option<&'static str>) {
        let mut blocks = Chunk::default();
        let mut damage = None;
        for section in self.sections() {
            let read = self.read_section(section, &mut blocks, replacements, biomes, findings);
            damage = damage.or(read.err());
        }
        if self.level.contains_key("Biomes") {
            for bottom in HEIGHTS.step_by(16) {
                if let Some(section) = blocks.section_mut(bottom) {
                    section.set_biomes(&numbered_biomes(self.level, bottom, biomes));
                }
            }
        }
        self.read_block_entities(&mut blocks);

        let light = saved_light::read(self.level, self.sections(), &blocks, self.version);
        let light = light.filter(|_| damage.is_none());
        (SavedChunk { blocks, light }, damage)
    }

    fn sections(&self) -> &'a [Compound] {
        self.list("sections", "Sections")
    }

    fn list(&self, key: &str, old_key: &str) -> &'a [Compound] {
        match self.level.compounds(key) {
            [] => self.level.compounds(old_key),
            list => list,
        }
    }

    fn read_section(
        &self,
        saved: &Compound,
        chunk: &mut Chunk,
        replacements: &Replacements,
        biomes: &BiomeIds,
        findings: &mut Findings,
    ) -> Result<(), &'static str> {
        let Some(blocks) = SavedBlocks::read(saved, replacements, self.version)? else {
            return Ok(());
        };
        let y = saved.int("Y").ok_or("a section has no height")?;
        let (ids, is_whole) = blocks.into_ids(findings);
        let Some(section) = chunk.section_mut(y.saturating_mul(16)) else {
            let not_air = ids.iter().filter(|&&id| !Optics::of(id).is_air);
            findings.out_of_reach += not_air.count() as u64;
            return Ok(());
        };

        if ids.iter().any(|&id| id != BlockState::AIR.to_raw()) {
            section.set_blocks(&ids);
        }
        if let Some(ids) = named_biomes(saved, biomes) {
            section.set_biomes(&ids);
        }
        is_whole.then_some(()).ok_or("a block cannot be read")
    }

    fn read_block_entities(&self, chunk: &mut Chunk) {
        let is_numeric = self.is_numeric();
        for entity in self.list("block_entities", "TileEntities") {
            let Some(at) = place_of(entity) else {
                continue;
            };
            if is_numeric {
                chunk.set_block(at, numeric::with_entity(chunk.block(at), entity));
            }
            let shown = block_entities::shown(chunk.block(at), entity, self.version);
            chunk.set_data(at, shown);
        }
    }
}

/// Where a block entity says that it is.
pub(super) fn place_of(entity: &Compound) -> Option<BlockPos> {
    if let &[x, y, z] = entity.ints("Pos") {
        return Some(BlockPos::new(x, y, z));
    }
    let [x, y, z] = ["x", "y", "z"].map(|axis| entity.int(axis));
    Some(BlockPos::new(x?, y?, z?))
}
