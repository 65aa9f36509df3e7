//! One client that a world shows things to.

use rustc_hash::FxHashMap;
use valence::math::DVec2;
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;

/// Marks a client that is shown a world's blocks, sounds and dropped items.
#[derive(Component, Default)]
pub struct SceneViewer {
    /// The ids of the dropped items that it has, with their places.
    pub(super) items: FxHashMap<i32, DVec2>,
    /// Where it was, and how far it saw, when the items round it were last looked up.
    pub(super) surveyed: Option<(DVec2, f64)>,
}

/// A client in this tick, with the packets that have been gathered for it.
pub(super) struct Viewer<'a> {
    pub(super) position: DVec3,
    pub(super) view: ChunkView,
    /// How far it is shown small things, in blocks.
    pub(super) detail_range: f64,
    pub(super) sees_entities: bool,
    pub(super) bytes: &'a mut Vec<u8>,
    pub(super) threshold: Option<u32>,
}

impl Viewer<'_> {
    pub(super) fn writer(&mut self) -> PacketWriter<'_> {
        PacketWriter::new(self.bytes, self.threshold)
    }
}
