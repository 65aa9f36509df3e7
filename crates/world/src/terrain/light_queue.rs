//! Which chunks need their light worked out again, and which are having that done.

use rungstone_map::light::AROUND;
use rustc_hash::FxHashMap;
use valence::prelude::*;

/// Changes are gathered for this long, so that a busy chunk is not lit again for each.
const GATHERING_TICKS: u64 = 5;

/// Why a chunk's light is out of date.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    /// Light that comes in from another chunk has changed. That goes no further than here.
    Neighbour,
    /// Its own blocks have changed, which may change its neighbours' light too.
    OwnBlocks,
}

#[derive(Default)]
pub(super) struct LightQueue {
    /// Each with the tick from which it is due.
    pub(super) stale: FxHashMap<ChunkPos, (Reason, u64)>,
    pub(super) in_work: FxHashMap<ChunkPos, Reason>,
    /// The chunks whose light has changed in this tick, with a bit for each section that did.
    pub(super) changed: Vec<(ChunkPos, u32)>,
}

/// A chunk and the eight around it.
pub(super) fn around(ChunkPos { x, z }: ChunkPos) -> [ChunkPos; 9] {
    AROUND.map(|(dx, dz)| ChunkPos::new(x + dx, z + dz))
}

impl LightQueue {
    pub(super) fn mark(&mut self, at: ChunkPos, reason: Reason, now: u64) {
        let due = now + GATHERING_TICKS;
        let (known, _) = self.stale.entry(at).or_insert((reason, due));
        *known = reason.max(*known);
    }

    pub(super) fn mark_around(&mut self, at: ChunkPos, now: u64) {
        for at in around(at) {
            self.mark(at, Reason::Neighbour, now);
        }
    }

    pub(super) fn is_up_to_date(&self, at: ChunkPos) -> bool {
        !self.stale.contains_key(&at) && !self.in_work.contains_key(&at)
    }
}
