//! Replacing one of the server's files, and putting it back if the new one does not load.

use std::path::Path;

use anyhow::{Context, bail};
use rungstone_core::config::Folder;

use crate::command_line::folder::write_defaults;
use crate::command_line::output::say;
use crate::{Problem, Rungstone};

/// A file of the server's that an import replaces.
pub(super) struct Target<'a> {
    dir: &'a Path,
    path: &'static str,
    before: String,
}

impl<'a> Target<'a> {
    /// Keeps a copy of what is there, beside it.
    pub(super) fn open(dir: &'a Path, path: &'static str) -> anyhow::Result<Self> {
        write_defaults(dir)?;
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
    pub(super) fn write(&self, text: &str) -> anyhow::Result<Vec<Problem>> {
        Folder::new(self.dir, []).replace(self.path, text)?;
        let problems = Rungstone::new(self.dir).with_world().check().into_iter();
        Ok(problems
            .filter(|problem| problem.file == self.path)
            .collect())
    }

    /// Puts the old file back, unless the new one loads. Gives its warnings.
    pub(super) fn finish(self, text: &str, what: &str) -> anyhow::Result<Vec<String>> {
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
