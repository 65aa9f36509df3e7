//! What is in a player's slots. Every change goes through [`edit`].

use bevy_ecs::prelude::*;

use super::item::Slot;
use super::window;
use crate::model::minecraft::ItemStack;
use crate::state::player::Player;
use crate::state::presence::Presence;

#[derive(Component)]
pub(super) struct Inventory {
    pub(super) slots: Vec<Slot>,
    pub(super) is_unsaved: bool,
    /// Counts changes, so that whoever draws the player can tell when to look again.
    pub(super) revision: u64,
}

/// All of a player's slots, or none if their inventory is not loaded.
pub fn slots(world: &World, player: Player) -> &[Slot] {
    world
        .get::<Inventory>(player.entity())
        .map_or(&[], |inventory| &inventory.slots)
}

pub fn slot(world: &World, player: Player, slot: usize) -> Option<&ItemStack> {
    slots(world, player).get(slot)?.as_ref()
}

/// Changes a player's slots, and has them saved and drawn again. Gives `None` if their inventory is
/// not loaded.
pub fn edit<T>(
    world: &mut World,
    player: Player,
    edit: impl FnOnce(&mut [Slot]) -> T,
) -> Option<T> {
    window::redraw(world, player);
    let mut inventory = world.get_mut::<Inventory>(player.entity())?;
    inventory.is_unsaved = true;
    inventory.revision += 1;
    Some(edit(&mut inventory.slots))
}

pub(super) fn revision(world: &World, player: Player) -> u64 {
    world
        .get::<Inventory>(player.entity())
        .map_or(0, |inventory| inventory.revision)
}

/// The online players whose inventory has another revision than the one that their `C` knows.
pub fn revised<C: Component>(
    world: &mut World,
    known: impl Fn(&C) -> Option<u64>,
) -> Vec<(Player, u64)> {
    let mut all = world.query_filtered::<(&Player, &Inventory, &C), With<Presence>>();
    all.iter(world)
        .filter(|(_, inventory, component)| known(component) != Some(inventory.revision))
        .map(|(&player, inventory, _)| (player, inventory.revision))
        .collect()
}
