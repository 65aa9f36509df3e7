//! Sends each client the chunks around it, and then any new light for those.
//!
//! Valence would encode a chunk again after every change, and look through every loaded chunk in
//! every tick. So its layer is left without chunks, and only carries messages to those in view.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rungstone_core::runtime::clock;
use rungstone_core::state::player::Player;
use rungstone_host::events::{DigEvent, UseBlockEvent};
use rungstone_host::{PreparedChunk, ShownChunk, Traffic, client_of, send_bulk};
use rustc_hash::{FxHashMap, FxHashSet};
use valence::prelude::*;

use super::chunks::{KEPT_TICKS, LOADING_TIME};
use super::lighting;
use super::state::Terrain;
use crate::hitbox;

/// The most that one client is sent in a tick. A whole view at once could overflow its socket's
/// queue, which drops the client.
const BYTES_PER_TICK: usize = 512 << 10;
/// How much of each tick may go on sending chunks. Whoever is left out goes first in the next.
const SENDING_TIME: Duration = Duration::from_millis(8);
/// How many of its nearest missing chunks each client has prepared at a time.
const ASKED_PER_CLIENT: usize = 64;
/// A client lights the blocks that it digs and places, before the server has heard of them. Light
/// that arrived meanwhile would undo that, so it waits until the player has paused for this long.
const PAUSE_TICKS: u64 = 40;

/// The chunks that a client has, and those that it still needs.
#[derive(Component, Default)]
pub(crate) struct SentChunks {
    view: Option<ChunkView>,
    sent: FxHashSet<ChunkPos>,
    /// Those of them that have since changed too much to be told block by block.
    outdated: FxHashSet<ChunkPos>,
    /// Those that were sent since this was last asked.
    arrived: FxHashSet<ChunkPos>,
    /// Nearest first.
    wanted: Vec<ChunkPos>,
    /// For each chunk, a bit for each section whose light the client has an old copy of.
    old_light: FxHashMap<ChunkPos, u32>,
    /// The tick until which the player counts as digging or building.
    busy_until: u64,
}

type Viewer<'a> = (
    Entity,
    View,
    &'a mut SentChunks,
    &'a mut Client,
    Option<&'a Traffic>,
);

/// Runs after Valence has told clients where their views are centred.
pub(super) fn stream(
    world: &mut World,
    viewers: &mut QueryState<Viewer<'static>>,
    mut first_in_line: Local<usize>,
) {
    let now = clock::tick(world);
    let mut lacking = Vec::new();
    let mut served_again = Vec::new();
    world.resource_scope(|world, mut terrain: Mut<Terrain>| {
        let mut waiting = Vec::new();
        for (entity, view, mut chunks, mut client, traffic) in viewers.iter_mut(world) {
            chunks.keep_up(&terrain, view.get(), &mut client, now);
            if (now + u64::from(entity.index())).is_multiple_of(KEPT_TICKS / 2) {
                for &at in &chunks.sent {
                    terrain.keep_ready(at, now);
                }
            }
            // Any other chunk would only queue in front of the ground that the player waits for.
            if !chunks.wanted.is_empty()
                && chunks.has_ground(view.pos.0)
                && !traffic.is_some_and(Traffic::is_congested)
            {
                waiting.push((entity, view.get().pos, chunks, client));
            }
        }
        terrain.to_resend.clear();
        terrain.light.changed.clear();

        let first = first_in_line.checked_rem(waiting.len()).unwrap_or(0);
        waiting.rotate_left(first);
        let deadline = Instant::now() + SENDING_TIME;
        for (entity, centre, mut chunks, mut client) in waiting {
            served_again.extend((!chunks.outdated.is_empty()).then_some(entity));
            let unready = chunks.send(&mut terrain, &mut client, now);
            lacking.extend(unready.iter().map(|&at| (at.distance_squared(centre), at)));
            *first_in_line += 1;
            if Instant::now() >= deadline {
                break;
            }
        }
    });
    for client in served_again {
        rungstone_host::repeat_fake_blocks(world, client);
    }
    prepare_nearest(world, lacking);
}

fn prepare_nearest(world: &mut World, mut lacking: Vec<(u64, ChunkPos)>) {
    lacking.sort_unstable_by_key(|(distance, _)| *distance);
    let deadline = Instant::now() + LOADING_TIME;
    let mut seen = FxHashSet::default();
    for (_, at) in lacking.into_iter().filter(|&(_, at)| seen.insert(at)) {
        if Instant::now() >= deadline || !lighting::has_room(world) {
            return;
        }
        lighting::prepare(world, at);
    }
}

pub(super) fn note_digging(world: &mut World, event: &DigEvent) {
    note_busy(world, event.player);
}

pub(super) fn note_building(world: &mut World, event: &UseBlockEvent) {
    note_busy(world, event.player);
}

fn note_busy(world: &mut World, player: Player) -> Option<()> {
    let until = clock::tick(world) + PAUSE_TICKS;
    let client = client_of(world, player)?;
    world.get_mut::<SentChunks>(client)?.busy_until = until;
    Some(())
}

