//! Sends each client the chunks around it: the base world's, then the blocks that differ.
//!
//! Valence would encode a chunk again after every change, and look through every loaded chunk in
//! every tick. So its layer is left without chunks, and only carries messages to those in view.

use std::time::Instant;

use rungstone_core::runtime::clock;
use rungstone_host::{ChunkSender, Traffic, send_bulk};
use rustc_hash::FxHashSet;
use valence::prelude::*;

use super::chunks::{KEPT_TICKS, LOADING_TIME, load_now};
use super::state::Terrain;
use crate::hitbox;

/// The most that one client is sent in a tick. A whole view at once could overflow its socket's
/// queue, which drops the client.
const BYTES_PER_TICK: usize = 512 << 10;
/// About what one changed block takes on the wire.
const BYTES_PER_CHANGE: usize = 4;

/// The chunks that a client has, and those that it still needs.
#[derive(Component, Default)]
pub(crate) struct SentChunks {
    view: Option<ChunkView>,
    sent: FxHashSet<ChunkPos>,
    /// Nearest first.
    wanted: Vec<ChunkPos>,
}

/// Runs after Valence has told clients where their views are centred.
pub(super) fn stream(
    world: &mut World,
    viewers: &mut QueryState<(Entity, View, &mut SentChunks, &mut Client, Option<&Traffic>)>,
) {
    let now = clock::tick(world);
    let threshold = world.resource::<Server>().compression_threshold();
    let mut lacking = Vec::new();
    world.resource_scope(|world, mut terrain: Mut<Terrain>| {
        for (entity, view, mut chunks, mut client, traffic) in viewers.iter_mut(world) {
            if chunks.view != Some(view.get()) {
                chunks.follow(view.get(), &mut client);
            }
            // Any other chunk would only queue in front of the ground that the player waits for.
            if !chunks.wanted.is_empty()
                && chunks.has_ground(view.pos.0)
                && !traffic.is_some_and(Traffic::is_congested)
            {
                let unloaded = send_bulk(&mut client, threshold, |bulk| {
                    chunks.send(&mut terrain, bulk, now)
                });
                let centre = view.get().pos;
                lacking.extend(unloaded.iter().map(|&at| (at.distance_squared(centre), at)));
            }
            if (now + u64::from(entity.index())).is_multiple_of(KEPT_TICKS / 2) {
                for &at in &chunks.sent {
                    terrain.keep_loaded(at, now);
                }
            }
        }
    });
    lacking.sort_unstable_by_key(|(distance, _)| *distance);
    let deadline = Instant::now() + LOADING_TIME;
    for (_, at) in lacking
        .into_iter()
        .take_while(|_| Instant::now() < deadline)
    {
        load_now(world, at);
    }
}

impl Terrain {
    /// Keeps a chunk loaded for a while longer. False if it is not loaded.
    fn keep_loaded(&mut self, at: ChunkPos, now: u64) -> bool {
        let Some(chunk) = self.loaded.get_mut(&at) else {
            return false;
        };
        chunk.needed_at = now;
        true
    }

    /// Sends a chunk with its changes. Returns about how many bytes that took.
    fn send_chunk(&self, at: ChunkPos, sender: &mut ChunkSender) -> usize {
        let Some(chunk) = self.loaded.get(&at) else {
            return 0;
        };
        let changes = self.changes.get(&at);
        let changed_blocks = changes
            .into_iter()
            .flatten()
            .map(|(&position, change)| (position, change.state));
        sender.send(&chunk.prepared, changed_blocks);
        chunk.prepared.size() + changes.map_or(0, |changes| changes.len() * BYTES_PER_CHANGE)
    }
}

impl SentChunks {
    pub(super) fn has_ground(&self, feet: DVec3) -> bool {
        let [first, others @ ..] = underfoot(feet);
        self.sent.contains(&first)
            && others
                .iter()
                .all(|at| *at == first || self.sent.contains(at))
    }

    /// Valence's view is two chunks wider than the view distance, and a client needs one. Chunks
    /// are sent for the one and kept for the two, so pacing over a border sends nothing.
    fn follow(&mut self, view: ChunkView, client: &mut Client) {
        for left in self.sent.extract_if(|&at| !view.contains(at)) {
            rungstone_host::unload_chunk(client, left);
        }
        let needed = view.with_dist(view.dist().saturating_sub(1)).iter();
        self.wanted = needed.filter(|at| !self.sent.contains(at)).collect();
        self.wanted.sort_by_key(|at| at.distance_squared(view.pos));
        self.view = Some(view);
    }

    /// Sends the chunks under `feet` out of turn. They must be loaded.
    pub(super) fn send_ground(
        &mut self,
        terrain: &mut Terrain,
        client: &mut Client,
        feet: DVec3,
        now: u64,
    ) {
        rungstone_host::centre_view(client, ChunkPos::from_pos(feet));
        for at in underfoot(feet) {
            if terrain.keep_loaded(at, now) && self.sent.insert(at) {
                terrain.send_chunk(at, &mut ChunkSender::Direct(client));
            }
        }
        self.wanted.retain(|at| !self.sent.contains(at));
    }

    /// Sends as many chunks as the tick allows. Returns those that have yet to be loaded.
    fn send(&mut self, terrain: &mut Terrain, sender: &mut ChunkSender, now: u64) -> Vec<ChunkPos> {
        let mut bytes_sent = 0;
        let mut unloaded = Vec::new();
        self.wanted.retain(|&at| {
            if !terrain.keep_loaded(at, now) {
                unloaded.push(at);
            } else if bytes_sent < BYTES_PER_TICK {
                bytes_sent += terrain.send_chunk(at, sender);
                self.sent.insert(at);
                return false;
            }
            true
        });
        unloaded
    }
}

/// The chunk under each corner of a player. Most often they are all the same one.
pub(super) fn underfoot(feet: DVec3) -> [ChunkPos; 4] {
    hitbox::corners(feet).map(ChunkPos::from_pos)
}
