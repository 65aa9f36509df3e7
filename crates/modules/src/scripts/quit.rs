//! State that lasts only as long as a connection.

use bevy_ecs::component::Component;
use rungstone_core::prelude::*;
use rungstone_core::state::events::QuitEvent;

/// A listener that removes the component `C` from a player who leaves.
pub(crate) fn remove_on_quit<C: Component>(world: &mut World, &QuitEvent(player): &QuitEvent) {
    player.take::<C>(world);
}
