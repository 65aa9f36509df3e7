//! Which map the server is running on, for things that are placed in only one.

use bevy_ecs::prelude::*;

use crate::config::{Location, STARTER};

/// Gives the name of the base world. The plugin that has the terrain supplies it.
#[derive(Resource)]
pub struct BaseWorldLookup(pub fn(&World) -> String);

/// `None` on a server with terrain of its own.
pub fn name(world: &World) -> Option<String> {
    Some(world.get_resource::<BaseWorldLookup>()?.0(world))
}

/// Whether what a file places in the base world called `base` is on this server.
pub fn is_called(world: &World, base: &str) -> bool {
    name(world).is_none_or(|name| is_same(&name, base))
}

/// Whether two ways of writing a base world's name mean the same one.
pub fn is_same(one: &str, other: &str) -> bool {
    tidy(one).to_lowercase() == tidy(other).to_lowercase()
}

/// A base world's name without the slashes that a path may have round it.
pub fn tidy(written: &str) -> String {
    let name = written.trim().replace('\\', "/");
    name.trim_start_matches("./")
        .trim_end_matches('/')
        .to_owned()
}

pub fn holds(world: &World, location: Location) -> bool {
    !location.is_starter_only || is_called(world, STARTER)
}
