//! A map of natural ground: hills, lakes, trees, caves with lava, and ores. It has no saved light,
//! so the server must work all of that out.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::fs;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use valence::nbt::{Compound, List, compound};
use valence::prelude::DVec3;

use crate::layout::scatter;

const SEA_LEVEL: i32 = 62;
const LAVA_LEVEL: i32 = -54;
/// A player's speed on foot.
const BLOCKS_PER_TICK: f64 = 0.215;
const SECTOR_BYTES: usize = 4096;
const ROCKS: [&str; 6] = ["granite", "diorite", "andesite", "gravel", "tuff", "clay"];
const ORES: [&str; 6] = [
    "coal_ore",
    "iron_ore",
    "copper_ore",
    "gold_ore",
    "redstone_ore",
    "lapis_ore",
];

/// Where a player is after so many ticks of walking straight out from the middle, and their yaw.
pub(crate) fn step(player: u32, players: u32, ticks: u32) -> (DVec3, f32) {
    let angle = TAU * f64::from(player) / f64::from(players);
    let distance = f64::from(ticks) * BLOCKS_PER_TICK;
    let x = 0.5 - distance * angle.sin();
    let z = 0.5 + distance * angle.cos();
    let y = surface(x.floor() as i32, z.floor() as i32) + 1;
    (DVec3::new(x, y.into(), z), angle.to_degrees() as f32)
}

/// Writes the regions of a map that is `side` chunks wide, with its middle at 0, 0.
pub(crate) fn generate(world: &Path, side: i32) -> anyhow::Result<()> {
    let folder = world.join("region");
    fs::create_dir_all(&folder)?;
    let chunks = -side / 2..side - side / 2;
    let regions = chunks.start >> 5..=(chunks.end - 1) >> 5;
    for region_x in regions.clone() {
        for region_z in regions.clone() {
            let mut file = vec![0; 2 * SECTOR_BYTES];
            for index in 0..1024 {
                let x = region_x * 32 + index % 32;
                let z = region_z * 32 + index / 32;
                if chunks.contains(&x) && chunks.contains(&z) {
                    append_chunk(&mut file, index as usize, &chunk(x, z))?;
                }
            }
            fs::write(folder.join(format!("r.{region_x}.{region_z}.mca")), file)?;
        }
    }
    Ok(())
}

fn append_chunk(file: &mut Vec<u8>, index: usize, chunk: &Compound) -> anyhow::Result<()> {
    const ZLIB: u8 = 2;
    let mut plain = Vec::new();
    chunk.to_binary(&mut plain, "")?;
    let mut encoder = ZlibEncoder::new(vec![ZLIB], Compression::fast());
    encoder.write_all(&plain)?;
    let packed = encoder.finish()?;

    let sectors = (packed.len() + 4).div_ceil(SECTOR_BYTES);
    let entry = ((file.len() / SECTOR_BYTES) << 8 | sectors) as u32;
    file[4 * index..][..4].copy_from_slice(&entry.to_be_bytes());
    file.extend((packed.len() as u32).to_be_bytes());
    file.extend(packed);
    file.resize(file.len().next_multiple_of(SECTOR_BYTES), 0);
    Ok(())
}

fn chunk(chunk_x: i32, chunk_z: i32) -> Compound {
    let column = |index: i32| Column::at(chunk_x * 16 + index % 16, chunk_z * 16 + index / 16);
    let columns: Vec<_> = (0..256).map(column).collect();
    let sections = (-4..20).map(|y| section(y, &columns)).collect();
    compound! {
        "DataVersion" => 3953,
        "Status" => "minecraft:full",
        "sections" => List::Compound(sections),
    }
}

