//! Items on the ground. Each is a server variable, so it is saved with the inventory that it left
//! or will enter. They have no flight: an item is put where it would land.

use std::collections::HashMap;

use rungstone_core::Extend;
use rungstone_core::clock::{self, Random, Timestamp};
use rungstone_core::config::Configs;
use rungstone_core::events::{DropEvent, SecondEvent, StartEvent, TickEvent};
use rungstone_core::inventory::item::can_stack;
use rungstone_core::inventory::{self, StoredStack};
use rungstone_core::player::{self, Holder, Player, ThisServer};
use serde::{Deserialize, Serialize};
use valence::entity::EntityId;
use valence::entity::item::{ItemEntityBundle, Stack};
use valence::prelude::*;
use valence::protocol::packets::play::ItemPickupAnimationS2c;
use valence::protocol::{VarInt, WritePacket};

use crate::blocks::{above, below, centre, is_solid, loot};
use crate::config::Settings;
use crate::{players, terrain};

const LOOT_DELAY_TICKS: u64 = 10;
const THROW_DELAY_TICKS: u64 = 40;
/// How far from a player's feet an item is picked up: sideways, and up or down from the waist.
const PICK_UP_RANGE: (f64, f64) = (1.45, 1.6);
const MERGE_RANGE: f64 = 0.5;

pub(crate) struct DropsPlugin;

impl Plugin for DropsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Ground>().on(restore).on(throw).on(pick_up).on(age);
    }
}

#[derive(Resource, Default)]
struct Ground {
    by_chunk: HashMap<ChunkPos, Vec<Entity>>,
    last_number: u64,
}

#[derive(Component)]
struct Dropped {
    variable: String,
    expires: Timestamp,
    /// The tick from which it can be picked up.
    ready: u64,
}

/// Its shape is part of the database format.
#[derive(Serialize, Deserialize)]
struct Row {
    stack: StoredStack,
    position: [f64; 3],
    expires: i64,
}

fn restore(world: &mut World, _: &StartEvent) {
    let prefix = terrain::key(world, "drop.");
    let numbers: Vec<u64> =
        ThisServer.under(world, &prefix).iter().filter_map(|it| it.parse().ok()).collect();
    world.resource_mut::<Ground>().last_number = numbers.iter().copied().max().unwrap_or(0);
    for variable in numbers.into_iter().map(|number| format!("{prefix}{number}")) {
        let row =
            serde_json::from_str::<Row>(ThisServer.text(world, &variable).unwrap_or_default());
        match row.map_err(|it| it.to_string()).and_then(|row| Ok((row.stack.stack()?, row))) {
            Ok((stack, Row { position, expires, .. })) => {
                spawn(
                    world,
                    position.into(),
                    stack,
                    Dropped { variable, expires: Timestamp(expires), ready: 0 },
                );
            }
            Err(cause) => tracing::error!("the dropped item {variable} cannot be read: {cause}"),
        }
    }
}

fn spawn(world: &mut World, position: DVec3, stack: ItemStack, dropped: Dropped) -> Entity {
    let (layer, item_stack) = (EntityLayerId(terrain::layer(world)), Stack(stack));
    let item =
        ItemEntityBundle { layer, position: Position(position), item_stack, ..Default::default() };
    let entity = world.spawn((item, dropped)).id();
    world
        .resource_mut::<Ground>()
        .by_chunk
        .entry(ChunkPos::from_pos(position))
        .or_default()
        .push(entity);
    entity
}

fn parts(world: &World, item: Entity) -> Option<(&Dropped, DVec3, &ItemStack)> {
    Some((world.get(item)?, world.get::<Position>(item)?.0, &world.get::<Stack>(item)?.0))
}

fn save(world: &mut World, item: Entity) -> Option<()> {
    let (dropped, position, stack) = parts(world, item)?;
    let row = Row { stack: stack.into(), position: position.into(), expires: dropped.expires.0 };
    ThisServer.set(world, &dropped.variable.clone(), serde_json::to_string(&row).ok()?);
    Some(())
}

