//! Fills mines again when their time has come.

use std::collections::HashMap;
use std::time::Duration;

use rungstone_core::clock::{self, Random};
use rungstone_core::events::SecondEvent;
use rungstone_core::minecraft::{Area, BlockPos};
use rungstone_core::player;
use rungstone_core::prelude::*;
use valence::prelude::Resource;

use crate::config::{Refill, WorldConfig, top_over};
use crate::players;
use crate::protection::{self, Changer};
use crate::terrain::{self, Change};

/// What players built there stays, and whoever is inside is lifted out.
fn run(world: &mut World, refill: &Refill, area: Area, places: impl Iterator<Item = BlockPos>) {
    for position in places {
        let drawn = world
            .resource_mut::<Random>()
            .weighted(&refill.blocks, |it| it.1.into());
        if let Some((kind, _)) = drawn.filter(|_| !terrain::is_placed(world, position)) {
            terrain::set(world, position, Change::natural(kind.to_state()));
        }
    }
    for player in player::online(world).to_vec() {
        let Some(feet) = player.presence(world).map(|it| it.position) else {
            continue;
        };
        if area.contains(BlockPos::from_pos(feet)) {
            players::teleport(world, player, top_over(area, feet), None);
            notice("world.refilled").send(world, player);
        }
    }
}

/// The uptime at which each region is next looked at.
#[derive(Resource, Default)]
pub(crate) struct Refills(HashMap<String, Duration>);

pub(crate) fn refill(world: &mut World, _: &SecondEvent) {
    let (settings, now) = (world.config::<WorldConfig>(), clock::uptime(world));
    for region in &settings.regions {
        let Some(refill) = &region.refill else {
            continue;
        };
        let is_due = world
            .resource::<Refills>()
            .0
            .get(&region.id)
            .is_none_or(|due| *due <= now);
        // Part of a region that nobody is near is not loaded, and it waits until it is.
        let look = || {
            let blocks = region
                .area
                .blocks()
                .map(|at| Some((at, terrain::block(world, at)?)));
            blocks.collect::<Option<Vec<_>>>()
        };
        let Some(mut blocks) = is_due.then(look).flatten() else {
            continue;
        };
        world
            .resource_mut::<Refills>()
            .0
            .insert(region.id.clone(), now + refill.every);
        blocks.retain(|&(at, _)| protection::may_change(world, at, Changer::Refill(region)));
        if blocks.iter().any(|(_, block)| block.is_air()) {
            run(
                world,
                refill,
                region.area,
                blocks.into_iter().map(|(at, _)| at),
            );
        }
    }
}
