//! Chance, as a resource that a test can seed.

use bevy_ecs::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// The server's source of random numbers.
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

    /// Draws a number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0.random_range(low..=high.max(low))
    }

    /// Draws one of `items`, each as likely as its weight. Gives `None` if none has any weight.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> i64) -> Option<&'a T> {
        let mut draw = self.between(1, items.iter().map(&weight).sum());
        items.iter().find(|item| {
            draw -= weight(item);
            draw <= 0
        })
    }

    /// Draws a number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }
}
