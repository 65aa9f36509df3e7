//! Throwing items away, and picking them up.

use bevy_ecs::world::World;

use super::bulk::stow;
use super::contents::{Inventory, edit, revision, slots};
use super::deliveries::give;
use super::hands::{Hand, held, take_held};
use super::item::{Slot, can_stack};
use super::layout::{HOTBAR, MAIN};
use super::window::resend;
use crate::model::minecraft::ItemStack;
use crate::runtime::events::{emit, has_listeners};
use crate::state::events::DropEvent;
use crate::state::player::Player;

/// Throws one item from the main hand, or the whole stack.
pub fn drop_held(world: &mut World, player: Player, is_whole: bool) {
    let count = if is_whole { u8::MAX } else { 1 };
    let thrown = take_held(world, player, Hand::Main, count);
    throw(world, player, thrown);
    resend(world, player);
}

/// Emits a [`DropEvent`], or gives the stack back if nothing listens.
pub(super) fn throw(world: &mut World, player: Player, thrown: Slot) {
    match thrown {
        Some(stack) if has_listeners::<DropEvent>(world) => {
            emit(world, DropEvent { player, stack })
        }
        Some(stack) => give(world, player, &stack, stack.count().into()),
        None => {}
    }
}

/// Takes in as much of `stack` as fits, and says how many that was.
pub fn pick_up(world: &mut World, player: Player, stack: &ItemStack) -> u8 {
    let has_room = |slot: &Slot| {
        slot.as_ref()
            .is_none_or(|there| can_stack(there, stack) && there.count() < there.item.max_stack())
    };
    if !slots(world, player)
        .get(MAIN.start..HOTBAR.end)
        .is_some_and(|all| all.iter().any(has_room))
    {
        return 0;
    }
    let count = i64::from(stack.count());
    let bare_hands =
        |world: &World| [Hand::Main, Hand::Off].map(|hand| held(world, player, hand).is_none());
    let were_bare = bare_hands(world);
    let old_revision = revision(world, player);
    let left = edit(world, player, |slots| stow(slots, stack, count)).unwrap_or(count);
    // Unless it went into an empty hand, the player looks as they did.
    if were_bare == bare_hands(world)
        && let Some(mut inventory) = world.get_mut::<Inventory>(player.entity())
    {
        inventory.revision = old_revision;
    }
    (count - left) as u8
}
