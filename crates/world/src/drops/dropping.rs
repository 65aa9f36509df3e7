//! Puts items on the ground, and keeps them there until they expire.

use rungstone_core::config::Configs;
use rungstone_core::goods::inventory::item::can_stack;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::runtime::game_rules::GameRules;
use rungstone_core::state::events::DropEvent;
use rungstone_core::state::player::Player;
use valence::prelude::*;

use super::items::{DroppedItem, DroppedItems, Owner, add, items_near, remove};
use crate::blocks::{above, below, is_solid};
use crate::config::WorldConfig;
use crate::terrain;

const LOOT_DELAY_TICKS: u64 = 10;

const THROW_DELAY_TICKS: u64 = 40;

const MERGE_RANGE: f64 = 0.5;

/// Drops what a player has earned. For a while, nobody else can pick it up.
pub(super) fn drop_for(world: &mut World, player: Player, from: DVec3, stack: ItemStack) {
    let time = world.config::<GameRules>().loot_owned_for;
    let owner = Owner {
        player: player.uuid(world),
        until: clock::uptime(world).saturating_add(time),
    };
    let owner = Some(owner).filter(|_| !time.is_zero());
    put_down(world, from, stack, LOOT_DELAY_TICKS, owner);
}

pub(crate) fn drop_at(world: &mut World, from: DVec3, stack: ItemStack) {
    put_down(world, from, stack, LOOT_DELAY_TICKS, None);
}

pub(super) fn throw(world: &mut World, &DropEvent { player, ref stack }: &DropEvent) {
    let Some(presence) = player.presence(world) else {
        return;
    };
    let hand = presence.position + DVec3::Y * 1.3;
    let ahead = presence.gaze() * DVec3::new(1.0, 0.0, 1.0);
    let path = (1..=5).map(|step| hand + ahead * 0.5 * f64::from(step));
    let is_clear = |at: &DVec3| {
        terrain::block(world, BlockPos::from_pos(*at)).is_some_and(|block| !is_solid(block))
    };
    let end = path.take_while(is_clear).last().unwrap_or(hand);
    put_down(world, end, stack.clone(), THROW_DELAY_TICKS, None);
}

fn put_down(
    world: &mut World,
    from: DVec3,
    mut stack: ItemStack,
    delay: u64,
    owner: Option<Owner>,
) {
    let position = resting_place(world, from);
    let joins = |there: &&DroppedItem| {
        there.position.distance_squared(position) < MERGE_RANGE.powi(2)
            && there.stack.count() + stack.count() <= stack.item.max_stack()
            && can_stack(&there.stack, &stack)
            && there.owner_now(world) == owner.map(|owner| owner.player)
    };
    let pile = items_near(world, position, 0.0)
        .find(joins)
        .map(DroppedItem::handle);
    if let Some(pile) = pile.and_then(|pile| remove(world, pile)) {
        stack.set_count(stack.count() + pile.stack.count());
    }
    let mut dropped = world.resource_mut::<DroppedItems>();
    dropped.last_number += 1;
    let number = dropped.last_number;
    let item = DroppedItem {
        number,
        id: 0,
        position,
        stack,
        expires: clock::now(world).after(world.config::<WorldConfig>().drop_life),
        ready: clock::tick(world) + delay,
        owner,
    };
    add(world, item);
}

/// Items expire, and follow the ground when it is dug away or filled in.
pub(super) fn expire_and_settle(world: &mut World, _: &SecondEvent) {
    let now = clock::now(world);
    let is_date_trusted = clock::is_date_trusted(world);
    let has_expired = |item: &DroppedItem| is_date_trusted && item.expires <= now;
    let is_due = |item: &&DroppedItem| {
        has_expired(item) || resting_place(world, item.position) != item.position
    };
    let all = world.resource::<DroppedItems>().by_chunk.values().flatten();
    let due: Vec<_> = all.filter(is_due).map(DroppedItem::handle).collect();

    for handle in due {
        if let Some(item) = remove(world, handle)
            && !has_expired(&item)
        {
            let position = resting_place(world, item.position);
            add(world, DroppedItem { position, ..item });
        }
    }
}

/// Where an item comes to rest: down on the floor, or up out of a block that has taken its
/// place.
fn resting_place(world: &World, from: DVec3) -> DVec3 {
    let solid = |at| terrain::block(world, at).map(is_solid);
    let mut at = BlockPos::from_pos(from);
    while solid(at) == Some(true) {
        at = above(at);
    }
    while solid(below(at)) == Some(false) {
        at = below(at);
    }
    DVec3 {
        y: at.y.into(),
        ..from
    }
}
