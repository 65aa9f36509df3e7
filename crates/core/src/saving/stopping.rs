//! Stopping the server, with everyone's progress saved.

use bevy_ecs::world::World;

use super::login;
use super::queue::{Saving, StopOutcome, save_soon};
use crate::runtime::clock;
use crate::state::player;
use crate::text::messages::{Notice, notice};

/// Disconnects everyone and saves. [`ending`] says when that is done.
pub fn stop(world: &mut World) {
    let now = clock::uptime(world);
    world
        .resource_mut::<Saving>()
        .stopping_since
        .get_or_insert(now);
    disconnect_all(world, &notice("core.stopping"));
    save_soon(world);
}

/// How saving ended, or `None` while it goes on.
pub fn stop_outcome(world: &World) -> Option<StopOutcome> {
    world.resource::<Saving>().ending
}

pub(super) fn disconnect_all(world: &mut World, reason: &Notice) {
    for player in player::online(world).to_vec() {
        reason.clone().kick(world, player);
        login::quit(world, player);
    }
}
