//! Items on the ground. Each is a server variable, so it is saved with the inventory that it left
//! or will enter. They have no flight: an item is put where it would land.

use rungstone_core::Extend;
use rungstone_core::clock::{self, Random, Timestamp};
use rungstone_core::config::Configs;
use rungstone_core::events::{DropEvent, SecondEvent, StartEvent, TickEvent};
use rungstone_core::inventory::item::can_stack;
use rungstone_core::inventory::{self, StoredStack};
use rungstone_core::player::{Holder, Player, Presence, ThisServer};
use rungstone_host::{ItemSource, ShownItem};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use valence::prelude::*;

use crate::blocks::{above, below, centre, is_solid, loot};
use crate::config::WorldConfig;
use crate::{players, terrain};

const LOOT_DELAY_TICKS: u64 = 10;
const THROW_DELAY_TICKS: u64 = 40;
/// How far to the side of a player an item is picked up.
const PICK_UP_RANGE: f64 = 1.45;
/// How far above or below a player's waist an item is picked up.
const PICK_UP_HEIGHT: f64 = 1.6;
const MERGE_RANGE: f64 = 0.5;

pub(crate) struct DropsPlugin;

impl Plugin for DropsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<DroppedItems>()
            .on(restore)
            .on(throw)
            .on(pick_up)
            .on(expire_and_settle);
    }
}

/// Every item on the ground.
#[derive(Resource, Default)]
pub(crate) struct DroppedItems {
    by_chunk: FxHashMap<ChunkPos, Vec<DroppedItem>>,
    last_number: u64,
}

struct DroppedItem {
    /// The number in the name of its variable.
    number: u64,
    /// The entity id by which clients know it. `add` gives it one.
    id: i32,
    position: DVec3,
    stack: ItemStack,
    expires: Timestamp,
    /// The tick from which it can be picked up.
    ready: u64,
}

/// Where to find an item: its chunk and its number.
type Handle = (ChunkPos, u64);

/// An item as its variable holds it. Its shape is part of the database format.
#[derive(Serialize, Deserialize)]
struct StoredItem {
    stack: StoredStack,
    position: [f64; 3],
    expires: i64,
}

fn variable(world: &World, number: u64) -> String {
    terrain::key(world, &format!("drop.{number}"))
}

fn restore(world: &mut World, _: &StartEvent) {
    let stored = ThisServer.under(world, &terrain::key(world, "drop."));
    let numbers: Vec<u64> = stored.iter().filter_map(|name| name.parse().ok()).collect();
    world.resource_mut::<DroppedItems>().last_number = numbers.iter().copied().max().unwrap_or(0);
    for number in numbers {
        match read_stored(world, number) {
            Ok(item) => add(world, item),
            Err(cause) => tracing::error!("the dropped item {number} cannot be read: {cause}"),
        }
    }
}

fn read_stored(world: &World, number: u64) -> Result<DroppedItem, String> {
    let text = ThisServer
        .text(world, &variable(world, number))
        .unwrap_or_default();
    let stored: StoredItem = serde_json::from_str(text).map_err(|cause| cause.to_string())?;
    Ok(DroppedItem {
        number,
        id: 0,
        position: stored.position.into(),
        stack: stored.stack.stack()?,
        expires: Timestamp(stored.expires),
        ready: 0,
    })
}

/// Stores an item, and shows it to those nearby.
fn add(world: &mut World, mut item: DroppedItem) {
    let stored = StoredItem {
        stack: (&item.stack).into(),
        position: item.position.into(),
        expires: item.expires.0,
    };
    let text = serde_json::to_string(&stored).unwrap_or_default();
    ThisServer.set(world, &variable(world, item.number), text);

    item.id = world.resource_mut::<EntityManager>().next_id().get();
    rungstone_host::show_item(world, item.shown());

    let chunk = ChunkPos::from_pos(item.position);
    let mut dropped = world.resource_mut::<DroppedItems>();
    dropped.by_chunk.entry(chunk).or_default().push(item);
}

fn find(world: &World, (at, number): Handle) -> Option<&DroppedItem> {
    world
        .resource::<DroppedItems>()
        .items(at)
        .iter()
        .find(|item| item.number == number)
}

