//! Writes each client this tick's blocks, sounds and dropped items, in one piece.

use valence::prelude::*;
use valence::protocol::WritePacket;

use super::block_changes::BlockChanges;
use super::items::{ItemChanges, ItemSource};
use super::viewer::{SceneViewer, Viewer};
use crate::output::nearby::NearbyPackets;
use crate::tracking::index::Index;
use crate::tracking::sight::{CLOSE, Sight};

/// Outside a crowd, small things are shown within this many blocks.
const DETAIL_RANGE: f64 = 34.0;

pub(super) fn deliver<Items: ItemSource>(
    mut clients: Query<(
        Entity,
        View,
        &VisibleEntityLayers,
        &Sight,
        &mut SceneViewer,
        &mut Client,
    )>,
    mut blocks: ResMut<BlockChanges>,
    mut nearby: ResMut<NearbyPackets>,
    mut item_changes: ResMut<ItemChanges>,
    items: Res<Items>,
    server: Res<Server>,
    mut bytes: Local<Vec<u8>>,
) {
    let threshold = server.compression_threshold();
    let blocks = blocks.take(threshold);
    let nearby: Index<_> = nearby
        .0
        .drain(..)
        .map(|packet| (packet.place, packet))
        .collect();
    let item_changes = item_changes.take();
    for (entity, view, layers, sight, mut scene, mut client) in &mut clients {
        bytes.clear();
        let mut viewer = Viewer {
            position: view.pos.0,
            view: view.get(),
            detail_range: if sight.is_crowded() {
                CLOSE
            } else {
                DETAIL_RANGE
            },
            sees_entities: !layers.0.is_empty(),
            bytes: &mut bytes,
            threshold,
        };
        blocks.show(&mut viewer);
        for (packet, _) in nearby.near(viewer.position, viewer.detail_range) {
            if packet.except != Some(entity) {
                viewer.bytes.extend_from_slice(&packet.bytes);
            }
        }
        item_changes.show(&mut viewer, &mut scene, &*items);
        client.write_packet_bytes(&bytes);
    }
}
