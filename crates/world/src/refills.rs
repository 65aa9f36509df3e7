//! Fills mines again when their time has come.

use std::collections::HashMap;
use std::time::Duration;

use rungstone_core::model::minecraft::{Area, BlockPos, BlockState};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::runtime::random::Random;
use rungstone_core::state::player;
use valence::prelude::Resource;

use crate::config::{Refill, WorldConfig, top_over};
use crate::players;
use crate::protection::{self, ChangeCause};
use crate::terrain::{self, Change};

/// The uptime at which each region is next looked at.
#[derive(Resource, Default)]
pub(crate) struct RefillTimers(HashMap<String, Duration>);

/// Refills each region whose time has come, if any of it has been dug.
pub(crate) fn refill(world: &mut World, _: &SecondEvent) {
    let config = world.config::<WorldConfig>();
    let now = clock::uptime(world);
    for region in &config.regions {
        let Some(refill) = &region.refill else {
            continue;
        };
        let due = world.resource::<RefillTimers>().0.get(&region.id);
        if due.is_some_and(|&due| due > now) {
            continue;
        }
        // Part of a region that nobody is near is not loaded, and it waits until it is.
        let Some(mut blocks) = loaded_blocks(world, region.area) else {
            continue;
        };
        let mut timers = world.resource_mut::<RefillTimers>();
        timers.0.insert(region.id.clone(), now + refill.every);

        blocks.retain(|&(at, _)| protection::may_change(world, at, ChangeCause::Refill(region)));
        if blocks.iter().any(|(_, block)| block.is_air()) {
            for (position, _) in blocks {
                refill_block(world, refill, position);
            }
            lift_players_out(world, region.area);
        }
    }
}

/// Every block of an area, or `None` if any is not loaded.
fn loaded_blocks(world: &World, area: Area) -> Option<Vec<(BlockPos, BlockState)>> {
    area.blocks()
        .map(|at| Some((at, terrain::block(world, at)?)))
        .collect()
}

/// What a player built there stays.
fn refill_block(world: &mut World, refill: &Refill, position: BlockPos) {
    let drawn = world
        .resource_mut::<Random>()
        .weighted(&refill.blocks, |&(_, weight)| weight.into());
    if let Some((kind, _)) = drawn
        && !terrain::is_placed(world, position)
    {
        terrain::set(world, position, Change::natural(kind.to_state()));
    }
}

fn lift_players_out(world: &mut World, area: Area) {
    for player in player::online(world).to_vec() {
        let Some(feet) = player.presence(world).map(|presence| presence.position) else {
            continue;
        };
        if area.contains(BlockPos::from_pos(feet)) {
            players::teleport(world, player, top_over(area, feet), None);
            notice("world.refilled").send(world, player);
        }
    }
}
