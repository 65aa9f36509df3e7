//! Counting, adding and removing items across many slots.

use bevy_ecs::world::World;

use super::contents::{edit, slot};
use super::item::{Slot, is_plain, pour, split};
use super::layout::{HOTBAR, MAIN, OFF_HAND, carried};
use crate::model::minecraft::{ItemKind, ItemStack};
use crate::saving;
use crate::state::player::Player;

/// The kind of audit row for an item that a command or a reward gave or took.
pub const AUDITED_AS: &str = "item";

/// How many of a material the player carries. Only plain items count.
pub fn count(world: &World, player: Player, kind: ItemKind) -> i64 {
    let stacks = carried().filter_map(|at| slot(world, player, at));
    stacks
        .filter(|stack| stack.item == kind && is_plain(stack))
        .map(|stack| i64::from(stack.count()))
        .sum()
}

/// Takes up to `count` plain items of a material, and leaves an audit row.
pub fn take(world: &mut World, player: Player, kind: ItemKind, count: i64, why: &str) {
    let is_wanted = |stack: &ItemStack| stack.item == kind && is_plain(stack);
    let taken = remove(world, player, carried(), count, is_wanted);
    saving::audit(world, player, AUDITED_AS, kind.to_str(), -taken, why);
}

/// Removes up to `most` matching items from the slots `among`, and says how many that was.
pub fn remove(
    world: &mut World,
    player: Player,
    among: impl Iterator<Item = usize>,
    most: i64,
    matches: impl Fn(&ItemStack) -> bool,
) -> i64 {
    let remove = |slots: &mut [Slot]| {
        let mut removed = 0;
        for at in among {
            if slots[at].as_ref().is_some_and(&matches) {
                let wanted = (most - removed).clamp(0, u8::MAX.into()) as u8;
                let taken = split(&mut slots[at], wanted);
                removed += taken.map_or(0, |stack| i64::from(stack.count()));
            }
        }
        removed
    };
    edit(world, player, remove).unwrap_or(0)
}

/// Tops up stacks, then fills empty slots from the hotbar on. Returns how many did not fit.
pub(super) fn stow(slots: &mut [Slot], item: &ItemStack, mut count: i64) -> i64 {
    let occupied: Vec<_> = HOTBAR
        .chain([OFF_HAND])
        .chain(MAIN)
        .filter(|&slot| slots[slot].is_some())
        .collect();
    for slot in occupied.into_iter().chain(HOTBAR).chain(MAIN) {
        if count <= 0 {
            break;
        }
        if slots[slot]
            .as_ref()
            .is_none_or(|there| there.item == item.item)
        {
            let mut part = Some(item.clone().with_count(count.min(64) as u8));
            count -= i64::from(pour(&mut part, &mut slots[slot], u8::MAX, u8::MAX));
        }
    }
    count
}
