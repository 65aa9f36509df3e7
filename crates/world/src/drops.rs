//! Items on the ground. Each is a server variable, so it is saved with the inventory that it left
//! or will enter. They have no flight: an item is put where it would land.

use rungstone_core::Extend;
use rungstone_core::config::Configs;
use rungstone_core::goods::inventory::item::can_stack;
use rungstone_core::goods::inventory::{self, StoredStack};
use rungstone_core::model::time::Timestamp;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::{SecondEvent, StartEvent, TickEvent};
use rungstone_core::runtime::random::Random;
use rungstone_core::state::events::DropEvent;
use rungstone_core::state::holder::{Holder, ThisServer};
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use valence::prelude::*;
use valence::protocol::packets::play::{EntitiesDestroyS2c, ItemPickupAnimationS2c};
use valence::protocol::{VarInt, WritePacket};

use crate::blocks::{above, below, centre, is_solid, loot};
use crate::config::Settings;
use crate::{nearby, players, terrain};

const LOOT_DELAY_TICKS: u64 = 10;
const THROW_DELAY_TICKS: u64 = 40;
/// How far from a player's feet an item is picked up: sideways, and up or down from the waist.
const PICK_UP_RANGE: (f64, f64) = (1.45, 1.6);
const MERGE_RANGE: f64 = 0.5;

pub(crate) struct DropsPlugin;

impl Plugin for DropsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Floor>()
            .on(restore)
            .on(throw)
            .on(pick_up)
            .on(age);
    }
}

#[derive(Resource, Default)]
pub(crate) struct Floor {
    by_chunk: FxHashMap<ChunkPos, Vec<Dropped>>,
    last_number: u64,
}

pub(crate) struct Dropped {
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
    world.resource_mut::<Floor>().last_number = numbers.iter().copied().max().unwrap_or(0);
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
                    Dropped {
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

fn add(world: &mut World, mut item: Dropped) {
    let Dropped {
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
    item.write_spawn(nearby::writer(world, at));
    world
        .resource_mut::<Floor>()
        .by_chunk
        .entry(at)
        .or_default()
        .push(item);
}

fn find(world: &World, (at, number): Handle) -> Option<&Dropped> {
    world
        .resource::<Floor>()
        .items(at)
        .iter()
        .find(|item| item.number == number)
}

fn remove(world: &mut World, (at, number): Handle) -> Option<Dropped> {
    let by_chunk = &mut world.resource_mut::<Floor>().into_inner().by_chunk;
    let items = by_chunk.get_mut(&at)?;
    let item = items.swap_remove(items.iter().position(|item| item.number == number)?);
    if items.is_empty() {
        by_chunk.remove(&at);
    }
    ThisServer.remove(world, &variable(world, number));
    item.write_removal(nearby::writer(world, at));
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
    let joins = |there: &&Dropped| {
        there.position.distance_squared(position) < MERGE_RANGE.powi(2)
            && there.stack.count() + stack.count() <= stack.item.max_stack()
            && can_stack(&there.stack, &stack)
    };
    let pile = near(world, position, 0.0).find(joins).map(Dropped::handle);
    if let Some(pile) = pile.and_then(|pile| remove(world, pile)) {
        stack.set_count(stack.count() + pile.stack.count());
    }
    world.resource_mut::<Floor>().last_number += 1;
    let (number, ready) = (
        world.resource::<Floor>().last_number,
        clock::tick(world) + delay,
    );
    let expires = clock::now(world).after(world.config::<Settings>().drop_life);
    add(
        world,
        Dropped {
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
fn near(world: &World, position: DVec3, range: f64) -> impl Iterator<Item = &Dropped> {
    let [low, high] = [position - range, position + range].map(ChunkPos::from_pos);
    let row = move |x| (low.z..=high.z).map(move |z| ChunkPos::new(x, z));
    let floor = world.resource::<Floor>();
    (low.x..=high.x)
        .flat_map(row)
        .flat_map(|at| floor.items(at))
}

impl Floor {
    pub(crate) fn items(&self, at: ChunkPos) -> &[Dropped] {
        self.by_chunk.get(&at).map_or(&[], Vec::as_slice)
    }
}

impl Dropped {
    pub(crate) fn write_spawn(&self, to: impl WritePacket) {
        rungstone_host::spawn_with_item(to, self.id, EntityKind::ITEM, self.position, &self.stack);
    }

    pub(crate) fn write_removal(&self, mut to: impl WritePacket) {
        to.write_packet(&EntitiesDestroyS2c {
            entity_ids: [VarInt(self.id)].as_slice().into(),
        });
    }

    fn handle(&self) -> Handle {
        (ChunkPos::from_pos(self.position), self.number)
    }
}

fn pick_up(world: &mut World, _: &TickEvent) {
    let (now, mut reached) = (clock::tick(world), Vec::new());
    for (&player, presence) in world.query::<(&Player, &Presence)>().iter(world) {
        let waist = presence.position + DVec3::Y * 0.8;
        let is_in_range = |item: &&Dropped| {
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
    let flight = ItemPickupAnimationS2c {
        collected_entity_id: VarInt(item.id),
        collector_entity_id: VarInt(0),
        pickup_item_count: VarInt(taken.into()),
    };
    rungstone_host::with_client(world, player, |client| client.write_packet(&flight));
    if let left @ 1.. = stack.count() - taken {
        add(
            world,
            Dropped {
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
        world.resource::<Floor>().by_chunk.values().flatten(),
    );
    let is_date_trusted = clock::is_date_trusted(world);
    let has_expired = |item: &Dropped| is_date_trusted && item.expires <= now;
    let is_due =
        |it: &&Dropped| has_expired(it) || resting_place(world, it.position) != it.position;
    for item in all.filter(is_due).map(Dropped::handle).collect::<Vec<_>>() {
        if let Some(item) = remove(world, item).filter(|item| !has_expired(item)) {
            add(
                world,
                Dropped {
                    position: resting_place(world, item.position),
                    ..item
                },
            );
        }
    }
}
