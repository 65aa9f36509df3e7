//! A world as the game saves it: `level.dat`, and a folder of region files.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use rungstone_model::minecraft::{BlockPos, ChunkPos, Fields, Tag};

use super::anvil::{ChunkNbt, SavedChunk};
use super::{region, unpack};
use crate::blocks::{BiomeIds, Replacements, SIDES, numeric};
use crate::chunk::{CELLS, Chunk, HEIGHTS, area_of, place_of};
use crate::findings::Findings;

/// Where the regions may be. Paper keeps the nether and the end in world folders of their own.
const REGION_FOLDERS: [&str; 4] = [
    "region",
    "dimensions/minecraft/overworld/region",
    "DIM-1/region",
    "DIM1/region",
];
const MAX_LEVEL_MIB: u64 = 16;
const WORLD_EDGE: u32 = 29_000_000;

/// Where a map says that players start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapSpawn {
    pub block: BlockPos,
    pub yaw: f32,
}

pub(crate) struct WorldFolder {
    root: PathBuf,
    /// One of [`REGION_FOLDERS`].
    regions: &'static str,
    replacements: Replacements,
    biomes: BiomeIds,
}

impl WorldFolder {
    /// The first of the places for regions that has any, or else the first that is there.
    pub(crate) fn find_regions(root: &Path) -> Option<&'static str> {
        let mut folders = REGION_FOLDERS.into_iter();
        let has_regions = |folder: &&str| !corners_in(&root.join(folder)).is_empty();
        let in_use = folders.clone().find(has_regions);
        in_use.or_else(|| folders.find(|folder| root.join(folder).is_dir()))
    }

    pub(crate) fn open(root: &Path, replacements: Replacements, biomes: BiomeIds) -> Self {
        Self {
            root: root.to_owned(),
            regions: Self::find_regions(root).unwrap_or(REGION_FOLDERS[0]),
            replacements,
            biomes,
        }
    }

    /// `None` if there is no `level.dat`, or no spawn in it.
    pub(crate) fn spawn(&self, findings: &mut Findings) -> Option<MapSpawn> {
        let path = Some(self.root.join("level.dat")).filter(|path| path.exists())?;
        let level = unpack::read_gzipped(&path, MAX_LEVEL_MIB)
            .map_err(|cause| findings.note_damage("level.dat", cause))
            .ok()?;
        let data = level.compound("Data")?;
        let (place, yaw) = match data.compound("spawn") {
            Some(spawn) => (spawn.ints("pos").try_into().ok()?, spawn.get("yaw")),
            None => {
                let [x, y, z] = ["SpawnX", "SpawnY", "SpawnZ"].map(|key| data.int(key));
                ([x?, y?, z?], data.get("SpawnAngle"))
            }
        };
        let yaw = match yaw {
            Some(&Tag::Float(yaw)) if yaw.is_finite() => yaw,
            _ => 0.0,
        };
        let is_in_world = place.iter().all(|at: &i32| at.unsigned_abs() < WORLD_EDGE);
        is_in_world.then_some(MapSpawn {
            block: place.into(),
            yaw,
        })
    }

    /// The first chunk of each region file.
    pub(crate) fn regions(&self) -> Vec<ChunkPos> {
        corners_in(&self.root.join(self.regions))
    }

    pub(crate) fn chunks_in(&self, region: ChunkPos, findings: &mut Findings) -> Vec<ChunkPos> {
        region::chunks_in(&self.root.join(self.regions), region)
            .map_err(|cause| findings.note_damage(&self.file_of(region), cause))
            .unwrap_or_default()
    }

    /// `None` if the chunk is not there, cannot be read, or is half generated and not wanted so.
    pub(crate) fn chunk(
        &self,
        at: ChunkPos,
        even_unfinished: bool,
        findings: &mut Findings,
    ) -> Option<SavedChunk> {
        let (mut chunk, is_unsettled) = self.read(at, even_unfinished, findings)?;
        if is_unsettled {
            self.settle(at, &mut chunk.blocks);
        }
        Some(chunk)
    }

    /// The chunk as it is saved, and whether its blocks have yet to be given their shapes.
    pub(crate) fn read(
        &self,
        at: ChunkPos,
        even_unfinished: bool,
        findings: &mut Findings,
    ) -> Option<(SavedChunk, bool)> {
        let note = |findings: &mut Findings, cause: &str| {
            let BlockPos { x, z, .. } = area_of(at).low;
            let cause = format!("the chunk at x {x}, z {z}: {cause}");
            findings.note_damage(&self.file_of(at), cause);
        };
        let root = region::read_chunk(&self.root.join(self.regions), at)
            .map_err(|cause| note(findings, &cause))
            .ok()??;
        let saved = ChunkNbt::new(&root);
        if !saved.is_finished() && !even_unfinished {
            findings.unfinished += 1;
            return None;
        }

        *findings.versions.entry(saved.version).or_default() += 1;
        let (chunk, damage) = saved.read(&self.replacements, &self.biomes, findings);
        if let Some(cause) = damage {
            note(findings, cause);
        }
        Some((chunk, saved.is_unsettled()))
    }

    /// Gives fences, stairs and the like their shapes. One on a border needs the next chunk read.
    fn settle(&self, at: ChunkPos, chunk: &mut Chunk) {
        let saved = chunk.clone();
        let beside: [OnceCell<Chunk>; 4] = Default::default();
        let corner = area_of(at).low;
        let next_to = |place: BlockPos, side| {
            let place = place.get_in_direction(side);
            let there = ChunkPos::from_block_pos(place);
            let Some(index) = SIDES.iter().position(|&it| it == side && there != at) else {
                return saved.block(place);
            };
            let read = || self.read(there, false, &mut Findings::default());
            let blocks = || read().map(|(next, _)| next.blocks).unwrap_or_default();
            beside[index].get_or_init(blocks).block(place)
        };

        for (section, bottom) in saved.sections().iter().zip(HEIGHTS.step_by(16)) {
            let palette = section.blocks().palette();
            let unsettled = numeric::unsettled_among(palette.iter().copied());
            for cell in (0..CELLS).filter(|&cell| unsettled.contains(&section.blocks().get(cell))) {
                let BlockPos { x, y, z } = place_of(cell);
                let place = BlockPos::new(corner.x + x, bottom + y, corner.z + z);
                let block = numeric::settled(section.block(cell), |side| next_to(place, side));
                chunk.set_block(place, block);
            }
        }
    }

    fn file_of(&self, at: ChunkPos) -> String {
        format!("{}/{}", self.regions, region::file_name(at))
    }
}

fn corners_in(folder: &Path) -> Vec<ChunkPos> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| region::corner_of(entry.file_name().to_str()?))
        .collect()
}
