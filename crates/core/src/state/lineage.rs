//! Which chain caused which, so that a loop is cut off however it is tied.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use bevy_ecs::prelude::*;

use super::player::Player;

/// How deep chains may cause chains.
const MAX_GENERATION: u32 = 8;
/// A chain and those that it causes for its player may neither jump nor cause more after so many
/// tokens.
const MAX_STEPS: u32 = 1000;

/// How deep a chain of tokens is among the chains that caused it, and how many steps they have run.
#[derive(Clone)]
pub(crate) struct Lineage {
    player: Player,
    generation: u32,
    steps: Arc<AtomicU32>,
}

impl Lineage {
    pub(crate) fn new(player: Player, cause: Option<&Self>) -> Self {
        let steps = cause
            .filter(|cause| cause.player == player)
            .map(|cause| cause.steps.clone());
        let generation = cause.map_or(1, |cause| cause.generation + 1);
        Self {
            player,
            generation,
            steps: steps.unwrap_or_default(),
        }
    }

    pub(crate) fn count_step(&self) {
        self.steps.fetch_add(1, Relaxed);
    }

    pub(crate) fn may_jump(&self) -> bool {
        self.steps.load(Relaxed) < MAX_STEPS
    }

    pub(crate) fn may_cause(&self) -> bool {
        self.generation < MAX_GENERATION && self.may_jump()
    }
}

/// The lineage of the chain that is causing whatever happens now.
#[derive(Resource, Default)]
pub(super) struct CurrentCause(Option<Lineage>);

/// The lineage of the chain that is running now, if one is.
pub(crate) fn cause(world: &World) -> Option<Lineage> {
    world.resource::<CurrentCause>().0.clone()
}

/// Runs `work` with `cause` as the current cause.
pub(crate) fn caused_by(world: &mut World, cause: Option<Lineage>, work: impl FnOnce(&mut World)) {
    let outer = std::mem::replace(&mut world.resource_mut::<CurrentCause>().0, cause);
    work(world);
    world.resource_mut::<CurrentCause>().0 = outer;
}
