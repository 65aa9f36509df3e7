//! Keys of both kinds: virtual keys, which are a number on the player's account, and key items.
//! A key opens only its own crate.

use super::definition::Crate;
use super::registry;
use crate::goods::inventory::{self, Hand, item};
use crate::model::minecraft::ItemStack;
use crate::prelude::*;
use crate::saving::{self, away};
use crate::state::changes;
use crate::state::events::JoinEvent;
use crate::view::outbox;

/// The mark in a key item's data. Its value says which crate the key opens.
const KEY_MARK: &str = "key";
/// The subjects of audit rows, for the two kinds of key.
const VIRTUAL: &str = "account";
const PHYSICAL: &str = "item";

/// What an opening is paid with.
#[derive(Clone, Copy)]
pub enum Payment {
    /// This many keys, one for each prize. Virtual keys go first, then key items.
    Keys(i64),
    /// The key in this hand.
    HeldKey(Hand),
}

/// How many virtual keys the player has.
pub fn balance(world: &World, player: Player, the_crate: &Crate) -> i64 {
    player.count(world, &the_crate.stored.keys)
}

/// Gives virtual keys, or with a negative `change` takes them. The balance stops at 0.
pub fn add(world: &mut World, player: Player, the_crate: &Crate, change: i64, reason: &str) {
    let change = change.max(-balance(world, player, the_crate));
    if change != 0 {
        player.add(world, &the_crate.stored.keys, change);
        audit(world, player, the_crate, VIRTUAL, change, reason);
    }
}

/// Gives key items.
pub fn give_items(world: &mut World, player: Player, the_crate: &Crate, count: i64, reason: &str) {
    audit(world, player, the_crate, PHYSICAL, count, reason);
    let key = key_item(world, the_crate);
    inventory::grant(world, player, &key, count, reason);
}

/// What `keys` in a reward block does.
pub(super) fn give_as_reward(world: &mut World, player: Player, id: &str, count: i64, why: &str) {
    if let Some(the_crate) = registry::find(world, id) {
        add(world, player, &the_crate, count, why);
        let received = the_crate.messages.keys_received.clone();
        away::tell_if_away(world, player, received.with("count", count));
    }
}

pub(super) fn give_start_keys(world: &mut World, &JoinEvent(player): &JoinEvent) {
    for the_crate in registry::all(world) {
        if player.has(world, &the_crate.stored.has_start_keys) {
            continue;
        }
        player.set(world, &the_crate.stored.has_start_keys, 1);
        let count = the_crate.settings.start_keys;
        changes::unearned(world, |world| {
            add(world, player, &the_crate, count, "first join")
        });
    }
}

/// Takes all of `count` or none: virtual keys first, then key items.
pub(super) fn spend(
    world: &mut World,
    player: Player,
    the_crate: &Crate,
    count: i64,
    reason: &str,
) -> Outcome {
    let lacking = count - available(world, player, the_crate);
    if lacking > 0 {
        return Err(the_crate.messages.no_keys.clone().with("lacking", lacking));
    }

    let from_inventory = count - balance(world, player, the_crate);
    add(world, player, the_crate, -count, reason);
    if from_inventory > 0 {
        let fits = |stack: &ItemStack| is_key(stack, the_crate);
        inventory::remove(world, player, inventory::carried(), from_inventory, fits);
        audit(world, player, the_crate, PHYSICAL, -from_inventory, reason);
    }
    Ok(())
}

/// Takes the key in `hand`, if there is one for this crate.
pub(super) fn spend_held(
    world: &mut World,
    player: Player,
    the_crate: &Crate,
    hand: Hand,
    reason: &str,
) -> Outcome {
    if !holds_key(world, player, the_crate, hand) {
        return Err(the_crate.messages.no_keys.clone().with("lacking", 1));
    }
    inventory::take_held(world, player, hand, 1);
    audit(world, player, the_crate, PHYSICAL, -1, reason);
    Ok(())
}

/// The player's virtual keys plus the key items that they carry.
pub fn available(world: &World, player: Player, the_crate: &Crate) -> i64 {
    let carried = inventory::carried()
        .filter_map(|slot| inventory::slot(world, player, slot))
        .filter(|stack| is_key(stack, the_crate))
        .map(|stack| i64::from(stack.count()))
        .sum();
    balance(world, player, the_crate).saturating_add(carried)
}

/// The hand that holds a key, the main one first.
pub(super) fn hand_with_key(world: &World, player: Player, the_crate: &Crate) -> Option<Hand> {
    [Hand::Main, Hand::Off]
        .into_iter()
        .find(|&hand| holds_key(world, player, the_crate, hand))
}

fn holds_key(world: &World, player: Player, the_crate: &Crate, hand: Hand) -> bool {
    inventory::held(world, player, hand).is_some_and(|stack| is_key(stack, the_crate))
}

/// A key is known by a mark that only the server can write, never by its looks.
fn is_key(stack: &ItemStack, the_crate: &Crate) -> bool {
    item::mark(stack, KEY_MARK) == Some(&the_crate.stored.key_mark)
}

fn key_item(world: &World, the_crate: &Crate) -> ItemStack {
    let messages = &the_crate.messages;
    let style = the_crate.settings.key_item;
    let mut key = style.make(world, &messages.key_name, &messages.key_lore);
    if let Some(written) = &the_crate.settings.own_key_item {
        key = item::over(written.make(world, None, &Tokens::new()), &key);
    }
    item::set_mark(&mut key, KEY_MARK, &the_crate.stored.key_mark);
    key
}

fn audit(
    world: &mut World,
    player: Player,
    the_crate: &Crate,
    kind_of_key: &str,
    change: i64,
    reason: &str,
) {
    let stored = &the_crate.stored;
    let subject = format!("{}{kind_of_key}", stored.audit_prefix);
    saving::audit(world, player, &stored.key_audit, &subject, change, reason);
    outbox::confirm(world, player);
}
