//! Works out a chunk's light. Light fades by one level with each block, so only the chunk and the
//! eight around it matter. The sky shines straight down at full strength until something dims it.

use std::collections::VecDeque;

use rungstone_model::minecraft::BlockPos;

use super::levels::{ChunkLight, LIGHT_BYTES, LIGHT_SECTIONS, LOWEST, Levels};
use crate::chunk::{CELLS, Chunk, HEIGHTS, cell_of, place_of};
use crate::optics::{BRIGHTEST, DOWN, FACES, Optics};

/// How far, in x and z, each chunk that [`compute`] takes is from the one in the middle.
pub const AROUND: [(i32, i32); 9] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (0, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// The nine chunks are this many blocks wide. Here x and z count from their lowest corner.
const WIDTH: i32 = 48;
const COLUMNS: usize = (WIDTH * WIDTH) as usize;
const MIDDLE: i32 = 16;

/// The light of the middle one of nine chunks, which are in the order of [`AROUND`].
pub fn compute(chunks: [&Chunk; 9]) -> ChunkLight {
    let mut sky = Flood::new(chunks);
    sky.let_in_the_sky();
    sky.spread();

    let mut block = Flood::new(chunks);
    block.light_the_lamps();
    block.spread();

    ChunkLight {
        sky: std::array::from_fn(|section| sky.levels_of(section)),
        block: std::array::from_fn(|section| block.levels_of(section)),
    }
}

/// One kind of light, spreading through the nine chunks.
struct Flood<'a> {
    chunks: [&'a Chunk; 9],
    /// No light needs working out from this y up.
    top: i32,
    /// For each column, the y from which the sky shines on it at full strength.
    sky_from: Vec<i32>,
    /// The lowest and the highest of those in the middle chunk.
    middle_sky_from: (i32, i32),
    /// The light that has spread to each block, by section. One that none has reached is empty.
    levels: [Vec<u8>; LIGHT_SECTIONS],
    /// The blocks that have yet to pass their light on.
    queue: VecDeque<(BlockPos, u8)>,
}

impl<'a> Flood<'a> {
    fn new(chunks: [&'a Chunk; 9]) -> Self {
        let ceiling = chunks.iter().map(|chunk| chunk.ceiling()).max();
        let top = ceiling.unwrap_or(HEIGHTS.start) + 16;
        Self {
            chunks,
            top,
            sky_from: vec![i32::MAX; COLUMNS],
            middle_sky_from: (i32::MAX, i32::MAX),
            levels: Default::default(),
            queue: VecDeque::new(),
        }
    }

    fn let_in_the_sky(&mut self) {
        for at in columns() {
            self.sky_from[column_index(at)] = lowest_in_sky(self.chunks[chunk_index(at)], at);
        }
        let middle = columns().filter(|&at| distance_to_middle(at) == 0);
        let heights = middle.map(|at| self.sky_from[column_index(at)]);
        self.middle_sky_from = heights.fold((i32::MAX, i32::MIN), |(lowest, highest), y| {
            (lowest.min(y), highest.max(y))
        });

        // The sky spreads from a column's lowest block, and wherever the next column is in shade.
        for at in columns() {
            let lowest = self.sky_from[column_index(at)];
            let beside = FACES.iter().map(|&face| step(at, face));
            let shade_ends = beside
                .filter(|&next| is_inside(next))
                .map(|next| self.sky_from[column_index(next)])
                .fold(lowest + 1, i32::max);
            for y in lowest..shade_ends {
                self.queue.push_back((BlockPos { y, ..at }, BRIGHTEST));
            }
        }
    }

    fn light_the_lamps(&mut self) {
        for (chunk, (dx, dz)) in self.chunks.into_iter().zip(AROUND) {
            for (section, bottom) in chunk.sections().iter().zip(HEIGHTS.step_by(16)) {
                let blocks = section.blocks();
                if blocks.palette().iter().all(|&id| Optics::of(id).glow == 0) {
                    continue;
                }
                let corner = [MIDDLE + 16 * dx, bottom, MIDDLE + 16 * dz];
                for (cell, id) in blocks.ids().into_iter().enumerate() {
                    let glow = Optics::of(id).glow;
                    if glow > 0 {
                        self.brighten(step(place_of(cell), corner), glow);
                    }
                }
            }
        }
    }

    fn spread(&mut self) {
        while let Some((from, level)) = self.queue.pop_front() {
            let source = self.optics(from);
            for (face, &towards) in FACES.iter().enumerate() {
                let to = step(from, towards);
                let is_in_reach = is_inside(to) && (LOWEST..self.top).contains(&to.y);
                if !is_in_reach || self.level(to) + 1 >= level {
                    continue;
                }
                let target = self.optics(to);
                if target.opacity < BRIGHTEST && !source.seals(face, target) {
                    self.brighten(to, level - 1);
                }
            }
        }
    }

    /// Light that would fade before it reached the middle chunk is left out.
    fn brighten(&mut self, at: BlockPos, level: u8) {
        if i32::from(level) <= distance_to_middle(at) {
            return;
        }
        let levels = &mut self.levels[section_index(at)];
        levels.resize(16 * COLUMNS, 0);
        levels[block_index(at)] = level;
        self.queue.push_back((at, level));
    }

    fn optics(&self, at: BlockPos) -> &'static Optics {
        self.chunks[chunk_index(at)].optics(at)
    }

    fn level(&self, at: BlockPos) -> u8 {
        if at.y >= self.sky_from[column_index(at)] {
            return BRIGHTEST;
        }
        let levels = &self.levels[section_index(at)];
        levels.get(block_index(at)).copied().unwrap_or(0)
    }

    fn levels_of(&self, section: usize) -> Levels {
        let corner = [MIDDLE, LOWEST + 16 * section as i32, MIDDLE];
        let [_, bottom, _] = corner;
        let (lowest_sky, highest_sky) = self.middle_sky_from;
        if highest_sky <= bottom {
            return Levels::Full;
        }
        if lowest_sky >= bottom + 16 && self.levels[section].is_empty() {
            return Levels::Dark;
        }

        let mut bytes = [0; LIGHT_BYTES];
        for cell in 0..CELLS {
            bytes[cell / 2] |= self.level(step(place_of(cell), corner)) << (cell % 2 * 4);
        }
        Levels::new(bytes)
    }
}

/// The lowest y in a column that the sky reaches at full strength.
fn lowest_in_sky(chunk: &Chunk, column: BlockPos) -> i32 {
    let height = chunk.heightmaps().surface[cell_of(column)];
    let mut above = Optics::of(0);
    for y in (HEIGHTS.start - 1..HEIGHTS.start + i32::from(height)).rev() {
        let block = chunk.optics(BlockPos { y, ..column });
        if block.opacity > 0 || above.seals(DOWN, block) {
            return y + 1;
        }
        above = block;
    }
    LOWEST
}

fn columns() -> impl Iterator<Item = BlockPos> {
    (0..WIDTH * WIDTH).map(|index| BlockPos::new(index % WIDTH, 0, index / WIDTH))
}

fn step(at: BlockPos, [x, y, z]: [i32; 3]) -> BlockPos {
    BlockPos::new(at.x + x, at.y + y, at.z + z)
}

fn is_inside(at: BlockPos) -> bool {
    (0..WIDTH).contains(&at.x) && (0..WIDTH).contains(&at.z)
}

fn chunk_index(at: BlockPos) -> usize {
    (at.z / 16 * 3 + at.x / 16) as usize
}

fn column_index(at: BlockPos) -> usize {
    (at.z * WIDTH + at.x) as usize
}

fn section_index(at: BlockPos) -> usize {
    (at.y - LOWEST) as usize / 16
}

/// Where a block is among those of its section, in all nine chunks.
fn block_index(at: BlockPos) -> usize {
    (at.y & 15) as usize * COLUMNS + column_index(at)
}

/// How many steps it is from the middle chunk.
fn distance_to_middle(at: BlockPos) -> i32 {
    let gap = |axis: i32| (MIDDLE - axis).max(axis - (MIDDLE + 15)).max(0);
    gap(at.x) + gap(at.z)
}
