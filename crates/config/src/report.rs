//! What one load of the files found.

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::world::World;
use rustc_hash::FxHashSet;

use crate::keys::{Key, KeyId};
use crate::problem::Problem;

type Check = Box<dyn Fn(&World) -> Option<Problem>>;

/// The problems of a load, and the files and keys that it read.
#[derive(Default)]
pub struct Report {
    pub(crate) found: Vec<Problem>,
    /// The checks that cannot run until every file is in.
    pub(crate) later: Vec<Check>,
    /// By path, in which `*` stands for a name that the owner chooses.
    pub(crate) files: BTreeMap<String, &'static [Key]>,
    /// The folders to which the owner may add files.
    pub(crate) open_folders: BTreeSet<String>,
    pub(crate) keys_read: FxHashSet<KeyId>,
}

impl Report {
    /// Runs the checks that had to wait, and gives their problems after the others.
    pub fn problems(&self, world: &World) -> Vec<Problem> {
        let later = self.later.iter().filter_map(|check| check(world));
        self.found.iter().cloned().chain(later).collect()
    }

    pub(crate) fn note_file(&mut self, path: &str, keys: &'static [Key]) {
        let pattern = match path.rsplit_once('/') {
            Some((folder, _)) if self.open_folders.contains(folder) => format!("{folder}/*.yml"),
            _ => path.to_owned(),
        };
        self.files.insert(pattern, keys);
    }
}
