//! Draws the village once, and makes the starter world's chunks from it.

use std::collections::HashMap;
use std::sync::Arc;

use rungstone_core::model::minecraft::List;
use rungstone_core::text::messages::Notice;
use rungstone_map::chunk::{CELLS, Chunk, HEIGHTS};
use rungstone_map::light::{self, AROUND, ChunkLight};
use valence::prelude::*;

use super::canvas::Canvas;
use super::levels::GROUND;
use super::{estates, farms, houses, mine, pen, plaza, vault};

pub(crate) struct Village {
    /// A chunk of the plain.
    plain: Arc<Chunk>,
    plain_light: Arc<ChunkLight>,
    blocks: HashMap<ChunkPos, Vec<(BlockPos, BlockState)>>,
    signs: HashMap<BlockPos, Notice>,
}

impl Village {
    pub(crate) fn build(is_larger: bool) -> Self {
        let mut canvas = Canvas::default();
        plaza::build(&mut canvas);
        farms::build(&mut canvas);
        mine::build(&mut canvas);
        pen::build(&mut canvas);
        vault::build(&mut canvas);
        if is_larger {
            estates::build(&mut canvas);
        }
        houses::build(&mut canvas);
        let (placed, signs) = canvas.finish();
        let mut blocks: HashMap<_, Vec<_>> = HashMap::new();
        for (position, state) in placed {
            let chunk = ChunkPos::from_block_pos(position);
            blocks.entry(chunk).or_default().push((position, state));
        }
        let plain = plain();
        Self {
            plain_light: Arc::new(light::compute([&plain; 9])),
            plain: Arc::new(plain),
            blocks,
            signs,
        }
    }

    pub(crate) fn chunk(&self, world: &World, at: ChunkPos) -> Arc<Chunk> {
        let Some(blocks) = self.blocks.get(&at) else {
            return self.plain.clone();
        };
        let mut chunk = Chunk::clone(&self.plain);
        for &(position, state) in blocks {
            chunk.set_block(position, state);
            if let Some(text) = self.signs.get(&position) {
                chunk.set_data(position, sign(world, text));
            }
        }
        Arc::new(chunk)
    }

    /// The light of a chunk that is out on the plain. Nearer the village it must be worked out.
    pub(crate) fn light(&self, ChunkPos { x, z }: ChunkPos) -> Option<Arc<ChunkLight>> {
        let is_plain = |(dx, dz)| !self.blocks.contains_key(&ChunkPos::new(x + dx, z + dz));
        let is_in_the_open = AROUND.into_iter().all(is_plain);
        is_in_the_open.then(|| self.plain_light.clone())
    }
}

fn plain() -> Chunk {
    let layer = |y: i32| match GROUND - y {
        _ if y == HEIGHTS.start => BlockState::BEDROCK,
        ..0 => BlockState::AIR,
        0 => BlockState::GRASS_BLOCK,
        1..=3 => BlockState::DIRT,
        _ => BlockState::STONE,
    };
    let mut chunk = Chunk::default();
    for bottom in (HEIGHTS.start..=GROUND).step_by(16) {
        let layers = (bottom..bottom + 16).map(|y| [layer(y).to_raw(); CELLS / 16]);
        if let Some(section) = chunk.section_mut(bottom) {
            section.set_blocks(&layers.collect::<Vec<_>>().concat());
        }
    }
    chunk
}

/// The same four lines on both sides, waxed so that nobody is offered the editor.
fn sign(world: &World, text: &Notice) -> Compound {
    let mut lines = text.bare(world).lines();
    lines.resize(4, Default::default());
    let mut side = Compound::new();
    side.insert(
        "messages",
        List::String(lines.iter().map(|line| line.to_item_json()).collect()),
    );
    let mut sign = Compound::new();
    sign.insert("front_text", side.clone());
    sign.insert("back_text", side);
    sign.insert("is_waxed", true);
    sign
}
