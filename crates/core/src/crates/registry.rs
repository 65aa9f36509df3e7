//! The crates of all modules.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::definition::Crate;

/// Gives a module's crates as its files have them now.
pub type CrateSource = fn(&World) -> Vec<Arc<Crate>>;

#[derive(Resource, Default)]
struct CrateSources(Vec<CrateSource>);

pub(super) fn add(world: &mut World, source: CrateSource) {
    let mut sources = world.get_resource_or_insert_with(CrateSources::default);
    sources.0.push(source);
}

/// The crate with this id, of whichever module.
pub fn find(world: &World, id: &str) -> Option<Arc<Crate>> {
    all(world).into_iter().find(|the_crate| the_crate.id == id)
}

/// In the order in which their modules were added.
pub fn all(world: &World) -> Vec<Arc<Crate>> {
    let Some(sources) = world.get_resource::<CrateSources>() else {
        return Vec::new();
    };
    sources.0.iter().flat_map(|source| source(world)).collect()
}
