//! Sends chunks to a client, and takes them away again.

use std::collections::BTreeMap;

use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::packets::play::{
    ChunkDeltaUpdateS2c, ChunkRenderDistanceCenterS2c, UnloadChunkS2c,
};
use valence::protocol::{PacketEncoder, VarInt, VarLong, WritePacket};

use super::chunk_data::EncodedChunk;

/// A chunk at its place in the world, encoded once for every client that is sent it.
pub struct PreparedChunk {
    position: ChunkPos,
    packet: Vec<u8>,
}

impl PreparedChunk {
    pub fn new(world: &World, position: ChunkPos, chunk: &EncodedChunk) -> Self {
        let threshold = world.resource::<Server>().compression_threshold();
        let mut packet = Vec::new();
        chunk.write(position, PacketWriter::new(&mut packet, threshold));
        packet.shrink_to_fit();
        Self { position, packet }
    }

    /// How many bytes it takes to send.
    pub fn size(&self) -> usize {
        self.packet.len()
    }

    fn write(
        &self,
        to: &mut impl WritePacket,
        changes: impl Iterator<Item = (BlockPos, BlockState)>,
    ) {
        to.write_packet_bytes(&self.packet);

        let mut sections = BTreeMap::<_, Vec<_>>::new();
        for (BlockPos { x, y, z }, state) in changes {
            let place = i64::from((x & 15) << 8 | (z & 15) << 4 | y & 15);
            let block = VarLong(i64::from(state.to_raw()) << 12 | place);
            sections.entry(i64::from(y >> 4)).or_default().push(block);
        }

        let ChunkPos { x, z } = self.position;
        for (y, blocks) in sections {
            let chunk_section_position =
                i64::from(x) << 42 | (i64::from(z) & 0x3f_ffff) << 20 | y & 0xf_ffff;
            to.write_packet(&ChunkDeltaUpdateS2c {
                chunk_section_position,
                blocks: blocks.into(),
            });
        }
    }
}

/// A way to send chunks to one client.
pub enum ChunkSender<'a> {
    /// In line with the client's other packets. This suits a few chunks.
    Direct(&'a mut Client),
    /// Through the buffer that [`send_bulk`] makes.
    Bulk(&'a mut PacketEncoder),
}

impl ChunkSender<'_> {
    /// Sends a chunk, and then the blocks in it that have changed since it was encoded.
    pub fn send(
        &mut self,
        chunk: &PreparedChunk,
        changes: impl Iterator<Item = (BlockPos, BlockState)>,
    ) {
        match self {
            Self::Direct(client) => chunk.write(*client, changes),
            Self::Bulk(buffer) => chunk.write(*buffer, changes),
        }
    }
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
/// The client's buffer would keep its largest size for good, which is about a mebibyte a player.
pub fn send_bulk<T>(
    client: &mut Client,
    compression_threshold: Option<u32>,
    send: impl FnOnce(&mut ChunkSender) -> T,
) -> T {
    let mut bulk = PacketEncoder::new();
    bulk.set_compression(compression_threshold);
    let result = send(&mut ChunkSender::Bulk(&mut bulk));
    let bytes = bulk.take();
    if !bytes.is_empty() {
        // The guard notes a connection that has closed.
        _ = client.flush_packets();
        _ = client.connection_mut().try_send(bytes);
    }
    result
}
