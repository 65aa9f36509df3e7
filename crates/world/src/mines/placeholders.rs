//! What is shown and counted of mines.

use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;
use rungstone_core::text::messages::time_left;

use super::refills::time_to_refill;
use crate::config::WorldConfig;
use crate::terrain;

pub(crate) const BLOCKS_DUG: &str = "mines.blocks";

pub(super) fn all() -> [Placeholder; 2] {
    [
        Placeholder::of_server(
            "rungstone_region_resets_<id>",
            "The time until a mine refills",
            |world, id| {
                let config = world.config::<WorldConfig>();
                let left = time_to_refill(world, config.region(&id.to_lowercase())?)?;
                Some(time_left(world, left))
            },
        ),
        Placeholder::of_server(
            "rungstone_region_mined_<id>",
            "How much of a mine is dug, in percent",
            |world, id| Some(percent_dug(terrain::fill(world, &id.to_lowercase())?)),
        ),
    ]
    .map(|placeholder| placeholder.with_ids(mine_ids))
}

/// With one decimal, if that is not 0.
pub(crate) fn percent_dug(fill: &terrain::Fill) -> String {
    ((fill.share_dug() * 1000.0).round() / 10.0).to_string()
}

fn mine_ids(world: &World) -> Vec<String> {
    let config = world.config::<WorldConfig>();
    let mines = config.regions.iter().filter(|it| it.refill.is_some());
    mines.map(|mine| mine.id.clone()).collect()
}

pub(crate) fn counters(_: &World) -> Vec<String> {
    vec![BLOCKS_DUG.to_owned()]
}

/// Counts a block that a player dug, if it is a mine's. It must not be one that a player placed.
pub(crate) fn count_dug_block(world: &mut World, player: Player, position: BlockPos) {
    if terrain::fill_at(world, position).is_some() {
        player.add(world, BLOCKS_DUG, 1);
    }
}
