//! Puts an import into the server folder, whole or not at all. All that takes time is written to a
//! folder of its own first, and then moved into place.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, ensure};
use signal_hook::consts::TERM_SIGNALS;

use super::report::{Report, counted};
use super::stage::{Stage, copy_file, files_under};

/// Only a process that is killed outright leaves it behind, and the next import deletes it.
const WORKING_FOLDER: &str = ".importing";

/// Dropping it before [`Self::finish`] has succeeded leaves the server folder as it was.
pub(super) struct Commit {
    dir: PathBuf,
    /// The files and folders that are to be moved into `dir`, by their paths there.
    ready: Vec<PathBuf>,
    /// Each move that has been made, from where and to where.
    moves: Vec<(PathBuf, PathBuf)>,
    new_folders: Vec<PathBuf>,
    is_interrupted: Arc<AtomicBool>,
}

impl Commit {
    /// From now on Ctrl+C does not end the process, but makes [`Self::go_on`] fail.
    pub(super) fn begin(dir: &Path) -> anyhow::Result<Self> {
        let mut commit = Self {
            dir: dir.to_owned(),
            ready: Vec::new(),
            moves: Vec::new(),
            new_folders: Vec::new(),
            is_interrupted: Arc::default(),
        };
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, commit.is_interrupted.clone())?;
        }
        commit.make_folder(dir)?;
        _ = fs::remove_dir_all(dir.join(WORKING_FOLDER));
        fs::create_dir(dir.join(WORKING_FOLDER))
            .with_context(|| format!("cannot write to {}", dir.display()))?;
        Ok(commit)
    }

    pub(super) fn go_on(&self) -> anyhow::Result<()> {
        let is_interrupted = self.is_interrupted.load(Ordering::Relaxed);
        ensure!(!is_interrupted, "interrupted, so nothing was imported");
        Ok(())
    }

    /// Where to write the file or the folder that will be `path` in the server folder.
    pub(super) fn place_for(&mut self, path: &Path) -> PathBuf {
        self.ready.push(path.to_owned());
        self.dir.join(WORKING_FOLDER).join(path)
    }

    /// Takes each file of the stage that the server folder lacks, or has otherwise.
    pub(super) fn add_files(&mut self, stage: &Stage) -> anyhow::Result<()> {
        for path in files_under(stage.dir(), "".as_ref())? {
            let staged = stage.dir().join(&path);
            if fs::read(self.dir.join(&path)).ok() != Some(fs::read(&staged)?) {
                let place = self.place_for(&path);
                copy_file(&staged, &place)?;
                // It may hold passwords.
                if let Ok(replaced) = fs::metadata(self.dir.join(&path)) {
                    fs::set_permissions(&place, replaced.permissions())?;
                }
            }
        }
        Ok(())
    }

    /// Moves everything into place, and then takes the `last_step`. A file that is replaced is kept.
    pub(super) fn finish(
        mut self,
        report: &mut Report,
        last_step: impl FnOnce() -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.go_on()?;
        let mut kept = Vec::new();
        for path in std::mem::take(&mut self.ready) {
            let place = self.dir.join(&path);
            self.make_folder(place.parent().unwrap_or(&place))?;
            if place.exists() {
                let name = |number| place.with_added_extension(format!("before-import-{number}"));
                let copy = (1..).map(name).find(|it| !it.exists()).unwrap_or_default();
                kept.push(format!("  {}", copy.display()));
                self.rename(place.clone(), copy)?;
            }
            self.rename(self.dir.join(WORKING_FOLDER).join(path), place)?;
        }
        last_step()?;
        self.moves.clear();
        self.new_folders.clear();
        let ending = &mut report.ending;
        if !kept.is_empty() {
            ending.push(format!("Kept {}:", counted(kept.len(), "replaced file")));
            ending.extend(kept);
        }
        ending.push(format!("The import is in {}.", self.dir.display()));
        Ok(())
    }

    fn make_folder(&mut self, folder: &Path) -> anyhow::Result<()> {
        let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.exists();
        let missing: Vec<_> = folder.ancestors().take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            fs::create_dir(folder).with_context(|| format!("cannot make {}", folder.display()))?;
            self.new_folders.push(folder.to_owned());
        }
        Ok(())
    }

    fn rename(&mut self, from: PathBuf, to: PathBuf) -> anyhow::Result<()> {
        fs::rename(&from, &to).with_context(|| format!("cannot write {}", to.display()))?;
        self.moves.push((from, to));
        Ok(())
    }
}

impl Drop for Commit {
    fn drop(&mut self) {
        for (from, to) in self.moves.iter().rev() {
            _ = fs::rename(to, from);
        }
        _ = fs::remove_dir_all(self.dir.join(WORKING_FOLDER));
        for folder in self.new_folders.iter().rev() {
            _ = fs::remove_dir(folder);
        }
    }
}
