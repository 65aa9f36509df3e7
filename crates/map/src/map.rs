//! An owner's map, whichever kind of file it is in.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rungstone_model::minecraft::{BlockPos, ChunkPos};
use rungstone_model::spelling;

use crate::blocks::{BiomeIds, Replacements};
use crate::chunk::{Chunk, HEIGHTS, area_of};
use crate::files::{MapSpawn, SavedChunk, Schematic, WorldFolder};
use crate::findings::Findings;

/// Where the lowest corner of a schematic stands.
const SCHEMATIC_CORNER: BlockPos = BlockPos::new(0, 64, 0);

/// A world folder is read a chunk at a time, and a schematic is held whole.
pub struct Map(Source);

enum Source {
    Folder(WorldFolder),
    Schematic(Schematic),
    /// A schematic that cannot be read.
    Void,
}

impl Map {
    /// Says why there is no map at `path`, without reading it.
    pub fn check_path(path: &Path) -> Result<(), String> {
        if is_schematic(path) || WorldFolder::find_regions(path).is_some() {
            return Ok(());
        }
        if !path.exists() {
            return Err(match similar_map(path) {
                Some(name) => format!("is not in the server folder; did you mean `{name}`?"),
                None => "is not in the server folder".to_owned(),
            });
        }
        if !path.is_dir() {
            let advice = match path.extension().and_then(|ending| ending.to_str()) {
                Some("dat" | "mca") => "name the world's folder instead",
                Some("litematic" | "nbt") => "save it as a .schem file first",
                _ => "unpack it first",
            };
            return Err(format!(
                "is neither a world folder nor a .schem file; {advice}"
            ));
        }
        let mut inside = std::fs::read_dir(path).into_iter().flatten().flatten();
        let world = inside.find(|entry| WorldFolder::find_regions(&entry.path()).is_some());
        Err(match world {
            Some(world) => format!(
                "is not a world, but the folder `{}` inside it is",
                world.file_name().display()
            ),
            None => "has no `region` folder, so it is not a world of the Java game".to_owned(),
        })
    }

    /// Whatever cannot be read is noted in `findings`, and is void.
    pub fn open(
        path: &Path,
        replacements: Replacements,
        biomes: BiomeIds,
        findings: &mut Findings,
    ) -> Self {
        if !is_schematic(path) {
            return Self(Source::Folder(WorldFolder::open(
                path,
                replacements,
                biomes,
            )));
        }
        match Schematic::read(path, &replacements, findings) {
            Ok(schematic) => {
                findings.out_of_reach += count_above_the_world(&schematic);
                Self(Source::Schematic(schematic))
            }
            Err(cause) => {
                findings.note_damage("", cause);
                Self(Source::Void)
            }
        }
    }

    pub fn is_world_folder(&self) -> bool {
        matches!(self.0, Source::Folder(_))
    }

    /// That of `level.dat`. A schematic has none.
    pub fn spawn(&self, findings: &mut Findings) -> Option<MapSpawn> {
        match &self.0 {
            Source::Folder(folder) => folder.spawn(findings),
            _ => None,
        }
    }

    /// The middle of a schematic's floor.
    pub fn middle(&self) -> Option<BlockPos> {
        let Source::Schematic(schematic) = &self.0 else {
            return None;
        };
        let area = schematic.area_from(SCHEMATIC_CORNER);
        Some(BlockPos::new(area.high.x / 2, area.low.y, area.high.z / 2))
    }

    /// `None` where the map has nothing to show.
    pub fn chunk(&self, at: ChunkPos, findings: &mut Findings) -> Option<SavedChunk> {
        match &self.0 {
            Source::Folder(folder) => folder.chunk(at, false, findings),
            Source::Schematic(schematic) => cut_chunk(schematic, at),
            Source::Void => None,
        }
    }

    /// As [`Self::chunk`], but a half-generated one is read too.
    pub fn any_chunk(&self, at: ChunkPos, findings: &mut Findings) -> Option<SavedChunk> {
        match &self.0 {
            Source::Folder(folder) => folder.chunk(at, true, findings),
            _ => self.chunk(at, findings),
        }
    }

    /// Every chunk that it lists, in groups that share a file.
    pub fn list_chunks(&self, findings: &mut Findings) -> Vec<Vec<ChunkPos>> {
        match &self.0 {
            Source::Folder(folder) => {
                let regions = folder.regions().into_iter();
                regions.map(|at| folder.chunks_in(at, findings)).collect()
            }
            Source::Schematic(schematic) => {
                vec![schematic.area_from(SCHEMATIC_CORNER).chunks().collect()]
            }
            Source::Void => Vec::new(),
        }
    }

    /// Reads every chunk of a world folder, on all cores. `on_chunk` is told how many there are in
    /// all, each time that one has been read.
    pub fn survey(&self, findings: &mut Findings, on_chunk: &(dyn Fn(u64) + Sync)) {
        let Source::Folder(folder) = &self.0 else {
            return;
        };
        let regions = self.list_chunks(findings);
        let total = regions.iter().map(Vec::len).sum::<usize>() as u64;
        let unread = Mutex::new(regions);
        let work = || {
            let mut found = Findings::default();
            let next_region = || unread.lock().ok()?.pop();
            for at in std::iter::from_fn(next_region).flatten() {
                folder.read(at, false, &mut found);
                on_chunk(total);
            }
            found
        };

        // Each thread may hold a chunk of the largest size that is allowed.
        const MAX_THREADS: usize = 4;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..cores.min(MAX_THREADS))
                .map(|_| scope.spawn(work))
                .collect();
            for thread in threads {
                findings.merge(thread.join().unwrap_or_default());
            }
        });
    }
}

fn is_schematic(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    path.is_file() && (ending == "schem" || ending == "schematic")
}

fn count_above_the_world(schematic: &Schematic) -> u64 {
    let mut above = schematic.area_from(BlockPos::default());
    above.low.y = HEIGHTS.end - SCHEMATIC_CORNER.y;
    let lost = above.blocks().filter(|&at| !schematic.block(at).is_air());
    lost.count() as u64
}

fn cut_chunk(schematic: &Schematic, at: ChunkPos) -> Option<SavedChunk> {
    let part = schematic.area_from(SCHEMATIC_CORNER).overlap(area_of(at))?;
    let mut blocks = Chunk::default();
    for place in part.blocks() {
        let inside = BlockPos {
            y: place.y - SCHEMATIC_CORNER.y,
            ..place
        };
        blocks.set_block(place, schematic.block(inside));
        if blocks.data(place).is_some() {
            blocks.set_data(place, schematic.data(inside).cloned().unwrap_or_default());
        }
    }
    Some(SavedChunk {
        blocks,
        light: None,
    })
}

/// A map beside `path` with nearly its name, or with its name and an ending.
fn similar_map(path: &Path) -> Option<String> {
    let beside = std::fs::read_dir(path.parent()?).ok()?.flatten();
    let is_map = |it: &PathBuf| is_schematic(it) || WorldFolder::find_regions(it).is_some();
    let maps = beside.map(|entry| entry.path()).filter(is_map);
    let stem = |it: &Path| Some(it.file_stem()?.to_str()?.to_lowercase());
    let wanted = stem(path)?;
    let mut alike = maps.filter(|map| spelling::nearest(&wanted, stem(map)).is_some());
    Some(alike.next()?.file_name()?.to_str()?.to_owned())
}
