//! The items that are on the ground, and the server variables that store them.

use std::time::Duration;

use rungstone_core::goods::inventory::StoredStack;
use rungstone_core::model::time::Timestamp;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::StartEvent;
use rungstone_core::state::holder::{Holder, ThisServer};
use rungstone_host::{ItemSource, ShownItem};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use valence::prelude::*;

use crate::terrain;

/// Every item on the ground.
#[derive(Resource, Default)]
pub(crate) struct DroppedItems {
    pub(super) by_chunk: FxHashMap<ChunkPos, Vec<DroppedItem>>,
    pub(super) last_number: u64,
}

pub(super) struct DroppedItem {
    /// The number in the name of its variable.
    pub(super) number: u64,
    /// The entity id by which clients know it. `add` gives it one.
    pub(super) id: i32,
    pub(super) position: DVec3,
    pub(super) stack: ItemStack,
    pub(super) expires: Timestamp,
    /// The tick from which it can be picked up.
    pub(super) ready: u64,
    /// It is not stored, since no restart is that quick.
    pub(super) owner: Option<Owner>,
}

/// Who alone may pick an item up, until that uptime.
#[derive(Clone, Copy)]
pub(super) struct Owner {
    pub(super) player: Uuid,
    pub(super) until: Duration,
}

/// Where to find an item: its chunk and its number.
pub(super) type Handle = (ChunkPos, u64);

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

pub(super) fn restore(world: &mut World, _: &StartEvent) {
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
        owner: None,
    })
}

/// Stores an item, and shows it to those nearby.
pub(super) fn add(world: &mut World, mut item: DroppedItem) {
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

pub(super) fn find(world: &World, (at, number): Handle) -> Option<&DroppedItem> {
    world
        .resource::<DroppedItems>()
        .items(at)
        .iter()
        .find(|item| item.number == number)
}

pub(super) fn remove(world: &mut World, (at, number): Handle) -> Option<DroppedItem> {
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

/// The items in the chunks within `range` of a place.
pub(super) fn items_near(
    world: &World,
    position: DVec3,
    range: f64,
) -> impl Iterator<Item = &DroppedItem> {
    world.resource::<DroppedItems>().near(position, range)
}

impl DroppedItems {
    fn near(&self, position: DVec3, range: f64) -> impl Iterator<Item = &DroppedItem> {
        let [low, high] = [position - range, position + range].map(ChunkPos::from_pos);
        let row = move |x| (low.z..=high.z).map(move |z| ChunkPos::new(x, z));
        (low.x..=high.x).flat_map(row).flat_map(|at| self.items(at))
    }

    fn items(&self, at: ChunkPos) -> &[DroppedItem] {
        self.by_chunk.get(&at).map_or(&[], Vec::as_slice)
    }
}

impl ItemSource for DroppedItems {
    fn items_near(&self, position: DVec3, range: f64) -> impl Iterator<Item = ShownItem<'_>> {
        self.near(position, range).map(DroppedItem::shown)
    }
}

impl DroppedItem {
    pub(super) fn shown(&self) -> ShownItem<'_> {
        ShownItem {
            entity_id: self.id,
            position: self.position,
            stack: &self.stack,
        }
    }

    pub(super) fn owner_now(&self, world: &World) -> Option<Uuid> {
        let owner = self
            .owner
            .filter(|owner| clock::uptime(world) < owner.until)?;
        Some(owner.player)
    }

    pub(super) fn handle(&self) -> Handle {
        (ChunkPos::from_pos(self.position), self.number)
    }
}
