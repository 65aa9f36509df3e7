//! Shows what only matters close up: sounds, dropped items, and the stages of a crop. Sent through
//! Valence's layers, each would go to every player in view, ten chunks away.

use rungstone_core::runtime::clock;
use rungstone_core::state::player::Player;
use rustc_hash::FxHashMap;
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::packets::play::{EntitiesDestroyS2c, ItemPickupAnimationS2c, PlaySoundS2c};
use valence::protocol::sound::{Sound, SoundCategory, SoundId};
use valence::protocol::{VarInt, WritePacket};

use super::broadcast::block_update;
use crate::clients::with_client;
use crate::output::props::spawn_with_item;

/// In chunks.
const RANGE: i32 = 2;

/// This tick's packets for those near each chunk, encoded once for all of them.
#[derive(Resource, Default)]
pub struct NearbyPackets(FxHashMap<ChunkPos, Vec<u8>>);

/// The chunk whose surroundings a client is being told of. A client without this is told
/// nothing.
#[derive(Component, Default)]
pub struct ViewerChunk(Option<ChunkPos>);

/// An item on the ground, as clients see it. The server keeps no entity for it.
#[derive(Clone, Copy)]
pub struct ShownItem<'a> {
    pub entity_id: i32,
    pub position: DVec3,
    pub stack: &'a ItemStack,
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

    fn write_removal(self, mut to: impl WritePacket) {
        to.write_packet(&EntitiesDestroyS2c {
            entity_ids: [VarInt(self.entity_id)].as_slice().into(),
        });
    }
}

/// The resource in which a world keeps its dropped items, for showing them to whoever comes near.
pub trait ItemSource: Resource {
    fn items_in(&self, chunk: ChunkPos) -> impl Iterator<Item = ShownItem<'_>>;
}

/// Sends each client this tick's nearby packets, and the items that it has come near or left.
/// Run it before Valence sends its layers' messages, so that a block's last change is told last.
pub fn send_nearby<Items: ItemSource>(
    mut packets: ResMut<NearbyPackets>,
    items: Res<Items>,
    mut clients: Query<(
        &mut ViewerChunk,
        &mut Client,
        &Position,
        &VisibleEntityLayers,
    )>,
) {
    for (mut viewer, mut client, position, layers) in &mut clients {
        let now = (!layers.0.is_empty()).then(|| position.to_chunk_pos());
        let before = std::mem::replace(&mut viewer.0, now);

        if !packets.0.is_empty() {
            for bytes in around(before).filter_map(|chunk| packets.0.get(&chunk)) {
                client.write_packet_bytes(bytes);
            }
        }

        if before != now {
            for item in only_near(before, now).flat_map(|chunk| items.items_in(chunk)) {
                item.write_removal(&mut *client);
            }
            for item in only_near(now, before).flat_map(|chunk| items.items_in(chunk)) {
                item.write_spawn(&mut *client);
            }
        }
    }
    packets.0.clear();
}

/// Shows those nearby an item that has been dropped.
pub fn show_item(world: &mut World, item: ShownItem) {
    item.write_spawn(writer(world, ChunkPos::from_pos(item.position)));
}

/// Shows those nearby that an item has gone.
pub fn hide_item(world: &mut World, item: ShownItem) {
    item.write_removal(writer(world, ChunkPos::from_pos(item.position)));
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

/// Shows those nearby a change to a block that is too small to see from afar.
pub fn show_block_nearby(world: &mut World, position: BlockPos, state: BlockState) {
    writer(world, ChunkPos::from_block_pos(position)).write_packet(&block_update(position, state));
}

/// Plays a sound for those nearby.
pub fn play_sound(
    world: &mut World,
    sound: Sound,
    category: SoundCategory,
    position: DVec3,
    volume: f32,
) {
    // The seed decides which recording of the sound is played.
    let seed = clock::tick(world) as i64;
    writer(world, ChunkPos::from_pos(position)).write_packet(&PlaySoundS2c {
        id: SoundId::Direct {
            id: sound.to_ident().into(),
            range: None,
        },
        category,
        position: (position * 8.0).as_ivec3(),
        volume,
        pitch: 1.0,
        seed,
    });
}

fn writer(world: &mut World, at: ChunkPos) -> PacketWriter<'_> {
    let threshold = world.resource::<Server>().compression_threshold();
    let packets = world.resource_mut::<NearbyPackets>().into_inner();
    PacketWriter::new(packets.0.entry(at).or_default(), threshold)
}

fn around(centre: Option<ChunkPos>) -> impl Iterator<Item = ChunkPos> {
    centre.into_iter().flat_map(|ChunkPos { x, z }| {
        let row = move |x| (z - RANGE..=z + RANGE).map(move |z| ChunkPos::new(x, z));
        (x - RANGE..=x + RANGE).flat_map(row)
    })
}

/// The chunks that are near the one and not near the other.
fn only_near(one: Option<ChunkPos>, other: Option<ChunkPos>) -> impl Iterator<Item = ChunkPos> {
    around(one).filter(move |at| {
        other.is_none_or(|other| (at.x - other.x).abs().max((at.z - other.z).abs()) > RANGE)
    })
}