fn remove(world: &mut World, (at, number): Handle) -> Option<DroppedItem> {
    let by_chunk = &mut world.resource_mut::<DroppedItems>().into_inner().by_chunk;
    let items = by_chunk.get_mut(&at)?;
    let item = items.swap_remove(items.iter().position(|item| item.number == number)?);
    if items.is_empty() {
        by_chunk.remove(&at);
    }
    ThisServer.remove(world, &variable(world, number));
    rungstone_host::hide_item(world, item.shown());
    Some(item)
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

pub(crate) fn drop_at(world: &mut World, from: DVec3, stack: ItemStack) {
    put_down(world, from, stack, LOOT_DELAY_TICKS);
}

pub(crate) fn drop_loot(
    world: &mut World,
    at: BlockPos,
    block: BlockState,
    tool: Option<&ItemStack>,
) {
    let stacks = loot(block, tool, &mut world.resource_mut::<Random>());
    for stack in stacks {
        drop_at(world, centre(at), stack);
    }
}

fn put_down(world: &mut World, from: DVec3, mut stack: ItemStack, delay: u64) {
    let position = resting_place(world, from);
    let joins = |there: &&DroppedItem| {
        there.position.distance_squared(position) < MERGE_RANGE.powi(2)
            && there.stack.count() + stack.count() <= stack.item.max_stack()
            && can_stack(&there.stack, &stack)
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
    };
    add(world, item);
}

fn throw(world: &mut World, &DropEvent { player, ref stack }: &DropEvent) {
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
    put_down(world, end, stack.clone(), THROW_DELAY_TICKS);
}

/// The items in the chunks within `range` of a place.
fn items_near(world: &World, position: DVec3, range: f64) -> impl Iterator<Item = &DroppedItem> {
    let [low, high] = [position - range, position + range].map(ChunkPos::from_pos);
    let row = move |x| (low.z..=high.z).map(move |z| ChunkPos::new(x, z));
    let dropped = world.resource::<DroppedItems>();
    (low.x..=high.x)
        .flat_map(row)
        .flat_map(|at| dropped.items(at))
}

impl DroppedItems {
    fn items(&self, at: ChunkPos) -> &[DroppedItem] {
        self.by_chunk.get(&at).map_or(&[], Vec::as_slice)
    }
}

impl ItemSource for DroppedItems {
    fn items_in(&self, chunk: ChunkPos) -> impl Iterator<Item = ShownItem<'_>> {
        self.items(chunk).iter().map(DroppedItem::shown)
    }
}

impl DroppedItem {
    fn shown(&self) -> ShownItem<'_> {
        ShownItem {
            entity_id: self.id,
            position: self.position,
            stack: &self.stack,
        }
    }

    fn handle(&self) -> Handle {
        (ChunkPos::from_pos(self.position), self.number)
    }
}

fn pick_up(world: &mut World, _: &TickEvent) {
    let now = clock::tick(world);
    let mut reached = Vec::new();
    for (&player, presence) in world.query::<(&Player, &Presence)>().iter(world) {
        let waist = presence.position + DVec3::Y * 0.8;
        let is_in_range = |item: &&DroppedItem| {
            let gap = (item.position - waist).abs();
            item.ready <= now && gap.x.max(gap.z) <= PICK_UP_RANGE && gap.y <= PICK_UP_HEIGHT
        };
        let items = items_near(world, waist, PICK_UP_RANGE).filter(is_in_range);
        reached.extend(items.map(|item| (player, item.handle())));
    }
    reached.retain(|&(player, _)| players::can_interact(world, player));
    for (player, item) in reached {
        collect(world, player, item);
    }
}

/// Moves as much of an item as fits into a player's inventory, and leaves the rest.
fn collect(world: &mut World, player: Player, item: Handle) -> Option<()> {
    let stack = find(world, item)?.stack.clone();
    let taken = inventory::pick_up(world, player, &stack);
    if taken == 0 {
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

/// Items expire, and follow the ground when it is dug away or filled in.
fn expire_and_settle(world: &mut World, _: &SecondEvent) {
    let now = clock::now(world);
    let is_sure = clock::is_sure(world);
    let has_expired = |item: &DroppedItem| is_sure && item.expires <= now;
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