fn section(section_y: i32, columns: &[Column]) -> Compound {
    let mut palette = Vec::new();
    let mut index_of = HashMap::new();
    let mut indexes = Vec::new();
    let is_sky = columns.iter().all(|it| it.top() < section_y * 16);
    for cell in 0..if is_sky { 1 } else { 4096 } {
        let name = columns[cell % 256].block(section_y * 16 + cell as i32 / 256);
        indexes.push(*index_of.entry(name).or_insert_with(|| {
            palette.push(compound! { "Name" => format!("minecraft:{name}") });
            palette.len() as i64 - 1
        }));
    }

    let bits = palette.len().next_power_of_two().ilog2().max(4);
    let pack = |indexes: &[i64]| indexes.iter().rfold(0, |long, index| long << bits | index);
    let longs: Vec<i64> = indexes.chunks(64 / bits as usize).map(pack).collect();
    compound! {
        "Y" => section_y as i8,
        "block_states" => compound! { "palette" => List::Compound(palette), "data" => longs },
        "biomes" => compound! { "palette" => List::String(vec!["minecraft:forest".to_owned()]) },
    }
}

/// A smooth field from -1 to 1. Each `variant` is another one.
fn waves(x: i32, z: i32, length: f64, variant: f64) -> f64 {
    let x = f64::from(x) / length + variant;
    let z = f64::from(z) / length - variant * 2.0;
    ((x + 1.3 * (0.7 * z).sin()).sin() + (z + 1.7 * (0.6 * x).cos()).sin()) / 2.0
}

fn surface(x: i32, z: i32) -> i32 {
    (70.0 + 18.0 * waves(x, z, 90.0, 1.0) + 4.0 * waves(x, z, 17.0, 2.0)) as i32
}

fn noise(x: i32, y: i32, z: i32) -> u32 {
    scatter((x << 16 ^ z & 0xffff) as u32 >> 1 ^ z as u32 & 1, y as u32)
}

struct Column {
    x: i32,
    z: i32,
    surface: i32,
    /// The middle of each cave, and half its height.
    caves: [(i32, i32); 3],
    /// The ground under the tree of this square of 8 blocks, and the distance to its trunk.
    tree: Option<(i32, i32)>,
}

impl Column {
    fn at(x: i32, z: i32) -> Self {
        let cave = |middle: f64| {
            let height = middle + 12.0 * waves(x, z, 31.0, middle);
            let half = 14.0 * waves(x, z, 13.0, middle + 5.0) - 5.0;
            (height as i32, half as i32)
        };
        let trunk = [x, z].map(|axis| axis & !7 | 4);
        let ground = surface(trunk[0], trunk[1]);
        let has_tree = ground > SEA_LEVEL && noise(trunk[0], 0, trunk[1]).is_multiple_of(2);
        let distance = (x - trunk[0]).abs().max((z - trunk[1]).abs());
        Self {
            x,
            z,
            surface: surface(x, z),
            caves: [-46.0, -5.0, 40.0].map(cave),
            tree: has_tree.then_some((ground, distance)),
        }
    }

    fn top(&self) -> i32 {
        self.surface.max(SEA_LEVEL) + 10
    }

    fn block(&self, y: i32) -> &'static str {
        if y > self.surface {
            return self.above_ground(y);
        }
        let is_cave = self
            .caves
            .iter()
            .any(|(middle, half)| (y - middle).abs() < *half);
        let vein = noise(self.x >> 1, y >> 1, self.z >> 1) as usize % 200;
        let patch = noise(self.x >> 2, y >> 2, self.z >> 2) as usize % 30;
        match self.surface - y {
            _ if y < -62 => "bedrock",
            _ if is_cave && y <= LAVA_LEVEL => "lava",
            _ if is_cave && noise(self.x, y, self.z).is_multiple_of(400) => "glow_lichen",
            _ if is_cave => "cave_air",
            0..4 if self.surface <= SEA_LEVEL => "sand",
            0 => "grass_block",
            1..4 => "dirt",
            _ if vein < ORES.len() => ORES[vein],
            _ if patch < ROCKS.len() => ROCKS[patch],
            _ if y < 0 => "deepslate",
            _ => "stone",
        }
    }

    fn above_ground(&self, y: i32) -> &'static str {
        let is_tuft = y == self.surface + 1 && noise(self.x, y, self.z).is_multiple_of(5);
        match self.tree.map(|(ground, distance)| (y - ground, distance)) {
            _ if y <= SEA_LEVEL => "water",
            Some((..=5, 0)) => "oak_log",
            Some((4..=5, ..=2) | (6..=7, ..=1)) => "oak_leaves",
            _ if is_tuft => "short_grass",
            _ => "air",
        }
    }
}
