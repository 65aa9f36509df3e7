//! How modules hear of each other. Listeners run at once and in order, inside the action that
//! caused the event, so that its rewards are part of the same change.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::action;
use super::profiler::{self, TickProfiler};

/// The files and the stored server state are loaded; no player is in yet.
pub struct StartEvent;

/// A new configuration has replaced the old.
pub struct ReloadEvent;

/// Raised 20 times a second.
pub struct TickEvent;

/// Raised once a second.
pub struct SecondEvent;

/// The last chance to write state that is kept outside variables into this checkpoint.
pub struct CheckpointEvent;

/// The listeners of one event, each with the name of the module that added it.
#[derive(Resource)]
struct Listeners<E: 'static>(Arc<Vec<(&'static str, fn(&mut World, &E))>>);

/// Adds a listener, whose time is counted as that of the module being added.
pub(crate) fn listen<E: 'static>(world: &mut World, listener: fn(&mut World, &E)) {
    let module = world.resource::<TickProfiler>().section;
    let mut listeners = world.get_resource_or_insert_with(|| Listeners::<E>(Arc::default()));
    Arc::make_mut(&mut listeners.0).push((module, listener));
}

/// Whether anything listens to this event.
pub fn has_listeners<E: 'static>(world: &World) -> bool {
    world.contains_resource::<Listeners<E>>()
}

/// Runs the listeners of an event, at once and in the order that they were added.
pub fn emit<E: 'static>(world: &mut World, event: E) {
    let Some(listeners) = world.get_resource::<Listeners<E>>() else {
        return;
    };
    for (module, listener) in listeners.0.clone().iter() {
        profiler::measure(world, module, |world| {
            action::run(world, |world| listener(world, &event))
        });
    }
}
