//! Reading the other plugin's YAML, and writing ours.

use std::path::Path;

use anyhow::bail;
use bevy_ecs::world::World;
use rungstone_core::config::{self, Field, Folder, Key, Kind};

const ANY_KEYS: &[Key] = &[Key::chosen("<key>", Kind::Any, "Another plugin's setting.")];

/// Reads a file as ours are read: any error in it stops the import.
pub(super) fn read_file<T>(path: &Path, read: impl FnOnce(&Field) -> T) -> anyhow::Result<T> {
    anyhow::ensure!(path.is_file(), "{} is not a file", path.display());
    let mut world = World::new();
    world.insert_resource(Folder::default());
    let (value, problems) = config::read_once(&world, |loader| {
        loader.read(&path.to_string_lossy(), ANY_KEYS, read)
    });
    if let Some(problem) = problems.iter().find(|problem| problem.is_error()) {
        bail!("{}", problem.to_string().trim_start_matches("error: "));
    }
    Ok(value)
}

/// Finds a key in any case. It goes through `entries`, so that none of the other plugin's keys is
/// reported as unknown.
pub(super) fn entry<'a>(section: &Field<'a>, key: &str) -> Option<Field<'a>> {
    let mut all = section.entries().into_iter();
    all.find(|(name, field)| name.eq_ignore_ascii_case(key) && field.is_set())
        .map(|(_, field)| field)
}

pub(super) fn text_of(section: &Field, key: &str) -> Option<String> {
    entry(section, key)?.text().map(str::to_owned)
}

/// Quotes text for a YAML file. JSON's strings are YAML's too.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Makes one of our ids from a name.
pub(super) fn id_of(name: &str) -> String {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "-+".contains(letter);
    name.trim()
        .to_lowercase()
        .replace(|letter| !is_allowed(letter), "_")
}
