//! Sends chunks to a client, and takes them away again.

use std::sync::Arc;

use bytes::BytesMut;
use rungstone_map::light::ChunkLight;
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::packets::play::{ChunkRenderDistanceCenterS2c, UnloadChunkS2c};
use valence::protocol::{VarInt, WritePacket};

use super::chunk_data::{LightUpdate, ShownChunk};

/// A chunk's packet, written once for all the clients that are sent it.
pub struct PreparedChunk(Box<[u8]>);

impl PreparedChunk {
    pub fn new(chunk: ShownChunk, compression_threshold: Option<u32>) -> Self {
        let mut packet = Vec::new();
        PacketWriter::new(&mut packet, compression_threshold).write_packet(&chunk);
        Self(packet.into())
    }

    /// How many bytes it takes to send.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Sends it in line with the client's other packets. This suits a few chunks.
    pub fn send(&self, client: &mut Client) {
        client.write_packet_bytes(&self.0);
    }
}

/// Sends the light of some sections, which have a bit each, of a chunk that the client has.
pub fn send_light(client: &mut Client, position: ChunkPos, light: &ChunkLight, sections: u32) {
    client.write_packet(&LightUpdate {
        position,
        light,
        sections,
    });
}

/// Tells a client to forget a chunk.
pub fn unload_chunk(client: &mut Client, position: ChunkPos) {
    client.write_packet(&UnloadChunkS2c { pos: position });
}

/// A client throws away chunks that are far from the centre of its view, which starts at 0, 0.
/// Valence moves the centre only when a player changes chunk, and so not when they join. This
/// runs before the first chunk is written, and Valence puts its join packet in front.
pub(crate) fn centre_on_join(mut joined: Query<(&mut Client, &Position), Added<Client>>) {
    for (mut client, position) in &mut joined {
        centre_view(&mut client, position.to_chunk_pos());
    }
}

/// Moves the centre of a client's view, for a chunk that must be sent before Valence has.
pub fn centre_view(client: &mut Client, ChunkPos { x, z }: ChunkPos) {
    client.write_packet(&ChunkRenderDistanceCenterS2c {
        chunk_x: VarInt(x),
        chunk_z: VarInt(z),
    });
}

/// Sends many chunks through a buffer of their own, after what the client has been written so far.
/// That spares growing the client's own buffer to a mebibyte, step by step.
pub fn send_bulk(client: &mut Client, chunks: &[Arc<PreparedChunk>]) {
    if chunks.is_empty() {
        return;
    }
    let mut bytes = BytesMut::with_capacity(chunks.iter().map(|chunk| chunk.size()).sum());
    for chunk in chunks {
        bytes.extend_from_slice(&chunk.0);
    }
    // The guard notes a connection that has closed.
    _ = client.flush_packets();
    _ = client.connection_mut().try_send(bytes);
}
