//! The rock of one mine. Each block is worked out from its place and a seed, so a refill needs only
//! a new seed. Nothing of it is stored, since every mine is filled afresh at the start.

use rungstone_core::model::minecraft::Area;
use rungstone_map::chunk::{Chunk, area_of, cell_of};
use rustc_hash::FxHashMap;
use valence::prelude::*;

use super::change::Change;

/// Each block with its weight.
pub(crate) type Mix = Vec<(BlockKind, f64)>;

pub(crate) struct Fill {
    /// That of its region.
    pub(crate) id: String,
    pub(crate) area: Area,
    /// The parts of the area that it leaves alone.
    pub(crate) holes: Vec<Area>,
    pub(crate) mix: Mix,
    seed: u64,
    /// Each block's state id, after the largest draw that gives it.
    draws: Vec<(u32, u16)>,
    /// What has changed in it since it was filled, other than by a player's placing a block.
    pub(super) changes: FxHashMap<ChunkPos, FxHashMap<BlockPos, Change>>,
    /// How many more of its blocks are air than were when it was filled.
    pub(super) dug: i64,
}

impl Fill {
    pub(crate) fn new(id: String, area: Area, holes: Vec<Area>, mix: Mix, seed: u64) -> Self {
        let total: f64 = mix.iter().map(|(_, weight)| weight).sum();
        let mut so_far = 0.0;
        let mut draws = Vec::new();
        for &(kind, weight) in mix.iter().filter(|(_, weight)| *weight > 0.0) {
            so_far += weight;
            let largest = (so_far / total * f64::from(u32::MAX)).ceil() as u32;
            draws.push((largest, kind.to_state().to_raw()));
        }
        Self {
            id,
            area,
            holes,
            mix,
            seed,
            draws,
            changes: FxHashMap::default(),
            dug: 0,
        }
    }

    pub(crate) fn covers(&self, at: BlockPos) -> bool {
        self.area.contains(at) && !self.holes.iter().any(|hole| hole.contains(at))
    }

    /// Whether it is still as it was filled.
    pub(crate) fn is_untouched(&self) -> bool {
        self.changes.is_empty()
    }

    /// From 0 to 1.
    pub(crate) fn share_dug(&self) -> f64 {
        let is_in_another = |hole: &Area| {
            let holds = |other: &Area| other != hole && other.overlap(*hole) == Some(*hole);
            self.holes.iter().any(holds)
        };
        let outermost = self.holes.iter().filter(|hole| !is_in_another(hole));
        let left_alone: i64 = outermost.map(|hole| hole.volume()).sum();
        let weight_of = |counts: fn(&BlockKind) -> bool| -> f64 {
            let counted = self.mix.iter().filter(|(kind, _)| counts(kind));
            counted.map(|(_, weight)| weight).sum()
        };
        let share_of_rock = weight_of(|kind| !kind.to_state().is_air()) / weight_of(|_| true);
        let rock = (self.area.volume() - left_alone) as f64 * share_of_rock;
        (self.dug as f64 / rock.max(1.0)).clamp(0.0, 1.0)
    }

    /// Puts its rock, as it was filled, into the chunk at `at`.
    pub(super) fn pour(&self, at: ChunkPos, chunk: &mut Chunk) {
        let Some(column) = self.area.overlap(area_of(at)) else {
            return;
        };
        for part in column.sections() {
            let Some(section) = chunk.section_mut(part.low.y) else {
                continue;
            };
            let is_whole = self.holes.iter().all(|hole| hole.overlap(part).is_none());
            let mut ids = section.blocks().ids();
            for at in part.blocks().filter(|&at| is_whole || self.covers(at)) {
                ids[cell_of(at)] = self.draw(at);
            }
            section.set_blocks(&ids);
        }
    }

    fn draw(&self, BlockPos { x, y, z }: BlockPos) -> u16 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(ODD);
        let place = (x as u64) << 38 ^ (z as u64 & 0x3ff_ffff) << 12 ^ y as u64 & 0xfff;
        let draw = (stir(stir(stir(place ^ self.seed))) >> 32) as u32;
        let drawn = self.draws.iter().find(|&&(largest, _)| draw <= largest);
        drawn.or(self.draws.last()).map_or(0, |&(_, id)| id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mine(holes: Vec<Area>, mix: Mix, seed: u64) -> Fill {
        let area = Area::between([-16, -20, 0], [-1, 235, 15]);
        Fill::new(String::new(), area, holes, mix, seed)
    }

    fn poured(fill: &Fill) -> Vec<BlockKind> {
        let mut chunk = Chunk::default();
        fill.pour(ChunkPos::new(-1, 0), &mut chunk);
        let blocks = fill.area.blocks();
        blocks.map(|at| chunk.block(at).to_kind()).collect()
    }

    #[test]
    fn each_block_comes_as_often_as_its_weight_says_and_elsewhere_after_a_refill() {
        let mix = vec![
            (BlockKind::Dirt, 0.0),
            (BlockKind::Stone, 89.25),
            (BlockKind::IronOre, 10.0),
            (BlockKind::DiamondOre, 0.75),
        ];
        let blocks = poured(&mine(Vec::new(), mix.clone(), 1));
        for &(kind, weight) in &mix {
            let expected = blocks.len() as f64 * weight / 100.0;
            let count = blocks.iter().filter(|&&block| block == kind).count() as f64;
            assert!(
                (count - expected).abs() <= 4.0 * expected.sqrt(),
                "{kind:?}"
            );
        }
        assert_eq!(blocks, poured(&mine(Vec::new(), mix.clone(), 1)));
        assert_ne!(blocks, poured(&mine(Vec::new(), mix, 2)));
    }

    #[test]
    fn a_hole_is_left_alone_and_does_not_count_as_rock() {
        let half = Area::between([-16, -20, 0], [-9, 235, 15]);
        let inside_it = Area::between([-16, 0, 0], [-10, 9, 9]);
        let mut fill = mine(vec![half, inside_it], vec![(BlockKind::Stone, 1.0)], 1);
        let blocks = poured(&fill);
        let stone = blocks.iter().filter(|&&it| it == BlockKind::Stone).count();
        assert_eq!(stone, 32_768);
        fill.dug = 8192;
        assert_eq!(fill.share_dug(), 0.25);
    }
}
