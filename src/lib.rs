//! Rungstone's plugins, for a Valence server to add. See [`Rungstone`].

/// The `rungstone` program, for its `main` and the benchmark. It is not part of the interface.
#[doc(hidden)]
pub mod command_line;

use std::path::{Path, PathBuf};

use bevy_app::{App, Startup};
use bevy_ecs::world::World;
use include_dir::{Dir, include_dir};
pub use rungstone_core::config::Problem;
use rungstone_core::config::{self, Folder, Report};
use rungstone_core::events::{StartEvent, emit};
use rungstone_core::manifest::Manifest;
use rungstone_core::{CorePlugin, Extend, saving};
use rungstone_host::HostPlugin;
use rungstone_modules::ModulesPlugin;
use rungstone_store::Database;
use rungstone_world::WorldPlugin;

static MODULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/modules");

/// Why the plugins could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Every problem in the folder's files, at least one of them an error.
    #[error("the files have errors")]
    Files(Vec<Problem>),
    /// The folder cannot be written, or the database cannot be opened.
    #[error("{0}")]
    Storage(String),
}

/// The plugins and where they keep their files.
pub struct Rungstone {
    folder: PathBuf,
    database: String,
    server_id: String,
    has_world: bool,
}

impl Rungstone {
    /// With its YAML files and `rungstone.db` in `folder`, and without the stand-alone world.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let (database, server_id) = ("rungstone.db".to_owned(), "main".to_owned());
        Self { folder: folder.into(), database, server_id, has_world: false }
    }

    /// `sqlite:<file>`, relative to the folder, or a `postgres://` URL.
    pub fn database(self, url: impl Into<String>) -> Self {
        Self { database: url.into(), ..self }
    }

    /// Tells this server from others on the database, and names its blocks, containers and dropped
    /// items there.
    pub fn server_id(self, id: impl Into<String>) -> Self {
        Self { server_id: id.into(), ..self }
    }

    /// Adds the village and its gameplay, for a server that has no world of its own.
    pub fn with_world(self) -> Self {
        Self { has_world: true, ..self }
    }

    /// Writes each shipped file that the folder lacks, and says how many that was.
    pub fn write_defaults(&self) -> Result<usize, Error> {
        let failed =
            |cause| Error::Storage(format!("cannot write to {}: {cause}", self.folder.display()));
        shipped_over(&self.folder).write_missing().map_err(failed)
    }

    /// Loads every file as [`Self::install`] would, and opens nothing.
    pub fn check(&self) -> Vec<Problem> {
        let mut app = App::new();
        let (manifest_problems, report) = self.load(&mut app);
        [manifest_problems, report.problems(&app.world)].concat()
    }

    /// Loads the files, opens the database and adds the plugins. Returns the files' warnings.
    ///
    /// Valence's `InventoryPlugin` must be disabled: Rungstone keeps the inventories itself.
    pub fn install(&self, app: &mut App) -> Result<Vec<Problem>, Error> {
        let (manifest_problems, report) = self.load(app);
        let judge =
            |world: &World| match [manifest_problems.clone(), report.problems(world)].concat() {
                problems if problems.iter().any(Problem::is_error) => Err(Error::Files(problems)),
                warnings => Ok(warnings),
            };
        judge(&app.world)?;
        let database = Database::parse(&self.database, &self.folder);
        let opened =
            database.and_then(|database| rungstone_store::open(&database, &self.server_id));
        let (store, stored) =
            opened.map_err(|cause| Error::Storage(format!("cannot open the database: {cause}")))?;
        saving::attach(&mut app.world, store, stored);
        app.add_module("input", HostPlugin)
            .add_systems(Startup, |world: &mut World| emit(world, StartEvent));
        // Again, since some checks depend on what is stored.
        judge(&app.world)
    }

    fn load(&self, app: &mut App) -> (Vec<Problem>, Report) {
        app.insert_resource(shipped_over(&self.folder));
        let (manifest, problems) = config::read_once(&app.world, Manifest::read);
        app.insert_resource(manifest).add_plugins((CorePlugin, ModulesPlugin));
        if self.has_world {
            app.add_module("world", WorldPlugin);
        }
        (problems, config::load(&mut app.world))
    }
}

fn shipped_over(root: &Path) -> Folder {
    let mut files = vec![("plugin.yml".to_owned(), include_str!("../plugin.yml"))];
    let mut folders = vec![&MODULES];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let named = |file: &'static include_dir::File| {
            Some((format!("modules/{}", file.path().display()), file.contents_utf8()?))
        };
        files.extend(folder.files().filter_map(named));
    }
    Folder::new(root, files)
}
