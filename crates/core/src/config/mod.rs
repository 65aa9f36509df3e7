//! The owner's files. Everything is loaded and checked, then swapped in as one snapshot.

mod brackets;
mod edit;
mod field;
mod file;
mod folder;
mod lock;
mod node;
mod problem;
mod schema;
mod shape;
mod source;
mod values;
mod yaml;

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

pub use self::edit::{edit_list, edit_values};
pub use self::field::{Field, Read, is_id};
use self::file::File;
pub use self::folder::Folder;
pub use self::lock::Lock;
pub use self::problem::{Problem, Severity, nearest, unknown};
pub use self::schema::schemas;
pub(crate) use self::source::Sources;
pub use self::values::parse_place;
use crate::events::{ReloadEvent, emit};

/// Settings that come from the server folder. What `load` returns is used only if no error was
/// reported, so it may fill gaps with anything. `Default` is what a module that is off has.
pub trait Config: Default + Send + Sync + 'static {
    fn load(loader: &Loader) -> Self;
}

pub trait Configs {
    /// A handle that stays valid while the world is changed.
    fn config<T: Config>(&self) -> Arc<T>;
}

impl Configs for World {
    fn config<T: Config>(&self) -> Arc<T> {
        let snapshot = self.get_resource::<Snapshot>();
        let config = snapshot.and_then(|snapshot| snapshot.0.get(&TypeId::of::<T>()));
        config
            .and_then(|config| config.clone().downcast().ok())
            .unwrap_or_default()
    }
}

type Erased = Arc<dyn Any + Send + Sync>;

#[derive(Resource, Default)]
struct Snapshot(FxHashMap<TypeId, Erased>);

#[derive(Resource, Default, Clone)]
struct Registered(Vec<(TypeId, fn(&Loader) -> Erased)>);

/// Configs load in the order of registration, and each may read those before it.
pub(crate) fn register<T: Config>(world: &mut World) {
    let mut registered = world.get_resource_or_insert_with(Registered::default);
    registered
        .0
        .push((TypeId::of::<T>(), |loader| Arc::new(T::load(loader))));
}

/// Loads every registered config into the world, whether or not it has errors.
pub fn load(world: &mut World) -> Report {
    world.insert_resource(Snapshot::default());
    let mut report = Report::default();
    for (id, load) in world
        .get_resource_or_insert_with(Registered::default)
        .clone()
        .0
    {
        let loader = Loader {
            world,
            report: RefCell::new(report),
            survey: None,
        };
        let config = load(&loader);
        report = loader.report.into_inner();
        world.resource_mut::<Snapshot>().0.insert(id, config);
    }
    report
}

/// Replaces the configuration, unless one of the problems returned is an error.
pub(crate) fn reload(world: &mut World, sources: Sources) -> Vec<Problem> {
    let before = world.remove_resource::<Snapshot>().unwrap_or_default();
    world.insert_resource(sources);
    let problems = load(world).problems(world);
    world.remove_resource::<Sources>();
    if problems.iter().any(Problem::is_error) {
        world.insert_resource(before);
    } else {
        emit(world, ReloadEvent);
    }
    problems
}

/// Reads settings that are fixed for the life of the process.
pub fn read_once<T>(world: &World, read: impl FnOnce(&Loader) -> T) -> (T, Vec<Problem>) {
    let loader = Loader {
        world,
        report: RefCell::default(),
        survey: None,
    };
    let value = read(&loader);
    (value, loader.report.into_inner().problems(world))
}

pub struct Loader<'a> {
    world: &'a World,
    report: RefCell<Report>,
    /// Set while schemas are being made, when files are made up instead of read.
    survey: Option<&'a RefCell<schema::Survey>>,
}

impl Loader<'_> {
    pub fn world(&self) -> &World {
        self.world
    }

    /// The names, without `.yml`, of the files in a folder to which the owner may add.
    pub fn list(&self, folder: &str) -> std::collections::BTreeSet<String> {
        self.survey
            .into_iter()
            .for_each(|it| _ = it.borrow_mut().open_folders.insert(folder.to_owned()));
        self.world.resource::<Folder>().list(folder)
    }

    /// Reads the file at `path` in the server folder, laid over the shipped file of that name.
    pub fn read<T>(&self, path: &str, read: impl FnOnce(&Field) -> T) -> T {
        let file = File::open(self, path);
        let value = read(&Field::root(&file));
        if self.survey.is_none() {
            file.report_unknown_keys();
            file.report_unknown_placeholders();
        }
        value
    }
}

type Check = Box<dyn Fn(&World) -> Option<Problem>>;

/// What a load found, and the checks that could not run until every file was in.
#[derive(Default)]
pub struct Report {
    found: Vec<Problem>,
    later: Vec<Check>,
}

impl Report {
    pub fn problems(&self, world: &World) -> Vec<Problem> {
        let later = self.later.iter().filter_map(|check| check(world));
        self.found.iter().cloned().chain(later).collect()
    }
}

#[cfg(test)]
pub(crate) mod tests;
