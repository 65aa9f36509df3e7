//! Moves the items that a player walks over into their inventory.

use rungstone_core::access::visibility;
use rungstone_core::goods::inventory;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;
use rungstone_core::text::messages::notice;
use valence::prelude::*;

use super::items::{DroppedItem, Handle, add, find, items_near, remove};
use crate::players;

/// How far to the side of a player an item is picked up.
const PICK_UP_RANGE: f64 = 1.45;

/// How far above or below a player's waist an item is picked up.
const PICK_UP_HEIGHT: f64 = 1.6;

const WARNING_TICKS: u64 = 40;

/// The tick until which a player is not told again that their inventory is full.
#[derive(Component)]
struct WarnedUntil(u64);

pub(super) fn pick_up(world: &mut World, _: &TickEvent) {
    let now = clock::tick(world);
    let mut reached = Vec::new();
    for (&player, presence) in world.query::<(&Player, &Presence)>().iter(world) {
        let waist = presence.position + DVec3::Y * 0.8;
        let is_in_range = |item: &&DroppedItem| {
            let gap = (item.position - waist).abs();
            item.ready <= now
                && gap.x.max(gap.z) <= PICK_UP_RANGE
                && gap.y <= PICK_UP_HEIGHT
                && item
                    .owner_now(world)
                    .is_none_or(|owner| owner == player.uuid(world))
        };
        let items = items_near(world, waist, PICK_UP_RANGE).filter(is_in_range);
        reached.extend(items.map(|item| (player, item.handle())));
    }
    reached.retain(|&(player, _)| {
        players::can_interact(world, player) && !visibility::is_vanished(world, player)
    });
    for (player, item) in reached {
        collect(world, player, item);
    }
}

/// Moves as much of an item as fits into a player's inventory, and leaves the rest.
fn collect(world: &mut World, player: Player, item: Handle) -> Option<()> {
    let stack = find(world, item)?.stack.clone();
    let taken = inventory::pick_up(world, player, &stack);
    if taken == 0 {
        warn_of_full_inventory(world, player);
        return None;
    }
    let item = remove(world, item)?;
    rungstone_host::show_pickup(world, player, item.shown(), taken);
    let left = stack.count() - taken;
    if left > 0 {
        let stack = stack.with_count(left);
        add(world, DroppedItem { stack, ..item });
    }
    Some(())
}

pub(super) fn warn_of_full_inventory(world: &mut World, player: Player) {
    let now = clock::tick(world);
    if world
        .get::<WarnedUntil>(player.entity())
        .is_none_or(|until| until.0 <= now)
    {
        player.insert(world, WarnedUntil(now + WARNING_TICKS));
        players::hint(world, player, notice("world.inventory-full"));
    }
}
