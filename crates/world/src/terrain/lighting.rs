//! Has chunks' light worked out on a thread: before one is first sent, and after it has changed.

use std::sync::Arc;
use std::time::Instant;

use rungstone_core::runtime::clock;
use rungstone_map::chunk::Chunk;
use rungstone_map::light::{self, ChunkLight};
use valence::prelude::*;

use super::base::Base;
use super::chunks::{self, LOADING_TIME};
use super::light_queue::{Reason, around};
use super::state::Terrain;
use super::worker::Worker;
use crate::blocks::SIDES;

/// Few jobs wait at a time, so that a chunk which is needed now does not queue behind many.
const MAX_JOBS: usize = 128;
/// Clients light a changed block by themselves, so doing it again gives way to new chunks.
const MAX_JOBS_TO_RELIGHT: usize = 32;

/// A chunk, and its blocks with those of the eight around it.
type Job = (ChunkPos, [Arc<Chunk>; 9]);

#[derive(Resource)]
pub(super) struct LightWorker(Worker<Job, (ChunkPos, ChunkLight)>);

impl LightWorker {
    pub(super) fn start() -> Self {
        Self(Worker::start(work))
    }
}

fn work((at, blocks): Job) -> (ChunkPos, ChunkLight) {
    (at, light::compute(blocks.each_ref().map(Arc::as_ref)))
}

/// Whether more chunks may be asked for in this tick.
pub(super) fn has_room(world: &World) -> bool {
    let terrain = world.resource::<Terrain>();
    terrain.light.in_work.len() + chunks::being_read(terrain) < MAX_JOBS
}

/// Takes the next step in making a chunk ready to be sent: loading it, loading those around it, or
/// having it lit.
pub(super) fn prepare(world: &mut World, at: ChunkPos) {
    if let Some(job) = first_light(world, at) {
        give(world, job, Reason::Neighbour);
    }
}

/// As [`prepare`], for the chunk under a player. In the starter world it is ready on return.
pub(super) fn prepare_ground(world: &mut World, at: ChunkPos) {
    if !matches!(world.resource::<Terrain>().base, Base::Starter(_)) {
        return prepare(world, at);
    }
    if let Some(job) = first_light(world, at) {
        let (at, light) = work(job);
        take_in(world, at, light, Reason::Neighbour);
    }
}

/// The job that a chunk needs before it can be sent, once that can begin.
fn first_light(world: &mut World, at: ChunkPos) -> Option<Job> {
    let now = clock::tick(world);
    if !chunks::request(world, at) || world.resource_mut::<Terrain>().keep_ready(at, now) {
        return None;
    }
    gather(world, at)
}

/// `None` while one of the nine chunks is still being read.
fn gather(world: &mut World, at: ChunkPos) -> Option<Job> {
    let are_loaded = around(at).map(|near| chunks::request(world, near));
    let loaded = &world.resource::<Terrain>().loaded;
    (are_loaded == [true; 9]).then(|| (at, around(at).map(|near| loaded[&near].blocks.clone())))
}

fn give(world: &mut World, job: Job, reason: Reason) {
    let (at, _) = job;
    let queue = &mut world.resource_mut::<Terrain>().into_inner().light;
    if !queue.in_work.contains_key(&at) {
        queue.stale.remove(&at);
        queue.in_work.insert(at, reason);
        world.resource::<LightWorker>().0.give(job);
    }
}

/// Hands out the chunks whose light is out of date, oldest first.
pub(super) fn relight(world: &mut World) {
    let now = clock::tick(world);
    let Terrain { light, loaded, .. } = world.resource_mut::<Terrain>().into_inner();
    // A chunk that has no light yet gets it when it is first wanted.
    light.stale.retain(|at, _| {
        light.in_work.contains_key(at) || loaded.get(at).is_some_and(|it| it.light.is_some())
    });
    let mut due: Vec<_> = light
        .stale
        .iter()
        .filter(|&(at, &(_, due))| due <= now && !light.in_work.contains_key(at))
        .map(|(&at, &(reason, due))| (due, at, reason))
        .collect();
    due.sort_unstable_by_key(|&(due, ..)| due);
    due.truncate(MAX_JOBS_TO_RELIGHT.saturating_sub(light.in_work.len()));

    let deadline = Instant::now() + LOADING_TIME;
    for (_, at, reason) in due.into_iter().take_while(|_| Instant::now() < deadline) {
        if let Some(job) = gather(world, at) {
            give(world, job, reason);
        }
    }
}

pub(super) fn take_in_light(world: &mut World) {
    while let Some((at, light)) = world.resource::<LightWorker>().0.take() {
        let reason = world.resource_mut::<Terrain>().light.in_work.remove(&at);
        take_in(world, at, light, reason.unwrap_or(Reason::Neighbour));
    }
}

fn take_in(world: &mut World, at: ChunkPos, light: ChunkLight, reason: Reason) {
    let now = clock::tick(world);
    let terrain = world.resource_mut::<Terrain>().into_inner();
    let light = Arc::new(light);
    let Some(chunk) = terrain.loaded.get_mut(&at) else {
        return;
    };
    chunk.packet = None;
    let Some(before) = chunk.light.replace(light.clone()) else {
        return;
    };
    let sections = light.differing_sections(&before);
    if sections != 0 {
        terrain.light.changed.push((at, sections));
    }
    if reason != Reason::OwnBlocks {
        return;
    }

    // Light that leaves by one side can reach the three chunks there.
    for side in SIDES
        .into_iter()
        .filter(|&side| light.differs_on(&before, side))
    {
        let step = BlockPos::default().get_in_direction(side);
        let is_there = |near: &ChunkPos| (near.x - at.x) * step.x + (near.z - at.z) * step.z > 0;
        for near in around(at).into_iter().filter(is_there) {
            terrain.light.mark(near, Reason::Neighbour, now);
        }
    }
}
