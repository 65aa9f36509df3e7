//! When each mine is filled.

use std::time::Duration;

use rungstone_core::model::minecraft::Area;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::runtime::random::Random;
use rungstone_core::state::bound_blocks;
use rungstone_core::text::messages::time_left;
use rustc_hash::FxHashMap;
use valence::prelude::Resource;

use super::rescue;
use crate::config::{Refill, Region, WorldConfig};
use crate::terrain::{self, Fill};

/// For each mine, the seconds that have passed since its timer was started.
#[derive(Resource, Default)]
pub(super) struct Timers(FxHashMap<String, Duration>);

/// Fills each mine that is new or has changed, and takes away the rock of those that are gone.
pub(crate) fn follow_config(world: &mut World) {
    let config = world.config::<WorldConfig>();
    let is_gone = |id: &String, _: &mut _| config.region(id).is_none_or(|it| it.refill.is_none());
    let mut timers = world.resource_mut::<Timers>();
    let gone: Vec<_> = timers.0.extract_if(is_gone).collect();
    for (id, _) in gone {
        rescue::watch_former_place(world, &id);
        terrain::remove_fill(world, &id);
    }

    for (mine, settings) in mines(&config) {
        let is_as_written = terrain::fill(world, &mine.id).is_some_and(|fill| {
            fill.area == mine.area && fill.mix == settings.mix && fill.holes == holes(world, mine)
        });
        if !is_as_written {
            rescue::watch_former_place(world, &mine.id);
            refill(world, mine);
        }
    }
}

/// Fills a mine now, and starts its timer again.
pub(crate) fn refill(world: &mut World, mine: &Region) {
    let Some(settings) = &mine.refill else {
        return;
    };
    let seed = world.resource_mut::<Random>().between(0, i64::MAX) as u64;
    let mix = settings.mix.clone();
    let fill = Fill::new(mine.id.clone(), mine.area, holes(world, mine), mix, seed);
    terrain::refill(world, fill);
    rescue::clear(world, mine);
    restart_timer(world, mine);
}

/// `None` if the region is no mine.
pub(crate) fn time_to_refill(world: &World, mine: &Region) -> Option<Duration> {
    let passed = world.resource::<Timers>().0.get(&mine.id)?;
    Some(mine.refill.as_ref()?.every.saturating_sub(*passed))
}

pub(super) fn refill_those_due(world: &mut World, _: &SecondEvent) {
    for passed in world.resource_mut::<Timers>().0.values_mut() {
        *passed += Duration::from_secs(1);
    }
    let config = world.config::<WorldConfig>();
    for (mine, settings) in mines(&config) {
        let Some((fill, left)) = terrain::fill(world, &mine.id).zip(time_to_refill(world, mine))
        else {
            continue;
        };
        let is_dug_out = settings
            .at_mined
            .is_some_and(|share| fill.share_dug() >= share);
        if fill.is_untouched() {
            if left.is_zero() {
                restart_timer(world, mine);
            }
        } else if left.is_zero() || is_dug_out {
            refill(world, mine);
        } else if settings
            .warnings
            .iter()
            .any(|it| it.as_secs() == left.as_secs())
        {
            warn(world, mine, left);
        }
    }
}

fn mines(config: &WorldConfig) -> impl Iterator<Item = (&Region, &Refill)> {
    let regions = config.regions.iter();
    regions.filter_map(|region| Some((region, region.refill.as_ref()?)))
}

/// A mine leaves alone the smaller regions in it, and blocks such as a crate.
fn holes(world: &World, mine: &Region) -> Vec<Area> {
    let config = world.config::<WorldConfig>();
    let areas = config.regions.iter().map(|region| region.area);
    let smaller = areas.filter(|area| area.volume() < mine.area.volume());
    let bound = bound_blocks::all(world).into_iter();
    let holes = smaller.chain(bound.map(|at| Area::between(at, at)));
    holes.filter_map(|hole| hole.overlap(mine.area)).collect()
}

fn restart_timer(world: &mut World, mine: &Region) {
    let mut timers = world.resource_mut::<Timers>();
    timers.0.insert(mine.id.clone(), Duration::ZERO);
}

fn warn(world: &mut World, mine: &Region, left: Duration) {
    let warning = notice("world.refills-soon").with("time", time_left(world, left));
    for (player, _) in rescue::players_in(world, mine) {
        warning.clone().send(world, player);
    }
}
