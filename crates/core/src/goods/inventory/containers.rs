//! Chests and the like, whose items are kept in a variable of the server.

use bevy_ecs::world::World;

use super::item::Slot;
use super::opening::close;
use super::stored::read_slots;
use super::window::{Content, Window};
use crate::model::minecraft::ItemStack;
use crate::state::holder::{Holder, ThisServer};
use crate::state::player::{self, Player};
use crate::text::Styled;

const CONTAINER_SLOTS: usize = 27;

/// Opens the 27 slots that the server variable `key` holds.
pub fn open_container(world: &mut World, player: Player, key: String, title: Styled) {
    match container(world, &key) {
        Ok(_) => Window::open(world, player, Content::Container { key, title }),
        Err(cause) => tracing::error!("the container {key} cannot be read: {cause}"),
    }
}

/// Closes the container that the player has open. A menu is left open.
pub fn close_container(world: &mut World, player: Player) {
    if viewed_container(world, player).is_some() {
        close(world, player);
    }
}

/// Removes a container, and returns what was in it.
pub fn empty_container(world: &mut World, key: &str) -> Vec<ItemStack> {
    for viewer in viewers(world, key) {
        close(world, viewer);
    }
    let Ok(slots) = container(world, key) else {
        return Vec::new();
    };
    ThisServer.remove(world, key);
    slots.into_iter().flatten().collect()
}

pub(super) fn viewers(world: &World, key: &str) -> Vec<Player> {
    let is_viewing = |&player: &Player| viewed_container(world, player) == Some(key);
    player::online(world)
        .iter()
        .copied()
        .filter(is_viewing)
        .collect()
}

/// The key of the container that the player has open.
pub fn viewed_container(world: &World, player: Player) -> Option<&str> {
    match &world.get::<Window>(player.entity())?.content {
        Content::Container { key, .. } => Some(key),
        _ => None,
    }
}

pub(super) fn container(world: &World, key: &str) -> Result<Vec<Slot>, String> {
    read_slots(ThisServer.text(world, key), CONTAINER_SLOTS)
}
