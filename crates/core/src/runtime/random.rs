//! Chance, as a resource that a test can seed.

use bevy_ecs::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

#[derive(Resource)]
pub struct Random(StdRng);

impl Default for Random {
    fn default() -> Self {
        Self(rand::make_rng())
    }
}

impl Random {
    pub fn seeded(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0.random_range(low..=high.max(low))
    }

    /// One of `items`, each as likely as its weight. `None` if none has any.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> i64) -> Option<&'a T> {
        let mut draw = self.between(1, items.iter().map(&weight).sum());
        items.iter().find(|item| {
            draw -= weight(item);
            draw <= 0
        })
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }
}
