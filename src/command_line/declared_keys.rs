//! The keys that every file may hold, for editors' schemas and the manual's tables.

use std::path::Path;

use bevy_app::App;
use rungstone_core::config::{self, Folder, Report};
use rungstone_core::runtime::manifest::Manifest;

use super::settings::{Flags, Settings};
use crate::{Language, Rungstone};

/// Loads every file of the server folder `dir`, with the world and every language. The folder that
/// it also gives has all the shipped files.
pub fn load(dir: &Path) -> (Report, Folder) {
    let plugins = Rungstone::new(dir)
        .with_world()
        .language(Language::Auto)
        .file("server.yml", Settings::SHIPPED);
    let mut app = App::new();
    let (_, report) = plugins.load(&mut app);
    let report = config::inspect(&app.world, report, |loader| {
        Manifest::read(loader);
        Settings::load(loader, dir, Flags::default());
    });
    (report, plugins.shipped())
}
