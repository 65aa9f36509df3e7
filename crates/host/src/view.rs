//! A client throws away chunks that are far from the centre of its view, which starts at 0, 0.
//! Valence moves the centre only when a player changes chunk, and so not when they join.

use valence::prelude::*;
use valence::protocol::PacketEncoder;
use valence::protocol::packets::play::ChunkRenderDistanceCenterS2c;
use valence::protocol::{VarInt, WritePacket};

/// Runs before the first chunk is written. Valence puts its join packet in front of this one.
pub(crate) fn centre_on_join(mut joined: Query<(&mut Client, &Position), Added<Client>>) {
    for (mut client, position) in &mut joined {
        centre_view(&mut client, position.to_chunk_pos());
    }
}

/// For a chunk that must be sent before Valence has moved the centre.
pub fn centre_view(client: &mut Client, ChunkPos { x, z }: ChunkPos) {
    client.write_packet(&ChunkRenderDistanceCenterS2c {
        chunk_x: VarInt(x),
        chunk_z: VarInt(z),
    });
}

/// Sends many chunks through a buffer of their own, after what the client has been written so far.
/// The client's buffer would keep its largest size for good, which is about a mebibyte a player.
pub fn send_bulk<T>(
    client: &mut Client,
    compression_threshold: Option<u32>,
    write: impl FnOnce(&mut PacketEncoder) -> T,
) -> T {
    let mut bulk = PacketEncoder::new();
    bulk.set_compression(compression_threshold);
    let result = write(&mut bulk);
    let bytes = bulk.take();
    if !bytes.is_empty() {
        // The guard notes a connection that has closed.
        _ = client.flush_packets();
        _ = client.connection_mut().try_send(bytes);
    }
    result
}
