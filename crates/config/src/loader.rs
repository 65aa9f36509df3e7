//! Opening the files of one load.

use std::cell::RefCell;
use std::collections::BTreeSet;

use bevy_ecs::world::World;

use crate::field::Field;
use crate::file::{File, leniently};
use crate::folder::Folder;
use crate::keys::Key;
use crate::problem::Problem;
use crate::report::Report;

/// Opens files for a [`Config`](crate::Config), and collects their problems.
pub struct Loader<'a> {
    world: &'a World,
    report: RefCell<Report>,
}

/// Reads settings that are fixed for the life of the process.
pub fn read_once<T>(world: &World, read: impl FnOnce(&Loader) -> T) -> (T, Vec<Problem>) {
    let loader = Loader::new(world, Report::default());
    let value = read(&loader);
    (value, loader.into_report().problems(world))
}

/// Adds to `report` the files that `read` opens.
pub fn inspect<T>(world: &World, report: Report, read: impl FnOnce(&Loader) -> T) -> Report {
    let loader = Loader::new(world, report);
    read(&loader);
    loader.into_report()
}

impl<'a> Loader<'a> {
    pub(crate) fn new(world: &'a World, report: Report) -> Self {
        Self {
            world,
            report: RefCell::new(report),
        }
    }

    pub(crate) fn into_report(self) -> Report {
        self.report.into_inner()
    }

    /// The world, with the configs that were added before the one being loaded.
    pub fn world(&self) -> &World {
        self.world
    }

    /// Reads the file at `path` in the server folder, laid over the shipped file of that name.
    /// `keys` declares all that the file may hold.
    pub fn read<T>(&self, path: &str, keys: &'static [Key], read: impl FnOnce(&Field) -> T) -> T {
        self.report.borrow_mut().note_file(path, keys);
        let file = File::open(self.world, &self.report, path);
        let value = read(&Field::root(&file, keys));
        file.report_unknown_keys();
        file.report_unknown_placeholders();
        value
    }

    /// The names, without `.yml`, of the files in a folder to which the owner may add.
    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        self.report
            .borrow_mut()
            .open_folders
            .insert(folder.to_owned());
        self.world.resource::<Folder>().list(folder)
    }

    /// For a file that an earlier release ignored: its errors are only warnings.
    #[doc(hidden)]
    pub fn leniently<T>(&self, read: impl FnOnce() -> T) -> T {
        leniently(self.world, &self.report, read)
    }
}
