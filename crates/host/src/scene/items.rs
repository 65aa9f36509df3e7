//! Shows dropped items to those who are close. The server keeps no entity for one.

use rungstone_core::state::player::Player;
use valence::math::{DVec2, Vec3Swizzles};
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::packets::play::{EntitiesDestroyS2c, ItemPickupAnimationS2c};
use valence::protocol::{VarInt, WritePacket};

use super::viewer::{SceneViewer, Viewer};
use crate::clients::with_client;
use crate::output::props::spawn_with_item;
use crate::tracking::index::Index;

/// An item that has been shown stays until it is this many blocks out of range.
const SLACK: f64 = 4.0;
/// The items round a client are looked up again once it has come this share of its range. In a
/// crowd that is the one block by which its range exceeds 16.
const SURVEY_AFTER: f64 = 1.0 / 17.0;

/// An item on the ground, as clients see it.
#[derive(Clone, Copy)]
pub struct ShownItem<'a> {
    pub entity_id: i32,
    pub position: DVec3,
    pub stack: &'a ItemStack,
}

/// The resource in which a world keeps its dropped items, for showing them to whoever comes near.
pub trait ItemSource: Resource {
    fn items_near(&self, position: DVec3, range: f64) -> impl Iterator<Item = ShownItem<'_>>;
}

/// What has become of items in this tick, in order.
#[derive(Resource, Default)]
pub(crate) struct ItemChanges(Vec<ItemChange>);

pub(super) struct ItemChange {
    id: i32,
    position: DVec3,
    /// The packets of an item that has appeared. `None` for one that has gone.
    spawn: Option<Vec<u8>>,
}

impl ShownItem<'_> {
    fn write_spawn(self, to: impl WritePacket) {
        spawn_with_item(
            to,
            self.entity_id,
            EntityKind::ITEM,
            self.position,
            self.stack,
        );
    }
}

/// Shows those nearby an item that has been dropped.
pub fn show_item(world: &mut World, item: ShownItem) {
    let mut packets = Vec::with_capacity(128);
    let threshold = world.resource::<Server>().compression_threshold();
    item.write_spawn(PacketWriter::new(&mut packets, threshold));
    note(world, item, Some(packets));
}

/// Shows those nearby that an item has gone.
pub fn hide_item(world: &mut World, item: ShownItem) {
    note(world, item, None);
}

fn note(world: &mut World, item: ShownItem, spawn: Option<Vec<u8>>) {
    world.resource_mut::<ItemChanges>().0.push(ItemChange {
        id: item.entity_id,
        position: item.position,
        spawn,
    });
}

/// Shows a player that `count` of an item fly into their inventory.
pub fn show_pickup(world: &mut World, player: Player, item: ShownItem, count: u8) {
    let pickup = ItemPickupAnimationS2c {
        collected_entity_id: VarInt(item.entity_id),
        collector_entity_id: VarInt(0),
        pickup_item_count: VarInt(count.into()),
    };
    with_client(world, player, |client| client.write_packet(&pickup));
}

impl ItemChanges {
    pub(super) fn take(&mut self) -> Index<ItemChange> {
        self.0
            .drain(..)
            .map(|change| (change.position, change))
            .collect()
    }
}

impl Index<ItemChange> {
    pub(super) fn show(
        &self,
        viewer: &mut Viewer,
        scene: &mut SceneViewer,
        items: &impl ItemSource,
    ) {
        let mut gone = survey(viewer, scene, items);
        let range = viewer.detail_range;
        let furthest_known = range * (1.0 + SURVEY_AFTER) + SLACK;
        for (change, squared) in self.near(viewer.position, furthest_known) {
            match &change.spawn {
                None => gone.extend(scene.items.remove(&change.id).map(|_| VarInt(change.id))),
                Some(packets) if viewer.sees_entities && squared <= range * range => {
                    if scene
                        .items
                        .insert(change.id, change.position.xz())
                        .is_none()
                    {
                        viewer.bytes.extend_from_slice(packets);
                    }
                }
                Some(_) => {}
            }
        }
        if !gone.is_empty() {
            viewer.writer().write_packet(&EntitiesDestroyS2c {
                entity_ids: gone.into(),
            });
        }
    }
}

/// Shows a client that has moved the items that it has come near. Returns those that it has left.
fn survey(viewer: &mut Viewer, scene: &mut SceneViewer, items: &impl ItemSource) -> Vec<VarInt> {
    if !viewer.sees_entities {
        scene.surveyed = None;
        return scene.items.drain().map(|(id, _)| VarInt(id)).collect();
    }
    let here = viewer.position.xz();
    let range = viewer.detail_range;
    let is_current = |(place, before): (DVec2, f64)| {
        before == range && place.distance(here) <= range * SURVEY_AFTER
    };
    if scene.surveyed.is_some_and(is_current) {
        return Vec::new();
    }
    scene.surveyed = Some((here, range));
    for item in items.items_near(viewer.position, range) {
        let place = item.position.xz();
        if place.distance_squared(here) <= range * range
            && scene.items.insert(item.entity_id, place).is_none()
        {
            item.write_spawn(viewer.writer());
        }
    }
    let left = scene
        .items
        .extract_if(|_, place| place.distance(here) > range + SLACK);
    left.map(|(id, _)| VarInt(id)).collect()
}
