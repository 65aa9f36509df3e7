//! Shows everyone near which chests and barrels are open. It looks at the players' windows in each
//! tick, so that no way of closing one can be missed.

use rungstone_core::model::minecraft::{Sound, SoundCategory, centre};
use rungstone_core::runtime::clock::{self, TICKS_PER_SECOND};
use rungstone_core::runtime::events::TickEvent;
use rustc_hash::FxHashSet;
use valence::prelude::*;

use super::containers;
use crate::terrain;

const VOLUME: f32 = 0.5;

/// The containers that clients are showing open. A barrel's is never stored, so a crash leaves
/// none open.
#[derive(Resource, Default)]
pub(crate) struct OpenLids(FxHashSet<BlockPos>);

pub(crate) fn follow_windows(world: &mut World, _: &TickEvent) {
    let open = containers::in_use(world);
    let before = std::mem::take(&mut world.resource_mut::<OpenLids>().0);
    for &position in open.symmetric_difference(&before) {
        show(world, position, open.contains(&position));
        play_sound(world, position, open.contains(&position));
    }
    // For whoever has come into view since.
    if clock::tick(world).is_multiple_of(TICKS_PER_SECOND) {
        for &position in open.intersection(&before) {
            show(world, position, true);
        }
    }
    world.resource_mut::<OpenLids>().0 = open;
}

fn container_at(world: &World, position: BlockPos) -> Option<BlockState> {
    terrain::block(world, position).filter(|&block| containers::is_container(block))
}

fn show(world: &mut World, position: BlockPos, is_open: bool) {
    if let Some(block) = container_at(world, position) {
        rungstone_host::show_lid(world, terrain::layer(world), position, block, is_open);
    }
}

fn play_sound(world: &mut World, position: BlockPos, is_open: bool) {
    let Some(block) = container_at(world, position) else {
        return;
    };
    let sound = match (block.to_kind(), is_open) {
        (BlockKind::Barrel, true) => Sound::BlockBarrelOpen,
        (BlockKind::Barrel, false) => Sound::BlockBarrelClose,
        (_, true) => Sound::BlockChestOpen,
        (_, false) => Sound::BlockChestClose,
    };
    rungstone_host::play_sound(world, sound, SoundCategory::Block, centre(position), VOLUME);
}
