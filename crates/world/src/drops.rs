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
/// How far from a player's feet an item is picked up: sideways, and up or down from the waist.
const PICK_UP_RANGE: (f64, f64) = (1.45, 1.6);
const MERGE_RANGE: f64 = 0.5;

pub(crate) struct DropsPlugin;

impl Plugin for DropsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<DroppedItems>()
            .on(restore)
            .on(throw)
            .on(pick_up)
            .on(age);
    }
}

#[derive(Resource, Default)]
pub(crate) struct DroppedItems {
    by_chunk: FxHashMap<ChunkPos, Vec<DroppedItem>>,
    last_number: u64,
}

struct DroppedItem {
    /// Names its variable.
    number: u64,
    /// Names it to clients.
    id: i32,
    position: DVec3,
    stack: ItemStack,
    expires: Timestamp,
    /// The tick from which it can be picked up.
    ready: u64,
}

/// Where to find an item.
type Handle = (ChunkPos, u64);

/// Its shape is part of the database format.
#[derive(Serialize, Deserialize)]
struct Row {
    stack: StoredStack,
    position: [f64; 3],
    expires: i64,
}

fn variable(world: &World, number: u64) -> String {
    terrain::key(world, &format!("drop.{number}"))
}

fn restore(world: &mut World, _: &StartEvent) {
    let stored = ThisServer.under(world, &terrain::key(world, "drop."));
    let numbers: Vec<u64> = stored.iter().filter_map(|it| it.parse().ok()).collect();
    world.resource_mut::<DroppedItems>().last_number = numbers.iter().copied().max().unwrap_or(0);
    for number in numbers {
        let text = ThisServer
            .text(world, &variable(world, number))
            .unwrap_or_default();
        let row = serde_json::from_str::<Row>(text).map_err(|it| it.to_string());
        match row.and_then(|row| Ok((row.stack.stack()?, row.position.into(), row.expires))) {
            Ok((stack, position, expires)) => {
                let expires = Timestamp(expires);
                add(
                    world,
                    DroppedItem {
                        number,
                        id: 0,
                        position,
                        stack,
                        expires,
                        ready: 0,
                    },
                );
            }
            Err(cause) => tracing::error!("the dropped item {number} cannot be read: {cause}"),
        }
    }
}

fn add(world: &mut World, mut item: DroppedItem) {
    let DroppedItem {
        number,
        position,
        ref stack,
        expires,
        ..
    } = item;
    let row = Row {
        stack: stack.into(),
        position: position.into(),
        expires: expires.0,
    };
    ThisServer.set(
        world,
        &variable(world, number),
        serde_json::to_string(&row).unwrap_or_default(),
    );
    let at = ChunkPos::from_pos(position);
    item.id = world.resource_mut::<EntityManager>().next_id().get();
    rungstone_host::show_item(world, item.shown());
    world
        .resource_mut::<DroppedItems>()
        .by_chunk
        .entry(at)
        .or_default()
        .push(item);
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

/// Down to the floor, or up out of a block that has taken its place.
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
    stacks
        .into_iter()
        .for_each(|stack| drop_at(world, centre(at), stack));
}

fn put_down(world: &mut World, from: DVec3, mut stack: ItemStack, delay: u64) {
    let position = resting_place(world, from);
    let joins = |there: &&DroppedItem| {
        there.position.distance_squared(position) < MERGE_RANGE.powi(2)
            && there.stack.count() + stack.count() <= stack.item.max_stack()
            && can_stack(&there.stack, &stack)
    };
    let pile = near(world, position, 0.0)
        .find(joins)
        .map(DroppedItem::handle);
    if let Some(pile) = pile.and_then(|pile| remove(world, pile)) {
        stack.set_count(stack.count() + pile.stack.count());
    }
    world.resource_mut::<DroppedItems>().last_number += 1;
    let (number, ready) = (
        world.resource::<DroppedItems>().last_number,
        clock::tick(world) + delay,
    );
    let expires = clock::now(world).after(world.config::<WorldConfig>().drop_life);
    add(
        world,
        DroppedItem {
            number,
            id: 0,
            position,
            stack,
            expires,
            ready,
        },
    );
}

fn throw(world: &mut World, &DropEvent { player, ref stack }: &DropEvent) {
    let Some(presence) = player.presence(world) else {
        return;
    };
    let (hand, ahead) = (
        presence.position + DVec3::Y * 1.3,
        presence.gaze() * DVec3::new(1.0, 0.0, 1.0),
    );
    let path = (1..=5).map(|step| hand + ahead * 0.5 * f64::from(step));
    let is_clear =
        |at: &DVec3| terrain::block(world, BlockPos::from_pos(*at)).is_some_and(|it| !is_solid(it));
    put_down(
        world,
        path.take_while(is_clear).last().unwrap_or(hand),
        stack.clone(),
        THROW_DELAY_TICKS,
    );
}

/// The items in the chunks within `range` of a place.
fn near(world: &World, position: DVec3, range: f64) -> impl Iterator<Item = &DroppedItem> {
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
    let (now, mut reached) = (clock::tick(world), Vec::new());
    for (&player, presence) in world.query::<(&Player, &Presence)>().iter(world) {
        let waist = presence.position + DVec3::Y * 0.8;
        let is_in_range = |item: &&DroppedItem| {
            let gap = (item.position - waist).abs();
            item.ready <= now && gap.x.max(gap.z) <= PICK_UP_RANGE.0 && gap.y <= PICK_UP_RANGE.1
        };
        let items = near(world, waist, PICK_UP_RANGE.0).filter(is_in_range);
        reached.extend(items.map(|item| (player, item.handle())));
    }
    reached.retain(|&(player, _)| players::is_embodied(world, player));
    reached
        .into_iter()
        .for_each(|(player, item)| _ = take(world, player, item));
}

fn take(world: &mut World, player: Player, item: Handle) -> Option<()> {
    let stack = find(world, item)?.stack.clone();
    let taken = Some(inventory::pick_up(world, player, &stack)).filter(|&taken| taken > 0)?;
    let item = remove(world, item)?;
    rungstone_host::show_pickup(world, player, item.shown(), taken);
    if let left @ 1.. = stack.count() - taken {
        add(
            world,
            DroppedItem {
                stack: stack.with_count(left),
                ..item
            },
        );
    }
    Some(())
}

/// Items expire, and follow the ground when it is dug away or filled in.
fn age(world: &mut World, _: &SecondEvent) {
    let (now, all) = (
        clock::now(world),
        world.resource::<DroppedItems>().by_chunk.values().flatten(),
    );
    let is_sure = clock::is_sure(world);
    let has_expired = |item: &DroppedItem| is_sure && item.expires <= now;
    let is_due =
        |it: &&DroppedItem| has_expired(it) || resting_place(world, it.position) != it.position;
    for item in all
        .filter(is_due)
        .map(DroppedItem::handle)
        .collect::<Vec<_>>()
    {
        if let Some(item) = remove(world, item).filter(|item| !has_expired(item)) {
            add(
                world,
                DroppedItem {
                    position: resting_place(world, item.position),
                    ..item
                },
            );
        }
    }
}
