//! Items that did not fit. They wait with the player until there is room.

use bevy_ecs::world::World;

use super::bulk::{AUDITED_AS, stow};
use super::contents::edit;
use super::item::{can_stack, name};
use super::stored::StoredStack;
use crate::model::minecraft::ItemStack;
use crate::saving::{self, away};
use crate::state::events::JoinEvent;
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};

pub(super) const WAITING: &str = "inventory.deliveries";

pub(super) fn waiting(world: &World, player: Player) -> Result<Vec<(ItemStack, i64)>, String> {
    let text = player.text(world, WAITING).unwrap_or("[]");
    let stored: Vec<StoredStack> = serde_json::from_str(text).map_err(|error| error.to_string())?;
    stored
        .iter()
        .map(|stored| Ok((stored.stack()?, stored.count)))
        .collect()
}

fn store(world: &mut World, player: Player, waiting: &[(ItemStack, i64)]) {
    let stored = |(stack, count): &(ItemStack, i64)| {
        let mut stored = StoredStack::from(stack);
        stored.count = *count;
        stored
    };
    match serde_json::to_string(&waiting.iter().map(stored).collect::<Vec<_>>()) {
        Ok(text) if !waiting.is_empty() => player.set(world, WAITING, text),
        _ => {
            player.remove(world, WAITING);
        }
    }
}

/// [`give`], for items that are new to the game. It leaves an audit row.
pub fn grant(world: &mut World, player: Player, item: &ItemStack, count: i64, why: &str) {
    saving::audit(world, player, AUDITED_AS, item.item.to_str(), count, why);
    let message = notice("core.away.item")
        .with("count", count)
        .with("item", name(item));
    away::tell_if_away(world, player, message);
    give(world, player, item, count);
}

/// Gives `count` of `item`. What does not fit waits, and the player is told.
pub fn give(world: &mut World, player: Player, item: &ItemStack, count: i64) {
    let left = edit(world, player, |slots| stow(slots, item, count)).unwrap_or(count);
    if left > 0 {
        let mut waiting = waiting(world, player).unwrap_or_default();
        match waiting.iter_mut().find(|(stack, _)| can_stack(stack, item)) {
            Some((_, count)) => *count = count.saturating_add(left),
            None => waiting.push((item.clone(), left)),
        }
        store(world, player, &waiting);
        notice("core.deliveries.added")
            .with("count", left)
            .send(world, player);
    }
}

/// Hands over what fits, and says how it went.
fn hand_over(world: &mut World, player: Player) {
    let mut waiting = waiting(world, player).unwrap_or_default();
    let total = |waiting: &[(ItemStack, i64)]| {
        waiting
            .iter()
            .fold(0i64, |sum, (_, count)| sum.saturating_add(*count))
    };
    let before = total(&waiting);
    edit(world, player, |slots| {
        for (stack, count) in &mut waiting {
            *count = stow(slots, stack, *count);
        }
    });
    waiting.retain(|(_, count)| *count > 0);
    store(world, player, &waiting);
    let left = total(&waiting);
    if left < before {
        notice("core.deliveries.rewards-claimed")
            .with("count", before - left)
            .send(world, player);
    }
    if left > 0 {
        notice("core.deliveries.waiting")
            .with("count", left)
            .send(world, player);
    }
}

pub(super) fn on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    if player.has(world, WAITING) {
        hand_over(world, player);
    }
}

/// What `/deliveries` does.
pub(crate) fn collect_deliveries(world: &mut World, player: Player) -> Result<(), Notice> {
    if !player.has(world, WAITING) {
        return Err(notice("core.deliveries.none"));
    }
    hand_over(world, player);
    Ok(())
}
