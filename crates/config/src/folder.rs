//! The server folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use bevy_ecs::prelude::*;

const MAX_FILE_BYTES: u64 = 8 << 20;

/// The server folder, and the shipped files that stand in for whatever it lacks.
#[derive(Resource, Clone, Default)]
pub struct Folder {
    root: PathBuf,
    shipped: BTreeMap<String, &'static str>,
}

impl Folder {
    pub fn new(root: &Path, shipped: impl IntoIterator<Item = (String, &'static str)>) -> Self {
        Self {
            root: root.to_owned(),
            shipped: shipped.into_iter().collect(),
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Writes each shipped file that the folder lacks, and says how many that was.
    pub fn write_missing(&self) -> io::Result<usize> {
        let mut written = 0;
        for (path, text) in &self.shipped {
            let path = self.root.join(path);
            if !path.try_exists()? {
                fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
                // Left half written by a crash, the file would pass for the owner's own.
                let draft = path.with_extension("tmp");
                fs::write(&draft, text)?;
                fs::rename(draft, path)?;
                written += 1;
            }
        }
        Ok(written)
    }

    /// Replaces a file so that a crash leaves either the old text or the new.
    pub fn replace(&self, path: &str, text: &str) -> io::Result<()> {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        let draft = path.with_extension("tmp");
        let mut file = fs::File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, path)
    }

    /// The names, without `.yml`, of the owner's and the shipped files in `folder`.
    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        let own = fs::read_dir(self.root.join(folder))
            .into_iter()
            .flatten()
            .flatten();
        let own = own.filter_map(|entry| entry.file_name().into_string().ok());
        let shipped = self
            .shipped
            .keys()
            .filter_map(|path| path.strip_prefix(folder));
        let names = own.chain(shipped.map(|name| name.trim_start_matches('/').to_owned()));
        let visible = names.filter(|name| !name.starts_with('.'));
        visible
            .filter_map(|name| Some(name.strip_suffix(".yml")?.to_owned()))
            .collect()
    }

    /// The paths of the YAML files in every folder that has a shipped one.
    pub(crate) fn module_files(&self) -> Vec<String> {
        let folders = self
            .shipped
            .keys()
            .filter_map(|path| Some(path.rsplit_once('/')?.0));
        let folders: BTreeSet<_> = folders.collect();
        let files_in = |folder: &str| {
            let names = self
                .list(folder)
                .into_iter()
                .filter(|name| !name.contains('/'));
            names
                .map(|name| format!("{folder}/{name}.yml"))
                .collect::<Vec<_>>()
        };
        folders.into_iter().flat_map(files_in).collect()
    }

    /// The text of the file as it ships with the server.
    pub fn shipped(&self, path: &str) -> Option<&'static str> {
        self.shipped.get(path).copied()
    }

    /// The owner's file as it is on disk, if there is one.
    pub fn read(&self, path: &str) -> Result<Option<String>, String> {
        let file = match fs::File::open(self.root.join(path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            other => other.map_err(|error| format!("cannot be read: {error}"))?,
        };
        let mut bytes = Vec::new();
        let read = file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
        if read.map_err(|error| format!("cannot be read: {error}"))? as u64 > MAX_FILE_BYTES {
            return Err("is larger than the limit of 8 MiB".to_owned());
        }
        let text = String::from_utf8(bytes);
        text.map(Some)
            .map_err(|_| "is not UTF-8 text; save it with the UTF-8 encoding".to_owned())
    }
}
