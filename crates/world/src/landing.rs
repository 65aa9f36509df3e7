//! Where a teleport that a player asks for can safely end.

use rungstone_core::model::minecraft::{block_of, floor_of};
use rungstone_core::prelude::*;
use valence::prelude::{ChunkPos, DVec3};

use crate::blocks::first_above;
use crate::map_spawn::{self, SpawnFault};
use crate::mine_exits::is_buried;
use crate::protection;
use crate::terrain::{self, HEIGHTS};

/// A goal that has been built over leads onto what covers it, and one high in the air leads to the
/// ground below.
pub(crate) fn find(world: &mut World, player: Player, goal: DVec3) -> Result<DVec3, Notice> {
    let unsafe_place = || notice("world.unsafe-landing");
    let feet = block_of(goal + DVec3::Y * 0.5);
    let at = ChunkPos::from_block_pos(feet);
    terrain::load_now(world, at);
    let chunk = terrain::chunk(world, at).filter(|_| feet.y > HEIGHTS.start);
    let chunk = chunk.ok_or_else(unsafe_place)?;

    let landing = if is_buried(world, goal) {
        let free = first_above(feet, HEIGHTS.end, |at| chunk.block(at));
        floor_of(free.ok_or_else(unsafe_place)?)
    } else if let Some(SpawnFault::Void(_)) = map_spawn::judge(feet, chunk) {
        return Err(unsafe_place());
    } else {
        map_spawn::end_of_long_fall(feet, chunk).map_or(goal, floor_of)
    };
    protection::check_arrival(world, player, landing)?;
    Ok(landing)
}
