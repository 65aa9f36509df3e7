//! Packets that only matter close up: dropped items, and the stages of a crop. Sent through
//! Valence's layers, each would go to every player in view, ten chunks away.

use rustc_hash::FxHashMap;
use valence::prelude::*;
use valence::protocol::WritePacket;
use valence::protocol::encode::PacketWriter;

use crate::drops::Floor;

/// In chunks.
const RANGE: i32 = 2;

/// This tick's packets for those near each chunk.
#[derive(Resource, Default)]
pub(crate) struct News(FxHashMap<ChunkPos, Vec<u8>>);

/// The chunk that a client is being told the surroundings of.
#[derive(Component, Default)]
pub(crate) struct Onlooker(Option<ChunkPos>);

pub(crate) fn writer(world: &mut World, at: ChunkPos) -> PacketWriter<'_> {
    let threshold = world.resource::<Server>().compression_threshold();
    PacketWriter::new(
        world
            .resource_mut::<News>()
            .into_inner()
            .0
            .entry(at)
            .or_default(),
        threshold,
    )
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

/// Runs before Valence sends its layers' messages, so that a block's last change is the last told.
pub(crate) fn tell(
    mut news: ResMut<News>,
    floor: Res<Floor>,
    mut clients: Query<(&mut Onlooker, &mut Client, &Position, &VisibleEntityLayers)>,
) {
    for (mut onlooker, mut client, position, layers) in &mut clients {
        let now = (!layers.0.is_empty()).then(|| position.to_chunk_pos());
        let before = std::mem::replace(&mut onlooker.0, now);
        let told = around(before.filter(|_| !news.0.is_empty())).filter_map(|at| news.0.get(&at));
        told.for_each(|bytes| client.write_packet_bytes(bytes));
        if before != now {
            let [left, met] = [only_near(before, now), only_near(now, before)];
            left.flat_map(|at| floor.items(at))
                .for_each(|item| item.write_removal(&mut *client));
            met.flat_map(|at| floor.items(at))
                .for_each(|item| item.write_spawn(&mut *client));
        }
    }
    news.0.clear();
}
