//! Remembers when the server last ran, so that it can doubt the date at its next start.

use bevy_ecs::world::World;

use crate::model::time::Timestamp;
use crate::runtime::clock::{self, Clock};
use crate::runtime::events::{SecondEvent, StartEvent};
use crate::state::holder::{Holder, ThisServer};

const LAST_RAN: &str = "core.last-ran";
const PRECISION_MILLIS: i64 = 600_000;

pub(super) fn recall(world: &mut World, _: &StartEvent) {
    if let Some(last_ran) = ThisServer.number(world, LAST_RAN) {
        world.resource_mut::<Clock>().resume(Timestamp(last_ran));
    }
}

pub(super) fn remember(world: &mut World, _: &SecondEvent) {
    if clock::is_date_trusted(world) {
        let now = clock::now(world).0;
        ThisServer.set(world, LAST_RAN, now - now % PRECISION_MILLIS);
    }
}
