//! Deleting variables from every player at once.

use bevy_ecs::world::World;

use super::queue::Saving;
use crate::runtime::events::emit;
use crate::state::events::WipeEvent;
use crate::state::holder::Holder;
use crate::state::player;

/// Deletes the stored variables under `prefix` of every player, online or not.
pub fn wipe(world: &mut World, prefix: &str) {
    for player in player::held(world) {
        player.remove_under(world, prefix);
    }
    let mut saving = world.resource_mut::<Saving>();
    saving.draft.add_wipe(prefix);
    emit(
        world,
        WipeEvent {
            prefix: prefix.to_owned(),
            is_exact: false,
        },
    );
}

/// Deletes the number of this name that any player has, online or not.
pub fn purge(world: &mut World, name: &str) {
    world
        .resource_mut::<Saving>()
        .draft
        .purges
        .push(name.to_owned());
    for player in player::held(world) {
        player.remove(world, name);
    }
    emit(
        world,
        WipeEvent {
            prefix: name.to_owned(),
            is_exact: true,
        },
    );
}
