//! An action is one thing that happens, such as a command or a click, with all that it causes. It
//! finishes within its tick, so it is saved whole or not at all.

use bevy_ecs::prelude::*;

/// Whether an action is running now.
#[derive(Resource, Default)]
pub(crate) struct RunningAction {
    is_running: bool,
    /// Called when the outermost action ends. The outbox uses it to hold or release what was sent.
    pub(crate) on_end: Option<fn(&mut World)>,
}

/// Runs one action. Inside another, it is part of that one.
pub fn run<T>(world: &mut World, action: impl FnOnce(&mut World) -> T) -> T {
    if is_running(world) {
        return action(world);
    }
    world.resource_mut::<RunningAction>().is_running = true;
    let result = action(world);
    let mut running = world.resource_mut::<RunningAction>();
    running.is_running = false;
    if let Some(on_end) = running.on_end {
        on_end(world);
    }
    result
}

pub(crate) fn is_running(world: &World) -> bool {
    world.resource::<RunningAction>().is_running
}
