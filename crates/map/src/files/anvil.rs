//! One saved chunk, of any version from 1.8 on.

use rungstone_model::minecraft::{BlockPos, BlockState, Compound, Fields};

use super::saved_light;
use super::sections::{SavedBlocks, named_biomes, numbered_biomes};
use crate::block_entities::{self, Allowance};
use crate::blocks::{BiomeIds, Replacements, bare, numeric};
use crate::chunk::{Chunk, HEIGHTS};
use crate::findings::Findings;
use crate::light::ChunkLight;
use crate::optics::Optics;

/// The tallest world that a data pack can make has 254.
const MAX_SECTIONS: usize = 256;
/// How much the signs, heads and banners of one chunk may weigh.
const MAX_SHOWN_MIB: usize = 4;
/// The stages at which a chunk has all its blocks. An upgrade of a world from 1.12 leaves its
/// chunks at the last few, until a player comes by.
const FINISHED: [&str; 7] = [
    "full",
    "fullchunk",
    "postprocessed",
    "finalized",
    "heightmaps",
    "mobs_spawned",
    "spawn",
];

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
        let status = before.or(self.level.string("Status")).map(bare);
        let is_from_1_12 = self.level.is_set("hasLegacyStructureData") || self.awaits_shapes();
        status.is_none_or(|status| {
            FINISHED.contains(&status) || is_from_1_12 && matches!(status, "decorated" | "features")
        })
    }

    /// Whether its fences, stairs and the like have yet to be given their shapes.
    pub(super) fn is_unsettled(&self) -> bool {
        self.is_numeric() || self.awaits_shapes()
    }

    /// The game leaves a list of such blocks in a chunk that it has upgraded from 1.12.
    fn awaits_shapes(&self) -> bool {
        let upgrade = self.level.compound("UpgradeData");
        let blocks = upgrade.and_then(|upgrade| upgrade.compound("Indices"));
        blocks.is_some_and(|blocks| !blocks.is_empty())
    }

    /// Whether its blocks are numbered, as they were until 1.12.
    fn is_numeric(&self) -> bool {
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
        let has_too_many = self.sections().len() > MAX_SECTIONS;
        let mut damage = has_too_many.then_some("it has more than 256 sections");
        for section in self.sections().iter().take(MAX_SECTIONS) {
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
        let shown = self.read_block_entities(&mut blocks);

        let light = saved_light::read(self.level, self.sections(), &blocks, self.version);
        // An owner's replacement may let light through, or give some, here or in the next chunk.
        let light = light.filter(|_| damage.is_none() && replacements.is_empty());
        let damage = damage.or(shown.err());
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

    fn read_block_entities(&self, chunk: &mut Chunk) -> Result<(), &'static str> {
        let is_numeric = self.is_numeric();
        let mut allowance = Allowance::of_mib(MAX_SHOWN_MIB);
        for entity in self.list("block_entities", "TileEntities") {
            let Some(at) = place_of(entity) else {
                continue;
            };
            if is_numeric {
                chunk.set_block(at, numeric::with_entity(chunk.block(at), entity));
            }
            let shown = block_entities::shown(chunk.block(at), entity, self.version);
            allowance.spend(&shown)?;
            chunk.set_data(at, shown);
        }
        Ok(())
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
