//! How fast the server is really running. For people to read: no rule depends on it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;

use crate::clock::TICKS_PER_SECOND;

const REMEMBERED_TICKS: usize = 200;

/// When each recent tick began, and how long its work took.
#[derive(Resource, Default)]
pub(crate) struct Pace(VecDeque<(Instant, Duration)>);

pub(crate) fn begin(mut pace: ResMut<Pace>) {
    if pace.0.len() == REMEMBERED_TICKS {
        pace.0.pop_front();
    }
    pace.0.push_back((Instant::now(), Duration::ZERO));
}

pub(crate) fn end(mut pace: ResMut<Pace>) {
    if let Some((began, took)) = pace.0.back_mut() {
        *took = began.elapsed();
    }
}

pub(crate) fn ticks_per_second(world: &World) -> f64 {
    let (ticks, full) = (&world.resource::<Pace>().0, TICKS_PER_SECOND as f64);
    let span = ticks.front().zip(ticks.back()).map(|(first, last)| last.0 - first.0);
    span.map_or(full, |span| ((ticks.len() - 1) as f64 / span.as_secs_f64()).min(full))
}

/// The mean and the longest of the recent ticks.
pub(crate) fn tick_times(world: &World) -> (Duration, Duration) {
    let times = world.resource::<Pace>().0.iter().map(|(_, took)| *took);
    let mean = times.clone().sum::<Duration>() / times.len().max(1) as u32;
    (mean, times.max().unwrap_or_default())
}
