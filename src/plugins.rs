//! Adding Rungstone to a Valence app.

use std::path::PathBuf;

use bevy_app::{App, AppExit, Last, Plugin, Startup};
use bevy_ecs::world::World;
use include_dir::{Dir, include_dir};
use rungstone_core::config::{self, Folder, Problem, Report};
use rungstone_core::runtime::events::{StartEvent, emit};
use rungstone_core::runtime::manifest::Manifest;
use rungstone_core::text::Locale;
use rungstone_core::text::translations::LanguageSetting;
use rungstone_core::{CorePlugin, Extend, commands, saving};
use rungstone_host::HostPlugin;
use rungstone_modules::{LATER_MODULES, ModulesPlugin};
use rungstone_store::Database;
use rungstone_world::WorldPlugin;

use crate::console;
use crate::language::Language;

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
    language: LanguageSetting,
    has_world: bool,
    has_console: bool,
    modules: Vec<(&'static str, fn(&mut App))>,
    files: Vec<(String, &'static str)>,
}

impl Rungstone {
    /// With its YAML files and `rungstone.db` in `folder`, and without the stand-alone world.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            database: "rungstone.db".to_owned(),
            server_id: "main".to_owned(),
            language: LanguageSetting::default(),
            has_world: false,
            has_console: false,
            modules: Vec::new(),
            files: Vec::new(),
        }
    }

    /// `sqlite:<file>`, relative to the folder, or a `postgres://` URL.
    pub fn database(self, url: impl Into<String>) -> Self {
        Self {
            database: url.into(),
            ..self
        }
    }

    /// Tells this server from others on the database, and names its blocks, containers and dropped
    /// items there.
    pub fn server_id(self, id: impl Into<String>) -> Self {
        Self {
            server_id: id.into(),
            ..self
        }
    }

    /// Adds the village and its gameplay, for a server that has no world of its own.
    pub fn with_world(self) -> Self {
        Self {
            has_world: true,
            ..self
        }
    }

    /// English unless this says otherwise.
    pub fn language(self, language: Language) -> Self {
        self.language_setting(language.setting())
    }

    pub(crate) fn language_setting(self, language: LanguageSetting) -> Self {
        Self { language, ..self }
    }

    /// Everyone reads the language of `modules/core/languages/<code>.yml`, such as `pt` or `pt_br`.
    /// `None` if `code` is not the code of a language.
    pub fn language_file(self, code: &str) -> Option<Self> {
        Some(self.language_setting(LanguageSetting::Fixed(Locale::parse(code)?)))
    }

    /// Runs what is typed on standard input, with every permission.
    pub fn with_console(self) -> Self {
        Self {
            has_console: true,
            ..self
        }
    }

    /// Adds a module of your own. `build` runs before the files are loaded, so they may use its
    /// commands, placeholders, requirement types and verbs. It takes the place of a shipped module
    /// or command of the same name, if that came after version 1.
    pub fn module(mut self, name: &'static str, build: fn(&mut App)) -> Self {
        self.modules.push((name, build));
        self
    }

    /// Ships one more file, such as a module's `modules/<name>/messages.yml`.
    pub fn file(mut self, path: impl Into<String>, text: &'static str) -> Self {
        self.files.push((path.into(), text));
        self
    }

    /// Writes each shipped file that the folder lacks, and says how many that was.
    pub fn write_defaults(&self) -> Result<usize, Error> {
        let failed = |cause| {
            Error::Storage(format!(
                "cannot write to {}: {cause}",
                self.folder.display()
            ))
        };
        self.shipped().write_missing().map_err(failed)
    }

    /// Loads every file as [`Self::install`] would, and opens nothing.
    pub fn check(&self) -> Vec<Problem> {
        let mut app = App::new();
        let (manifest_problems, report) = self.load(&mut app);
        [manifest_problems, report.problems(&app.world)].concat()
    }

    /// Loads the files, opens the database and adds the plugins. Returns the files' warnings.
    ///
    /// Valence's `InventoryPlugin` must be disabled: Rungstone keeps the inventories itself. A
    /// client is kept out of the app until its profile has loaded. `/stop` saves, and then sends
    /// `AppExit`.
    pub fn install(&self, app: &mut App) -> Result<Vec<Problem>, Error> {
        let (manifest_problems, report) = self.load(app);
        let check_files = |world: &World| {
            let problems = [manifest_problems.clone(), report.problems(world)].concat();
            if problems.iter().any(Problem::is_error) {
                return Err(Error::Files(problems));
            }
            Ok(problems)
        };
        check_files(&app.world)?;

        let (store, stored) = Database::parse(&self.database, &self.folder)
            .and_then(|database| rungstone_store::open(&database, &self.server_id))
            .map_err(|cause| Error::Storage(format!("cannot open the database: {cause}")))?;
        saving::attach(&mut app.world, store, stored);
        app.add_module("input", HostPlugin)
            .add_systems(Startup, |world: &mut World| emit(world, StartEvent))
            .add_systems(Last, exit_when_stopped)
            .on(console::print);
        if self.has_console {
            console::attach(app);
        }
        // Again, since some checks depend on what is stored.
        check_files(&app.world)
    }

    pub(crate) fn load(&self, app: &mut App) -> (Vec<Problem>, Report) {
        app.insert_resource(self.shipped());
        let (manifest, problems) = config::read_once(&app.world, Manifest::read);
        let own_names: Vec<_> = self.modules.iter().map(|&(name, _)| name).collect();
        let replaced = own_names
            .iter()
            .filter(|it| LATER_MODULES.contains(it) && manifest.is_on(it));
        let replaced: Vec<_> = replaced.collect();
        let switch = |app: &mut App, is_on| {
            for name in &replaced {
                app.world.resource_mut::<Manifest>().set_on(name, is_on);
            }
        };
        app.insert_resource(manifest).insert_resource(self.language);
        switch(app, false);
        app.add_plugins((CorePlugin, ModulesPlugin));
        switch(app, true);
        if self.has_world {
            app.add_module("world", WorldPlugin);
        }
        for &(name, build) in &self.modules {
            app.add_module(name, OwnModule(build));
        }
        commands::give_way_to(&mut app.world, &own_names);
        (problems, config::load(&mut app.world))
    }

    pub(crate) fn shipped(&self) -> Folder {
        let mut files = vec![("plugin.yml".to_owned(), include_str!("../plugin.yml"))];
        files.extend(files_in(&MODULES));
        Folder::new(&self.folder, files.into_iter().chain(self.files.clone()))
    }
}

/// Each file of an embedded `modules` folder, by its path in a server folder.
pub(crate) fn files_in(modules: &'static Dir) -> Vec<(String, &'static str)> {
    let named = |file: &'static include_dir::File| {
        Some((
            format!("modules/{}", file.path().display()),
            file.contents_utf8()?,
        ))
    };
    let mut files: Vec<_> = modules.files().filter_map(named).collect();
    files.extend(modules.dirs().flat_map(files_in));
    files
}

struct OwnModule(fn(&mut App));

impl Plugin for OwnModule {
    fn build(&self, app: &mut App) {
        self.0(app);
    }

    fn is_unique(&self) -> bool {
        false
    }
}

fn exit_when_stopped(world: &mut World) {
    if saving::stop_outcome(world).is_some() && rungstone_host::is_deserted(world) {
        console::Screen::finish();
        world.send_event(AppExit);
    }
}
