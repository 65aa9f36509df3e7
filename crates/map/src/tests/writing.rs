//! Writes small worlds. It shares no code with the reader.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use rungstone_model::minecraft::{
    BlockPos, BlockState, ChunkPos, Compound, List, Tag, from_snbt_str,
};
use tempfile::TempDir;

use crate::blocks::{BiomeIds, Replacements};
use crate::{Findings, Map, SavedChunk};

pub(super) const ORIGIN: ChunkPos = ChunkPos::new(0, 0);
pub(super) const ZLIB: u8 = 2;

/// The SNBT reader refuses an empty key, so write `unnamed` for one.
pub(super) fn nbt(text: &str) -> Compound {
    let Ok(Tag::Compound(mut compound)) = from_snbt_str(text) else {
        panic!("{text}")
    };
    empty_the_unnamed(&mut compound);
    compound
}

fn empty_the_unnamed(compound: &mut Compound) {
    if let Some(value) = compound.remove("unnamed") {
        compound.insert("", value);
    }
    for value in compound.values_mut() {
        match value {
            Tag::Compound(inner) => empty_the_unnamed(inner),
            Tag::List(List::Compound(items)) => items.iter_mut().for_each(empty_the_unnamed),
            _ => {}
        }
    }
}

pub(super) fn bytes_of(compound: &Compound) -> Vec<u8> {
    let mut bytes = Vec::new();
    compound.to_binary(&mut bytes, "").unwrap();
    bytes
}

pub(super) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(super) fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A block of 1.20.1, written as `name[key=value]`.
pub(super) fn state(written: &str) -> BlockState {
    let found = Replacements::default().find_written(written, 3465);
    assert_eq!(found.stands_in_for, None);
    found.state
}

/// Indexes as an array of longs in SNBT, bit by bit.
pub(super) fn longs(indexes: &[usize], bits: usize, runs_across: bool) -> String {
    let mut longs = Vec::<i64>::new();
    for (at, index) in indexes.iter().enumerate() {
        let first = match runs_across {
            true => at * bits,
            false => at / (64 / bits) * 64 + at % (64 / bits) * bits,
        };
        for bit in 0..bits {
            longs.resize(longs.len().max((first + bit) / 64 + 1), 0);
            longs[(first + bit) / 64] |= (*index as i64 >> bit & 1) << ((first + bit) % 64);
        }
    }
    let longs: Vec<_> = longs.iter().map(|long| format!("{long}L")).collect();
    format!("[L;{}]", longs.join(","))
}

/// A chunk of 1.20.1 whose section at y = 0 is all of one block. `more` adds keys.
pub(super) fn solid_chunk(block: &str, more: &str) -> Compound {
    let section = format!("{{Y:0b,block_states:{{palette:[{{Name:'minecraft:{block}'}}]}}}}");
    let mut chunk = nbt(&format!("{{DataVersion:3465,sections:[{section}]}}"));
    chunk.extend(nbt(&format!("{{{more}}}")));
    chunk
}

/// A chunk of 1.12, with each of these ids and data in the section at y = 0.
pub(super) fn numeric_chunk(blocks: &[([i32; 3], u16, u8)], entities: &str) -> Compound {
    let mut ids = vec![0_i8; 4096];
    let mut data = vec![0_i8; 2048];
    let mut high = vec![0_i8; 2048];
    for &([x, y, z], id, value) in blocks {
        let at = (y * 256 + z * 16 + x) as usize;
        ids[at] = id as i8;
        data[at / 2] |= (value << (at % 2 * 4)) as i8;
        high[at / 2] |= (id >> 8 << (at % 2 * 4)) as i8;
    }
    let mut section = nbt("{Y:0b}");
    section.insert("Blocks", ids);
    section.insert("Data", data);
    section.insert("Add", high);
    let mut level = nbt(&format!("{{TileEntities:[{entities}]}}"));
    level.insert("Sections", List::Compound(vec![section]));
    level.insert("Biomes", vec![2_i8; 256]);
    let mut chunk = nbt("{DataVersion:1343}");
    chunk.insert("Level", level);
    chunk
}

/// A region file of chunks, each with its kind of compression and its packed bytes.
pub(super) fn region(chunks: &[(ChunkPos, u8, Vec<u8>)]) -> Vec<u8> {
    let mut file = vec![0; 8192];
    for (at, compression, bytes) in chunks {
        let entry = 4 * (at.z.rem_euclid(32) * 32 + at.x.rem_euclid(32)) as usize;
        let sector = (file.len() / 4096) as u32;
        file[entry..entry + 4].copy_from_slice(&(sector << 8 | 1).to_be_bytes());
        file.extend((bytes.len() as u32 + 1).to_be_bytes());
        file.push(*compression);
        file.extend(bytes);
        file.resize(file.len().next_multiple_of(4096), 0);
    }
    file
}

pub(super) struct World {
    pub(super) folder: TempDir,
    pub(super) findings: Findings,
    pub(super) replacements: Replacements,
}

impl World {
    pub(super) fn of_files(files: &[(&str, Vec<u8>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (path, bytes) in files {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self {
            folder,
            findings: Findings::default(),
            replacements: Replacements::default(),
        }
    }

    /// The chunks lie in a row along x, from the origin.
    pub(super) fn of_chunks(chunks: &[Compound]) -> Self {
        let packed = |(chunk, x)| (ChunkPos::new(x, 0), ZLIB, zlib(&bytes_of(chunk)));
        let chunks: Vec<_> = chunks.iter().zip(0..).map(packed).collect();
        Self::of_files(&[("region/r.0.0.mca", region(&chunks))])
    }

    /// The map at `path` in the folder.
    pub(super) fn open(&mut self, path: &str) -> Map {
        let biomes = BiomeIds::new(["plains", "minecraft:desert", "dark_forest"].into_iter());
        let path = self.folder.path().join(path);
        Map::open(&path, self.replacements.clone(), biomes, &mut self.findings)
    }

    pub(super) fn chunk(&mut self, at: ChunkPos) -> Option<SavedChunk> {
        self.open("").chunk(at, &mut self.findings)
    }

    pub(super) fn block(&mut self, at: [i32; 3]) -> BlockState {
        let at = BlockPos::from(at);
        let chunk = self.chunk(ChunkPos::from_block_pos(at));
        chunk.unwrap_or_default().blocks.block(at)
    }

    /// What a survey of the whole world says is damaged.
    pub(super) fn damage(&mut self) -> Vec<String> {
        let mut findings = Findings::default();
        self.open("").survey(&mut findings, &|_| {});
        findings.damage.into_values().flatten().collect()
    }
}
