//! The time of day. It moves by `day-length`, and when a command changes it.

use rungstone_core::config::Configs;
use rungstone_core::runtime::clock::{self, TICKS_PER_SECOND};
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::holder::{Holder, ThisServer};
use rungstone_core::state::player::{self, Player};
use rungstone_host::TimeOfDay;
use valence::prelude::*;

use crate::config::WorldConfig;

const TIME: &str = "world.time";

const NOON: i64 = 6000;
const DAY: i64 = 24_000;
/// A client's own clock runs only at the game's speed, so it is stopped, and moved this often.
const TICKS_PER_STEP: u64 = 4;

/// The part of a unit of time that has passed and has not been added yet.
#[derive(Resource, Default)]
pub(super) struct Remainder(f64);

pub(crate) fn time(world: &World) -> i64 {
    ThisServer.number(world, TIME).unwrap_or(NOON)
}

pub(crate) fn set_time(world: &mut World, time: i64) {
    ThisServer.set(world, TIME, time.rem_euclid(DAY));
    for player in player::online(world).to_vec() {
        send_time(world, player);
    }
}

pub(super) fn move_the_sun(world: &mut World, _: &TickEvent) {
    let day_length = world.config::<WorldConfig>().day_length;
    if day_length.is_zero() || !clock::tick(world).is_multiple_of(TICKS_PER_STEP) {
        return;
    }
    let seconds = TICKS_PER_STEP as f64 / TICKS_PER_SECOND as f64;
    let mut remainder = world.resource_mut::<Remainder>();
    let passed = remainder.0 + DAY as f64 * seconds / day_length.as_secs_f64();
    remainder.0 = passed.fract();
    set_time(world, time(world) + passed as i64);
}

pub(super) fn send_time(world: &mut World, player: Player) {
    world.insert_resource(TimeOfDay(time(world)));
    rungstone_host::send_time(world, player);
}
