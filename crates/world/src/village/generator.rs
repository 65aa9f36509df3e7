//! Draws the village once, and makes the starter world's chunks from it.

use std::collections::HashMap;
use std::sync::Arc;

use rungstone_core::model::minecraft::List;
use rungstone_core::text::messages::Notice;
use rungstone_host::{EncodedChunk, HEIGHTS};
use valence::prelude::*;

use super::canvas::Canvas;
use super::levels::GROUND;
use super::{farms, houses, mine, pen, plaza, vault};

pub(crate) struct Village {
    /// A chunk of the plain.
    plain: Arc<EncodedChunk>,
    blocks: HashMap<ChunkPos, Vec<(BlockPos, BlockState)>>,
    signs: HashMap<BlockPos, Notice>,
}

impl Village {
    pub(crate) fn build(biomes: &BiomeRegistry) -> Self {
        let mut canvas = Canvas::default();
        plaza::build(&mut canvas);
        farms::build(&mut canvas);
        mine::build(&mut canvas);
        pen::build(&mut canvas);
        vault::build(&mut canvas);
        houses::build(&mut canvas);
        let (placed, signs) = canvas.finish();
        let mut blocks: HashMap<_, Vec<_>> = HashMap::new();
        for (position, state) in placed {
            let chunk = ChunkPos::from_block_pos(position);
            blocks.entry(chunk).or_default().push((position, state));
        }
        Self {
            plain: Arc::new(EncodedChunk::new(plain(), biomes)),
            blocks,
            signs,
        }
    }

    pub(crate) fn chunk(&self, world: &World, at: ChunkPos) -> Arc<EncodedChunk> {
        let Some(blocks) = self.blocks.get(&at) else {
            return self.plain.clone();
        };
        let block = |&(at, state): &(BlockPos, BlockState)| {
            let text = self.signs.get(&at).map(|text| sign(world, text));
            (at, Block::new(state, text))
        };
        Arc::new(self.plain.with(blocks.iter().map(block)))
    }
}

fn plain() -> UnloadedChunk {
    let mut chunk = UnloadedChunk::with_height(HEIGHTS.len() as u32);
    let depth = (GROUND - HEIGHTS.start) as u32;
    for section in 0..depth / 16 {
        chunk.fill_block_state_section(section, BlockState::STONE);
    }
    let soil = (depth - 3..depth).map(|y| (y, BlockState::DIRT));
    for (y, state) in soil.chain([(0, BlockState::BEDROCK), (depth, BlockState::GRASS_BLOCK)]) {
        for column in 0..256 {
            chunk.set_block_state(column % 16, y, column / 16, state);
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
