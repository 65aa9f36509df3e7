//! The limits on actions that start other actions.

use bevy_ecs::prelude::*;

use crate::text::messages::{Notice, notice};

/// How deep actions may start other actions, and how many one may start in all.
const MAX_DEPTH: u32 = 8;
const MAX_NESTED: u32 = 1000;

/// Counts the actions that were started by other actions.
#[derive(Resource, Default)]
pub(crate) struct Nesting {
    depth: u32,
    started: u32,
}

/// Refuses to start a reward that would be cut off. A claim asks before it charges or records.
pub(super) fn check(world: &World) -> Result<(), Notice> {
    let Nesting { depth, started } = *world.resource::<Nesting>();
    if depth >= MAX_DEPTH || (depth > 0 && started >= MAX_NESTED) {
        return Err(notice("core.reward.nested"));
    }
    Ok(())
}

pub(super) fn enter(world: &mut World) {
    let mut nesting = world.resource_mut::<Nesting>();
    nesting.started = if nesting.depth == 0 {
        0
    } else {
        nesting.started + 1
    };
    nesting.depth += 1;
}

pub(super) fn leave(world: &mut World) {
    world.resource_mut::<Nesting>().depth -= 1;
}
