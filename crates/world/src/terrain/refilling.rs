//! Puts a mine's new rock into the loaded chunks, a few in each tick.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use rungstone_core::model::minecraft::Area;
use rungstone_map::chunk::area_of;
use valence::prelude::*;

use super::chunks::compose;
use super::editing::show_changes;
use super::fill::Fill;
use super::listeners;
use super::state::Terrain;

const TIME_PER_TICK: Duration = Duration::from_millis(4);

/// Takes the place of the fill with the same id, if there is one.
pub(crate) fn refill(world: &mut World, fill: Fill) {
    remove_fill(world, &fill.id);
    let mut terrain = world.resource_mut::<Terrain>();
    terrain.queue_chunks_of(fill.area);
    terrain.fills.push(fill);
    terrain
        .fills
        .sort_by_key(|fill| Reverse(fill.area.volume()));
}

/// What lay under the mine shows again.
pub(crate) fn remove_fill(world: &mut World, id: &str) {
    let mut terrain = world.resource_mut::<Terrain>();
    if let Some(index) = terrain.fills.iter().position(|fill| fill.id == id) {
        let fill = terrain.fills.remove(index);
        terrain.queue_chunks_of(fill.area);
    }
}

pub(crate) fn is_refilling(world: &World) -> bool {
    !world.resource::<Terrain>().to_rebuild.is_empty()
}

pub(super) fn rebuild_some(world: &mut World) {
    let deadline = Instant::now() + TIME_PER_TICK;
    while Instant::now() < deadline {
        let terrain = world.resource_mut::<Terrain>().into_inner();
        let Some(at) = terrain.to_rebuild.pop_front() else {
            return;
        };
        let rebuilt = terrain
            .loaded
            .get(&at)
            .map(|it| compose(terrain, at, &it.base));
        if let Some((chunk, rebuilt)) = terrain.loaded.get_mut(&at).zip(rebuilt) {
            chunk.packet = None;
            let before = std::mem::replace(&mut chunk.blocks, rebuilt);
            show_changes(world, at, &before);
            listeners::tell_of_chunk(world, at);
        }
    }
}

impl Terrain {
    fn queue_chunks_of(&mut self, area: Area) {
        for &at in self.loaded.keys() {
            if area.overlap(area_of(at)).is_some() && !self.to_rebuild.contains(&at) {
                self.to_rebuild.push_back(at);
            }
        }
    }
}