fn remove(world: &mut World, item: Entity) -> Option<()> {
    let chunk = ChunkPos::from_pos(world.get::<Position>(item)?.0);
    let dropped = world.entity_mut(item).insert(Despawned).take::<Dropped>()?;
    ThisServer.remove(world, &dropped.variable);
    let by_chunk = &mut world.resource_mut::<Ground>().into_inner().by_chunk;
    by_chunk.get_mut(&chunk)?.retain(|&other| other != item);
    if by_chunk.get(&chunk)?.is_empty() {
        by_chunk.remove(&chunk);
    }
    Some(())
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
    DVec3 { y: at.y.into(), ..from }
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
    stacks.into_iter().for_each(|stack| drop_at(world, centre(at), stack));
}

fn put_down(world: &mut World, from: DVec3, mut stack: ItemStack, delay: u64) {
    let position = resting_place(world, from);
    let joins = |item: &Entity| {
        parts(world, *item).is_some_and(|(_, at, there)| {
            let fits = there.count() + stack.count() <= stack.item.max_stack();
            at.distance(position) < MERGE_RANGE && fits && can_stack(there, &stack)
        })
    };
    if let Some(pile) = near(world, position, 0.0).into_iter().find(joins) {
        stack.set_count(stack.count() + parts(world, pile).map_or(0, |(.., there)| there.count()));
        remove(world, pile);
    }
    world.resource_mut::<Ground>().last_number += 1;
    let dropped = Dropped {
        variable: terrain::key(world, &format!("drop.{}", world.resource::<Ground>().last_number)),
        expires: clock::now(world).after(world.config::<Settings>().drop_life),
        ready: clock::tick(world) + delay,
    };
    let item = spawn(world, position, stack, dropped);
    save(world, item);
}

fn throw(world: &mut World, &DropEvent { player, ref stack }: &DropEvent) {
    let Some(presence) = player.presence(world) else { return };
    let (hand, ahead) =
        (presence.position + DVec3::Y * 1.3, presence.gaze() * DVec3::new(1.0, 0.0, 1.0));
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
fn near(world: &World, position: DVec3, range: f64) -> Vec<Entity> {
    let [low, high] = [position - range, position + range].map(ChunkPos::from_pos);
    let chunks = (low.x..=high.x).flat_map(|x| (low.z..=high.z).map(move |z| ChunkPos::new(x, z)));
    chunks
        .filter_map(|chunk| world.resource::<Ground>().by_chunk.get(&chunk))
        .flatten()
        .copied()
        .collect()
}

fn pick_up(world: &mut World, _: &TickEvent) {
    if world.resource::<Ground>().by_chunk.is_empty() {
        return;
    }
    for player in player::online(world).to_vec() {
        let Some(waist) = player.presence(world).map(|it| it.position + DVec3::Y * 0.8) else {
            continue;
        };
        for item in near(world, waist, PICK_UP_RANGE.0) {
            let is_in_range = |&(dropped, at, _): &(&Dropped, DVec3, &ItemStack)| {
                let gap = (at - waist).abs();
                dropped.ready <= clock::tick(world)
                    && gap.x.max(gap.z) <= PICK_UP_RANGE.0
                    && gap.y <= PICK_UP_RANGE.1
            };
            if let Some((.., stack)) = parts(world, item).filter(is_in_range)
                && players::is_embodied(world, player)
            {
                take(world, player, item, stack.clone());
            }
        }
    }
}

fn take(world: &mut World, player: Player, item: Entity, stack: ItemStack) -> Option<()> {
    let taken = Some(inventory::pick_up(world, player, &stack)).filter(|&taken| taken > 0)?;
    if taken < stack.count() {
        world.get_mut::<Stack>(item)?.0.set_count(stack.count() - taken);
        return save(world, item);
    }
    let collected_entity_id = VarInt(world.get::<EntityId>(item)?.get());
    let (collector_entity_id, pickup_item_count) = (VarInt(0), VarInt(taken.into()));
    let flight =
        ItemPickupAnimationS2c { collected_entity_id, collector_entity_id, pickup_item_count };
    rungstone_host::with_client(world, player, |client| client.write_packet(&flight));
    remove(world, item)
}

/// Items expire, and follow the ground when it is dug away or filled in.
fn age(world: &mut World, _: &SecondEvent) {
    let all: Vec<_> = world.resource::<Ground>().by_chunk.values().flatten().copied().collect();
    for item in all {
        let Some((dropped, position, _)) = parts(world, item) else { continue };
        let rest = resting_place(world, position);
        if dropped.expires <= clock::now(world) {
            remove(world, item);
        } else if rest != position {
            world.entity_mut(item).insert(Position(rest));
            save(world, item);
        }
    }
}
