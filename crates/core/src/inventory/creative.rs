//! A creative client moves items by itself, and only names the stack that each slot ends up with.

use bevy_ecs::prelude::*;

use super::item::{Slot, can_stack, is_ordinary, remove_marks, split};
use super::{OFF_HAND, edit, resend, throw};
use crate::minecraft::ItemStack;
use crate::player::Player;

const MAX_LIFTED: usize = 4;

/// Marked stacks that the client has taken out of slots. It may put down these, and no others.
#[derive(Component, Default)]
struct Lifted(Vec<Slot>);

/// With no slot, the stack is thrown.
pub fn set_in_creative(world: &mut World, player: Player, slot: Option<usize>, stack: Slot) {
    let is_allowed = slot.is_none_or(|slot| (1..=OFF_HAND).contains(&slot));
    if !is_allowed || !player.presence(world).is_some_and(|it| it.is_creative) {
        return resend(world, player);
    }
    let mut lifted = player.take::<Lifted>(world).unwrap_or_default().0;
    let replaced = slot.and_then(|slot| super::slot(world, player, slot));
    lifted.insert(0, replaced.filter(|stack| !is_ordinary(stack)).cloned());
    let allowed = stack.clone().and_then(|stack| vouch(stack, &mut lifted));
    lifted.retain(Option::is_some);
    lifted.truncate(MAX_LIFTED);
    player.insert(world, Lifted(lifted));
    if allowed != stack {
        resend(world, player);
    }
    match slot {
        Some(slot) => _ = edit(world, player, |slots| slots[slot] = allowed),
        None => throw(world, player, allowed),
    }
}

/// As much of the stack as may exist: marks cannot be forged or copied.
fn vouch(mut stack: ItemStack, lifted: &mut [Slot]) -> Slot {
    let wanted = stack.count().min(stack.item.max_stack());
    let same = lifted.iter_mut().filter(|it| it.as_ref().is_some_and(|it| can_stack(it, &stack)));
    let found =
        same.fold(0, |found, it| found + split(it, wanted - found).map_or(0, |it| it.count()));
    if found == 0 {
        remove_marks(&mut stack);
    }
    Some(stack.with_count(if found == 0 { wanted } else { found }))
}
