//! A chunk: its sections from the bottom of the world to the top.

use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

use rungstone_model::minecraft::{Area, BlockPos, BlockState, ChunkPos, Compound};

use super::section::{Section, cell_of};
use crate::optics::Optics;

/// The y coordinates at which the overworld has blocks.
pub const HEIGHTS: Range<i32> = -64..320;
pub const SECTIONS: usize = 24;

/// It does not know where it is, and reads only the last four bits of an x or a z. A copy shares
/// its sections with the original until one is changed.
#[derive(Clone, Debug)]
pub struct Chunk {
    sections: [Arc<Section>; SECTIONS],
    heightmaps: OnceLock<Heightmaps>,
}

/// For each column, with x running fastest, how far above the bottom of the world it ends.
#[derive(Clone, Debug)]
pub struct Heightmaps {
    pub surface: Vec<u16>,
    /// Where rain stops.
    pub motion_blocking: Vec<u16>,
}

impl Default for Chunk {
    fn default() -> Self {
        static EMPTY: LazyLock<Arc<Section>> = LazyLock::new(Arc::default);
        Self {
            sections: std::array::from_fn(|_| EMPTY.clone()),
            heightmaps: OnceLock::new(),
        }
    }
}

/// Every block of the chunk at this place.
pub fn area_of(at: ChunkPos) -> Area {
    Area::of_chunk(at, HEIGHTS.start, HEIGHTS.end - 1)
}

impl Chunk {
    /// From the bottom up.
    pub fn sections(&self) -> &[Arc<Section>; SECTIONS] {
        &self.sections
    }

    /// The section that holds the blocks at height `y`, if the world reaches there.
    pub fn section(&self, y: i32) -> Option<&Section> {
        Some(&self.sections[section_index(y)?])
    }

    pub fn section_mut(&mut self, y: i32) -> Option<&mut Section> {
        self.heightmaps.take();
        Some(Arc::make_mut(&mut self.sections[section_index(y)?]))
    }

    /// Above and below the world there is air.
    pub fn block(&self, at: BlockPos) -> BlockState {
        self.section(at.y)
            .map_or(BlockState::AIR, |section| section.block(cell_of(at)))
    }

    pub fn set_block(&mut self, at: BlockPos, state: BlockState) {
        if self.block(at) != state
            && let Some(section) = self.section_mut(at.y)
        {
            section.set_block(cell_of(at), state);
        }
    }

    /// What a sign, a head or a banner shows.
    pub fn data(&self, at: BlockPos) -> Option<&Compound> {
        self.section(at.y)?.block_entities().get(&cell_of(at))
    }

    pub fn set_data(&mut self, at: BlockPos, data: Compound) {
        if self.data(at).is_some_and(|before| *before != data)
            && let Some(section) = self.section_mut(at.y)
        {
            section.set_data(cell_of(at), data);
        }
    }

    /// The y from which there is only air.
    pub fn ceiling(&self) -> i32 {
        let has_blocks = |section: &Arc<Section>| section.not_air() > 0;
        let highest = self.sections.iter().rposition(has_blocks);
        HEIGHTS.start + highest.map_or(0, |index| 16 * (index as i32 + 1))
    }

    pub fn heightmaps(&self) -> &Heightmaps {
        self.heightmaps.get_or_init(|| {
            let ceiling = (self.ceiling() - HEIGHTS.start) as u16;
            let surface = self.heightmap(&[ceiling; 256], |block| !block.is_air);
            Heightmaps {
                motion_blocking: self.heightmap(&surface, |block| block.stops_rain),
                surface,
            }
        })
    }

    pub(crate) fn optics(&self, at: BlockPos) -> &'static Optics {
        let section = self.section(at.y);
        Optics::of(section.map_or(0, |section| section.blocks().get(cell_of(at))))
    }

    /// Each column is looked at from its height in `limits` down.
    fn heightmap(&self, limits: &[u16], counts: impl Fn(&Optics) -> bool) -> Vec<u16> {
        let height = |(&limit, column): (&u16, i32)| {
            let place = |up: u16| BlockPos::new(column, HEIGHTS.start + i32::from(up), column >> 4);
            let top = (0..limit).rfind(|&up| counts(self.optics(place(up))));
            top.map_or(0, |up| up + 1)
        };
        limits.iter().zip(0..).map(height).collect()
    }
}

fn section_index(y: i32) -> Option<usize> {
    HEIGHTS
        .contains(&y)
        .then(|| (y - HEIGHTS.start) as usize / 16)
}
