//! The configs that are in use, and replacing them all at once.

use std::any::{Any, TypeId};
use std::sync::Arc;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use crate::loader::{Loader, read_once};
use crate::problem::Problem;
use crate::report::Report;
use crate::source::Sources;

/// Settings that come from the server folder. `Default` is what a module that is off has.
pub trait Config: Default + Send + Sync + 'static {
    /// Reads its files. The result is used only if no error was reported, so after a mistake it may
    /// hold anything.
    fn load(loader: &Loader) -> Self;
}

/// Gives the world a way to look up a [`Config`].
pub trait Configs {
    /// The config as it was last loaded. The handle stays valid while the world is changed.
    fn config<T: Config>(&self) -> Arc<T>;
}

impl Configs for World {
    fn config<T: Config>(&self) -> Arc<T> {
        self.get_resource::<Snapshot>()
            .and_then(|snapshot| snapshot.0.get(&TypeId::of::<T>()))
            .and_then(|config| config.clone().downcast().ok())
            .unwrap_or_default()
    }
}

type AnyConfig = Arc<dyn Any + Send + Sync>;

#[derive(Resource, Default)]
struct Snapshot(FxHashMap<TypeId, AnyConfig>);

#[derive(Resource, Default, Clone)]
struct Registered(Vec<(TypeId, fn(&Loader) -> AnyConfig)>);

/// Configs load in the order of registration, and each may read those before it.
pub fn register<T: Config>(world: &mut World) {
    let mut registered = world.get_resource_or_insert_with(Registered::default);
    registered
        .0
        .push((TypeId::of::<T>(), |loader| Arc::new(T::load(loader))));
}

/// Loads every registered config into the world, whether or not it has errors.
pub fn load(world: &mut World) -> Report {
    world.insert_resource(Snapshot::default());
    let registered = world
        .get_resource_or_insert_with(Registered::default)
        .clone();
    let mut report = Report::default();
    for (id, load) in registered.0 {
        let loader = Loader::new(world, report);
        let config = load(&loader);
        report = loader.into_report();
        world.resource_mut::<Snapshot>().0.insert(id, config);
    }
    report
}

/// Replaces the configuration, unless one of the problems returned is an error.
pub fn reload(world: &mut World, sources: Sources) -> Vec<Problem> {
    let before = world.remove_resource::<Snapshot>().unwrap_or_default();
    world.insert_resource(sources);
    let problems = load(world).problems(world);
    world.remove_resource::<Sources>();
    if problems.iter().any(Problem::is_error) {
        world.insert_resource(before);
    }
    problems
}

/// Loads one config, and leaves those that are in use as they are.
pub(crate) fn load_alone<T: Config>(world: &mut World, sources: Sources) -> (T, Vec<Problem>) {
    world.insert_resource(sources);
    let loaded = read_once(world, T::load);
    world.remove_resource::<Sources>();
    loaded
}

pub(crate) fn replace<T: Config>(world: &mut World, config: T) {
    let mut snapshot = world.resource_mut::<Snapshot>();
    snapshot.0.insert(TypeId::of::<T>(), Arc::new(config));
}
