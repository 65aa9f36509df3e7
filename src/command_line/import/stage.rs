//! A copy of the server's YAML files, in a temporary folder. An import works on this.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use bevy_app::App;
use rungstone_core::config::{Draft, Folder, Node};
use tempfile::TempDir;

use super::report::Report;
use crate::command_line::settings::{Flags, Settings};
use crate::{Problem, Rungstone};

pub(super) struct Stage {
    folder: TempDir,
    /// Each file that has been written, with what it held before.
    written: RefCell<BTreeMap<String, Option<String>>>,
}

/// Every file under `folder`, by its path from `root`.
pub(super) fn files_under(root: &Path, folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root.join(folder))? {
        let path = folder.join(entry?.file_name());
        match root.join(&path).is_dir() {
            true => files.extend(files_under(root, &path)?),
            false => files.push(path),
        }
    }
    Ok(files)
}

pub(super) fn copy_file(from: &Path, to: &Path) -> anyhow::Result<()> {
    let copy = || {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        // Unlike `fs::copy`, this does not make a copy of a read-only file read-only.
        std::io::copy(&mut fs::File::open(from)?, &mut fs::File::create(to)?)
    };
    let copied = copy().map(drop);
    copied.with_context(|| format!("cannot copy {}", from.display()))
}

impl Stage {
    /// `dir` need not exist.
    pub(super) fn copy_of(dir: &Path) -> anyhow::Result<Self> {
        let stage = Self {
            folder: tempfile::tempdir()?,
            written: RefCell::default(),
        };
        let mut files = vec!["server.yml".into(), "plugin.yml".into()];
        if dir.join("modules").is_dir() {
            files.extend(files_under(dir, "modules".as_ref())?);
        }
        for file in files.iter().filter(|file| dir.join(file).exists()) {
            copy_file(&dir.join(file), &stage.dir().join(file))?;
        }
        Ok(stage)
    }

    pub(super) fn dir(&self) -> &Path {
        self.folder.path()
    }

    fn folder(&self) -> Folder {
        Folder::new(self.dir(), [])
    }

    pub(super) fn read(&self, path: &str) -> Node {
        Node::read_foreign(&self.dir().join(path)).unwrap_or(Node::Null)
    }

    pub(super) fn write(&self, path: &str, text: &str) -> anyhow::Result<()> {
        let before = self.folder().read(path).ok().flatten();
        let mut written = self.written.borrow_mut();
        written.entry(path.to_owned()).or_insert(before);
        Ok(self.folder().replace(path, text)?)
    }

    /// Sets each value at its keys, and leaves the rest of the file as it is.
    pub(super) fn edit<'a>(
        &self,
        path: &str,
        values: impl IntoIterator<Item = (Vec<&'a str>, Node)>,
    ) -> anyhow::Result<()> {
        let mut values = values.into_iter().peekable();
        if values.peek().is_none() {
            return Ok(());
        }
        self.redraft(path, |draft| {
            values.try_for_each(|(keys, value)| draft.set(&keys, value.into()))
        })
    }

    pub(super) fn remove(&self, path: &str, section: &str, ids: &[&str]) -> anyhow::Result<()> {
        self.redraft(path, |draft| {
            ids.iter().try_for_each(|id| draft.remove(&[section, id]))
        })
    }

    fn redraft(
        &self,
        path: &str,
        change: impl FnOnce(&mut Draft) -> Result<(), String>,
    ) -> anyhow::Result<()> {
        let failed = |cause| anyhow!("cannot edit {path}: {cause}");
        let mut draft = Draft::open(&self.folder(), path).map_err(failed)?;
        change(&mut draft).map_err(failed)?;
        self.write(path, draft.text())
    }

    /// Adds entries to a section, each in the place of one with the same id.
    pub(super) fn add(&self, path: &str, section: &str, entries: &Node) -> anyhow::Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        // One edit of the whole section is quicker, but would lose the comments in it.
        if self.read(path).get(section).is_empty() {
            return self.edit(path, [(vec![section], entries.clone())]);
        }
        let known = self.read(path);
        let changed = entries
            .entries()
            .iter()
            .filter(|(id, it)| known.get(section).get(id) != it);
        self.edit(
            path,
            changed.map(|(id, it)| (vec![section, id.as_str()], it.clone())),
        )
    }

    /// A server with these files, which is never started.
    pub(super) fn load(&self) -> App {
        let mut app = App::new();
        Rungstone::new(self.dir()).with_world().load(&mut app);
        app
    }

    /// What a server would find wrong in the files that have been written.
    pub(super) fn problems(&self) -> Vec<Problem> {
        let mut problems = Settings::read(self.dir(), Flags::default()).1;
        problems.extend(Rungstone::new(self.dir()).with_world().check());
        // The map is not on the stage.
        problems.retain(|it| self.written.borrow().contains_key(&it.file) && it.key != "base");
        problems
    }

    /// Fails if a file would not load, and reports the warnings.
    pub(super) fn check(&self, report: &mut Report) -> anyhow::Result<()> {
        for problem in self.problems() {
            if problem.is_error() {
                bail!("nothing was imported, since {}", would_not_load(&problem));
            }
            report.left(format!(
                "{}: {}: {}",
                problem.file, problem.key, problem.cause
            ));
        }
        Ok(())
    }

    /// Puts back each file that would not load.
    pub(super) fn undo_faulty(&self, report: &mut Report) -> anyhow::Result<()> {
        for problem in self.problems().into_iter().filter(Problem::is_error) {
            report.left(format!("a whole file, since {}", would_not_load(&problem)));
            match self.written.borrow_mut().remove(&problem.file) {
                Some(Some(before)) => self.folder().replace(&problem.file, &before)?,
                Some(None) => fs::remove_file(self.dir().join(&problem.file))?,
                None => {}
            }
        }
        Ok(())
    }
}

fn would_not_load(problem: &Problem) -> String {
    let Problem {
        file, key, cause, ..
    } = problem;
    format!("{file} would not load: {key}: {cause}")
}
