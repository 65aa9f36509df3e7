//! Turns another plugin's files into ours, and lists what did not carry over.

mod luckperms;
mod rankup3;

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use bevy_ecs::world::World;
use rungstone_core::config::{self, Field, Folder};

use super::FolderFlag;
use super::output::say;
use crate::{Problem, Rungstone};
use rungstone_core::config::{Key, Kind};

#[derive(clap::Subcommand)]
pub(super) enum Source {
    /// Make ranks.yml from Rankup3's rankups.yml
    Rankup3 {
        #[command(flatten)]
        folder: FolderFlag,
        file: PathBuf,
    },
    /// Make groups.yml from LuckPerms' YAML storage
    Luckperms {
        #[command(flatten)]
        folder: FolderFlag,
        /// yaml-storage, or its groups folder
        groups: PathBuf,
    },
}

impl Source {
    pub(super) fn import(self) -> anyhow::Result<()> {
        let losses = match self {
            Self::Rankup3 { folder, file } => rankup3::import(&file, &folder.dir)?,
            Self::Luckperms { folder, groups } => luckperms::import(&groups, &folder.dir)?,
        };
        if !losses.is_empty() {
            say("not carried over:");
        }
        losses.iter().for_each(|loss| say(format!("  {loss}")));
        Ok(())
    }
}

const ANY_KEYS: &[Key] = &[Key::chosen("<key>", Kind::Any, "Another plugin's setting.")];

/// Reads a file as ours are read: any error in it stops the import.
fn read_file<T>(path: &Path, read: impl FnOnce(&Field) -> T) -> anyhow::Result<T> {
    anyhow::ensure!(path.is_file(), "{} is not a file", path.display());
    let mut world = World::new();
    world.insert_resource(Folder::default());
    let (value, problems) = config::read_once(&world, |it| {
        it.read(&path.to_string_lossy(), ANY_KEYS, read)
    });
    if let Some(problem) = problems.iter().find(|problem| problem.is_error()) {
        bail!("{}", problem.to_string().trim_start_matches("error: "));
    }
    Ok(value)
}

/// Through `entries`, so that no key of the other plugin's is reported as unknown.
fn entry<'a>(section: &Field<'a>, key: &str) -> Option<Field<'a>> {
    let mut all = section.entries().into_iter();
    all.find(|(name, field)| name.eq_ignore_ascii_case(key) && field.is_set())
        .map(|it| it.1)
}

fn text_of(section: &Field, key: &str) -> Option<String> {
    entry(section, key)?.text().map(str::to_owned)
}

/// JSON's strings are YAML's too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn id_of(name: &str) -> String {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "-+".contains(letter);
    name.trim()
        .to_lowercase()
        .replace(|letter| !is_allowed(letter), "_")
}

/// A file of the server's that an import replaces.
struct Target<'a> {
    dir: &'a Path,
    path: &'static str,
    before: String,
}

impl<'a> Target<'a> {
    /// Keeps a copy of what is there, beside it.
    fn open(dir: &'a Path, path: &'static str) -> anyhow::Result<Self> {
        super::write_defaults(dir)?;
        let before = std::fs::read_to_string(dir.join(path))
            .with_context(|| format!("cannot read {path}"))?;
        let mut names = (1..).map(|number| format!("{path}.before-import-{number}"));
        let copy = names
            .find(|name| !dir.join(name).exists())
            .unwrap_or_default();
        Folder::new(dir, []).replace(&copy, &before)?;
        say(format!("kept the old file as {}", dir.join(copy).display()));
        Ok(Self { dir, path, before })
    }

    /// Gives the problems that a server would find in it.
    fn write(&self, text: &str) -> anyhow::Result<Vec<Problem>> {
        Folder::new(self.dir, []).replace(self.path, text)?;
        let problems = Rungstone::new(self.dir).with_world().check().into_iter();
        Ok(problems
            .filter(|problem| problem.file == self.path)
            .collect())
    }

    /// Puts the old file back, unless the new one loads. Gives its warnings.
    fn finish(self, text: &str, what: &str) -> anyhow::Result<Vec<String>> {
        let problems = self.write(text)?;
        if let Some(problem) = problems.iter().find(|problem| problem.is_error()) {
            self.write(&self.before)?;
            bail!(
                "nothing was imported, since the result would not load: {}: {}",
                problem.key,
                problem.cause
            );
        }
        say(format!(
            "wrote {what} to {}",
            self.dir.join(self.path).display()
        ));
        Ok(problems
            .iter()
            .map(|problem| format!("{}: {}", problem.key, problem.cause))
            .collect())
    }
}