impl Terrain {
    /// `None` unless the chunk is loaded and lit.
    fn packet_of(&mut self, position: ChunkPos, now: u64) -> Option<Arc<PreparedChunk>> {
        let is_ready = self.keep_ready(position, now);
        let chunk = self.loaded.get_mut(&position).filter(|_| is_ready)?;
        let shown = ShownChunk {
            position,
            blocks: &chunk.blocks,
            light: chunk.light.as_deref(),
            biome_count: self.biome_count,
        };
        let packet = match chunk.packet.take() {
            Some((packet, _)) => packet,
            None => Arc::new(PreparedChunk::new(shown, self.compression_threshold)),
        };
        chunk.packet = Some((packet.clone(), now));
        Some(packet)
    }
}

impl SentChunks {
    pub(super) fn take_arrived(&mut self) -> FxHashSet<ChunkPos> {
        std::mem::take(&mut self.arrived)
    }

    pub(super) fn has_ground(&self, feet: DVec3) -> bool {
        // Most clients have their whole view, which spares looking up its chunks.
        let is_centred = self
            .view
            .is_some_and(|view| view.pos == ChunkPos::from_pos(feet));
        if is_centred && self.wanted.is_empty() {
            return true;
        }
        let [first, others @ ..] = underfoot(feet);
        self.sent.contains(&first)
            && others
                .iter()
                .all(|at| *at == first || self.sent.contains(at))
    }

    /// Follows the client's view, and what has changed in the chunks that it has.
    fn keep_up(&mut self, terrain: &Terrain, view: ChunkView, client: &mut Client, now: u64) {
        let outdated_before = self.outdated.len();
        let resent = terrain.to_resend.iter();
        self.outdated
            .extend(resent.filter(|at| self.sent.contains(at)));
        if self.view != Some(view) || self.outdated.len() > outdated_before {
            self.follow(view, client);
        }

        for (at, sections) in &terrain.light.changed {
            if self.sent.contains(at) {
                *self.old_light.entry(*at).or_default() |= sections;
            }
        }
        if now < self.busy_until || self.old_light.is_empty() {
            return;
        }
        let is_ready = |&at: &ChunkPos, _: &mut u32| terrain.light.is_up_to_date(at);
        for (at, sections) in self.old_light.extract_if(is_ready) {
            if let Some(light) = terrain.loaded.get(&at).and_then(|it| it.light.as_ref()) {
                rungstone_host::send_light(client, at, light, sections);
            }
        }
    }

    /// Valence's view is two chunks wider than the view distance, and a client needs one. Chunks
    /// are sent for the one and kept for the two, so pacing over a border sends nothing.
    fn follow(&mut self, view: ChunkView, client: &mut Client) {
        for left in self.sent.extract_if(|&at| !view.contains(at)) {
            self.outdated.remove(&left);
            self.old_light.remove(&left);
            rungstone_host::unload_chunk(client, left);
        }
        let needed = view.with_dist(view.dist().saturating_sub(1)).iter();
        let missing = needed.filter(|at| !self.sent.contains(at));
        self.wanted = missing.chain(self.outdated.iter().copied()).collect();
        self.wanted.sort_by_key(|at| at.distance_squared(view.pos));
        self.view = Some(view);
    }

    /// Sends the chunks under `feet` out of turn. They must be ready.
    pub(super) fn send_ground(
        &mut self,
        terrain: &mut Terrain,
        client: &mut Client,
        feet: DVec3,
        now: u64,
    ) {
        rungstone_host::centre_view(client, ChunkPos::from_pos(feet));
        for at in underfoot(feet) {
            if let Some(packet) = terrain.packet_of(at, now)
                && self.sent.insert(at)
            {
                packet.send(client);
                self.arrived.insert(at);
                self.wanted.retain(|&wanted| wanted != at);
            }
        }
    }

    /// Sends as many chunks as the tick allows. Returns the nearest of those that are not ready.
    fn send(&mut self, terrain: &mut Terrain, client: &mut Client, now: u64) -> Vec<ChunkPos> {
        let mut packets = Vec::new();
        let mut bytes = 0;
        let mut unready = Vec::new();
        self.wanted.retain(|&at| {
            if !terrain.keep_ready(at, now) {
                unready.push(at);
            } else if bytes < BYTES_PER_TICK
                && let Some(packet) = terrain.packet_of(at, now)
            {
                bytes += packet.size();
                packets.push(packet);
                self.sent.insert(at);
                self.arrived.insert(at);
                // Its pending light stays pending: this packet cannot clear shade from open sky.
                self.outdated.remove(&at);
                return false;
            }
            true
        });
        send_bulk(client, &packets);
        unready.truncate(ASKED_PER_CLIENT);
        unready
    }
}

/// The chunk under each corner of a player. Most often they are all the same one.
pub(super) fn underfoot(feet: DVec3) -> [ChunkPos; 4] {
    hitbox::corners(feet).map(ChunkPos::from_pos)
}
