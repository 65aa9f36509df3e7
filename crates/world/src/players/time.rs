//! The time of day. It stands still until a command changes it.

use rungstone_core::state::holder::{Holder, ThisServer};
use rungstone_core::state::player::{self, Player};
use rungstone_host::TimeOfDay;
use valence::prelude::*;

const TIME: &str = "world.time";

const NOON: i64 = 6000;

pub(crate) fn time(world: &World) -> i64 {
    ThisServer.number(world, TIME).unwrap_or(NOON)
}

pub(crate) fn set_time(world: &mut World, time: i64) {
    ThisServer.set(world, TIME, time.rem_euclid(24_000));
    for player in player::online(world).to_vec() {
        send_time(world, player);
    }
}

pub(super) fn send_time(world: &mut World, player: Player) {
    world.insert_resource(TimeOfDay(time(world)));
    rungstone_host::send_time(world, player);
}
