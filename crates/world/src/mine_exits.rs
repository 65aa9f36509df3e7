//! Where someone goes who would be buried when a mine is filled.

use std::cell::OnceCell;

use rungstone_core::config::Configs;
use rungstone_core::model::minecraft::{Area, floor_of};
use valence::prelude::*;

use crate::blocks::{can_stand, first_above, is_in_wall};
use crate::config::{Region, WorldConfig};
use crate::hitbox::{PLAYER_HEIGHT, corners};
use crate::terrain::{self, Fill, HEIGHTS};

/// Whether any part of a player is where the mine puts rock.
pub(crate) fn is_inside(fill: &Fill, feet: DVec3) -> bool {
    // The margins leave out someone who only touches the mine.
    let heights = [0.01, 1.0, PLAYER_HEIGHT - 0.01];
    let parts =
        heights.map(|up| corners(feet).map(|corner| corner.lerp(feet, 0.01) + DVec3::Y * up));
    let mut parts = parts.as_flattened().iter();
    parts.any(|&part| fill.covers(BlockPos::from_pos(part)))
}

/// Whether a player is stuck in solid blocks, as they are now.
pub(crate) fn is_buried(world: &World, feet: DVec3) -> bool {
    let feet = BlockPos::from_pos(feet + DVec3::Y * 0.5);
    is_in_wall(feet, |at| terrain::block(world, at).unwrap_or_default())
}

/// The ways out of one mine. Those along its sides are looked for once, and only if needed.
#[derive(Default)]
pub(crate) struct Exits {
    around: OnceCell<Vec<BlockPos>>,
}

impl Exits {
    /// The mine's `exit` unless it is walled up, or else the nearest place to stand, if any.
    pub(crate) fn nearest(&self, world: &World, mine: &Region, feet: DVec3) -> Option<DVec3> {
        let exit = mine.refill.as_ref().and_then(|refill| refill.exit);
        if let Some(exit) = exit.map(floor_of).filter(|&exit| !is_buried(world, exit)) {
            return Some(exit);
        }
        let Area { low, high } = mine.area;
        let here = BlockPos::from_pos(feet);
        let on_top = BlockPos::new(
            here.x.clamp(low.x, high.x),
            high.y.min(HEIGHTS.end - 1) + 1,
            here.z.clamp(low.z, high.z),
        );
        let above = first_above(on_top, HEIGHTS.end, |at| block_once_filled(world, at))
            .filter(|&at| is_open(world, mine.area, at));
        if above == Some(on_top) {
            return above.map(floor_of);
        }

        let around = self.around.get_or_init(|| places_around(world, mine));
        let places = around.iter().copied().chain(above).map(floor_of);
        places.min_by(|one, other| {
            one.distance_squared(feet)
                .total_cmp(&other.distance_squared(feet))
        })
    }
}

/// The places to stand on the mine, and against its four sides.
fn places_around(world: &World, mine: &Region) -> Vec<BlockPos> {
    let Area { low, high } = mine.area;
    let bottom = low.y.max(HEIGHTS.start);
    let top = high.y.min(HEIGHTS.end - 1) + 1;
    let faces = [
        Area::between([low.x, top, low.z], [high.x, top, high.z]),
        Area::between([low.x - 1, bottom, low.z], [low.x - 1, top, high.z]),
        Area::between([high.x + 1, bottom, low.z], [high.x + 1, top, high.z]),
        Area::between([low.x, bottom, low.z - 1], [high.x, top, low.z - 1]),
        Area::between([low.x, bottom, high.z + 1], [high.x, top, high.z + 1]),
    ];
    let is_free = |&at: &BlockPos| {
        terrain::block(world, at).is_some_and(|block| !block.is_opaque())
            && can_stand(at, |at| block_once_filled(world, at))
            && is_open(world, mine.area, at)
    };
    let places = faces.into_iter().flat_map(Area::blocks);
    places.filter(is_free).collect()
}

fn block_once_filled(world: &World, at: BlockPos) -> BlockState {
    match terrain::fill_at(world, at) {
        Some(_) if !terrain::is_placed(world, at) => BlockState::STONE,
        _ => terrain::block(world, at).unwrap_or_default(),
    }
}

/// Nobody is lifted out of an area into a closed region, unless it holds that area too.
pub(crate) fn is_open(world: &World, from: Area, at: BlockPos) -> bool {
    let config = world.config::<WorldConfig>();
    let mut closed = config.regions.iter().filter(|it| !it.is_open_to_walkers);
    closed.all(|it| !it.area.contains(at) || it.area.overlap(from) == Some(from))
}
