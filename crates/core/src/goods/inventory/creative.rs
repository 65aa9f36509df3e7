//! A creative client moves items by itself, and only names the stack that each slot ends up with.
//! It also sends back stacks that it has merely been shown, and not quite as they were sent.

use bevy_ecs::prelude::*;

use super::contents::{self, edit};
use super::drops::throw;
use super::item::{self, Slot, is_marked, remove_marks, split};
use super::layout::OFF_HAND;
use super::window::resend;
use crate::model::minecraft::{Compound, ItemStack, Tag};
use crate::state::player::Player;

const MAX_LIFTED: usize = 4;

/// Marked stacks that the client has taken out of slots. It may put down these, and no others.
#[derive(Component, Default)]
struct Lifted(Vec<Slot>);

/// Puts the stack that a creative client sent in a slot. With no slot, the stack is thrown.
pub fn set_in_creative(world: &mut World, player: Player, slot: Option<usize>, stack: Slot) {
    let is_allowed = slot.is_none_or(|slot| (1..=OFF_HAND).contains(&slot))
        && player
            .presence(world)
            .is_some_and(|presence| presence.is_creative)
        && !stack.as_ref().is_some_and(item::is_for_show);
    if !is_allowed {
        return resend(world, player);
    }
    let replaced = slot
        .and_then(|slot| contents::slot(world, player, slot))
        .cloned();
    if is_unchanged(&replaced, &stack) {
        return;
    }
    let mut lifted = player.take::<Lifted>(world).unwrap_or_default().0;
    lifted.insert(0, replaced.filter(is_marked));
    let allowed = stack.clone().map(|stack| allowed_part(stack, &mut lifted));
    lifted.retain(Option::is_some);
    lifted.truncate(MAX_LIFTED);
    player.insert(world, Lifted(lifted));
    if !is_unchanged(&allowed, &stack) {
        resend(world, player);
    }
    match slot {
        Some(slot) => {
            edit(world, player, |slots| slots[slot] = allowed);
        }
        None => throw(world, player, allowed),
    }
}

/// As much of the stack as may exist. Marks cannot be forged or copied, so a marked stack is taken
/// from those that were lifted, and the client's words only say which.
fn allowed_part(mut stack: ItemStack, lifted: &mut [Slot]) -> ItemStack {
    let wanted = stack.count().min(stack.item.max_stack());
    let Some(own) = find_original(&stack, lifted) else {
        remove_marks(&mut stack);
        remove_zero_damage(&mut stack);
        return stack.with_count(wanted);
    };
    let mut found = 0;
    for slot in lifted {
        if slot
            .as_ref()
            .is_some_and(|there| item::can_stack(there, &own))
        {
            found += split(slot, wanted - found).map_or(0, |taken| taken.count());
        }
    }
    own.with_count(found)
}

/// The material and the marks are enough, so no rewording by a client can cost an item its marks.
fn find_original(sent: &ItemStack, lifted: &[Slot]) -> Slot {
    let mut candidates = lifted.iter().flatten().filter(|own| own.item == sent.item);
    let exact = candidates.clone().find(|own| is_echo(own, sent));
    exact
        .or_else(|| candidates.find(|own| item::marks(own) == item::marks(sent)))
        .cloned()
}

fn is_unchanged(own: &Slot, sent: &Slot) -> bool {
    match (own, sent) {
        (Some(own), Some(sent)) => own.count() == sent.count() && is_echo(own, sent),
        _ => own == sent,
    }
}

fn is_echo(own: &ItemStack, sent: &ItemStack) -> bool {
    own.item == sent.item && comparable(own) == comparable(sent)
}

/// A stack's data, without the differences that a client makes when it receives one.
fn comparable(stack: &ItemStack) -> Compound {
    let mut stack = stack.clone();
    remove_zero_damage(&mut stack);
    let mut data = stack.nbt.unwrap_or_default();
    // Damage of any type of number becomes an int.
    if let Some(damage) = data.get("Damage").and_then(item::whole_number) {
        data.insert("Damage", damage);
    }
    // A head's owner who is only a name becomes a profile.
    if let Some(Tag::Compound(owner)) = data.get("SkullOwner")
        && !owner.contains_key("Properties")
        && let Some(name) = owner.get("Name").cloned()
    {
        data.insert("SkullOwner", name);
    }
    data
}

/// A client gives `Damage: 0` to every item that can wear out.
fn remove_zero_damage(stack: &mut ItemStack) {
    if let Some(data) = &mut stack.nbt
        && data
            .get("Damage")
            .and_then(item::whole_number)
            .is_some_and(|damage| damage <= 0)
    {
        data.remove("Damage");
    }
    stack.nbt.take_if(|data| data.is_empty());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::minecraft::{ItemKind, from_snbt_str};

    fn stack(kind: ItemKind, data: &str) -> ItemStack {
        let Ok(Tag::Compound(data)) = from_snbt_str(data) else {
            panic!("{data}")
        };
        ItemStack::new(kind, 1, Some(data).filter(|data| !data.is_empty()))
    }

    #[test]
    fn what_a_client_changes_on_receipt_is_no_difference() {
        for (kind, own, sent) in [
            (ItemKind::IronHelmet, "{}", "{Damage:0}"),
            (ItemKind::IronHelmet, "{Damage:5s}", "{Damage:5}"),
            (
                ItemKind::PlayerHead,
                "{SkullOwner:\"Alex\"}",
                "{SkullOwner:{Name:\"Alex\"}}",
            ),
        ] {
            assert!(is_echo(&stack(kind, own), &stack(kind, sent)), "{sent}");
        }
        let helmet = |data| stack(ItemKind::IronHelmet, data);
        assert!(!is_echo(&helmet("{}"), &helmet("{Damage:5}")));
    }

    #[test]
    fn a_marked_stack_is_put_down_as_the_server_had_it() {
        let helmet = |data| stack(ItemKind::IronHelmet, data);
        let plain = helmet("{rungstone:{skin:\"red\"}}");
        let worn = helmet("{rungstone:{skin:\"red\"},Damage:9}");
        let mut lifted = [Some(plain.clone()), Some(worn.clone())];
        let reworded = helmet("{rungstone:{skin:\"red\"},Unbreakable:1b}");
        assert_eq!(allowed_part(worn.clone(), &mut lifted), worn);
        assert_eq!(allowed_part(reworded, &mut lifted), plain);
        assert_eq!(allowed_part(plain, &mut lifted), helmet("{}"));
    }
}
