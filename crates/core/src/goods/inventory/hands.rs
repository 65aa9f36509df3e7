//! What a player holds.

use bevy_ecs::world::World;

use super::contents::{Inventory, edit, slot};
use super::item::{Piece, Slot, split};
use super::layout::{HOTBAR, OFF_HAND};
use super::window::resend;
use crate::model::minecraft::ItemStack;
use crate::state::holder::Holder;
use crate::state::player::Player;

const SELECTED: &str = "inventory.selected";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Main,
    Off,
}

/// The slot that a hand holds from.
pub fn slot_of(world: &World, player: Player, hand: Hand) -> usize {
    match hand {
        Hand::Main => HOTBAR.start + player.count(world, SELECTED).clamp(0, 8) as usize,
        Hand::Off => OFF_HAND,
    }
}

pub fn held(world: &World, player: Player, hand: Hand) -> Option<&ItemStack> {
    slot(world, player, slot_of(world, player, hand))
}

/// Takes up to `count` items out of a hand.
pub fn take_held(world: &mut World, player: Player, hand: Hand, count: u8) -> Slot {
    let slot = slot_of(world, player, hand);
    edit(world, player, |slots| split(&mut slots[slot], count))?
}

/// Selects a place in the hotbar, from 0 to 8.
pub fn select(world: &mut World, player: Player, place: i64) {
    if let Some(mut inventory) = world.get_mut::<Inventory>(player.entity())
        && (0..9).contains(&place)
    {
        inventory.revision += 1;
        player.set(world, SELECTED, place);
    }
}

pub fn swap_hands(world: &mut World, player: Player) {
    let main = slot_of(world, player, Hand::Main);
    edit(world, player, |slots| slots.swap(main, OFF_HAND));
}

/// Puts on the armor in a hand, in exchange for what is worn there.
pub fn wear_held(world: &mut World, player: Player, hand: Hand) {
    let slot = slot_of(world, player, hand);
    let armor = held(world, player, hand).filter(|stack| stack.item.max_stack() == 1);
    if let Some(piece) = armor.and_then(|stack| Piece::place_of(stack.item)) {
        edit(world, player, |slots| slots.swap(slot, piece.slot()));
    }
    // Nothing is thrown or eaten here, but the client has acted as if it were.
    resend(world, player);
}
