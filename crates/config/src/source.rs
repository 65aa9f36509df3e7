//! A file's text and its tree. Making these is the slow part of loading, and needs no world.

use std::collections::HashMap;
use std::sync::Mutex;

use bevy_ecs::system::Resource;

use crate::folder::Folder;
use crate::node::Node;
use crate::yaml::{self, SyntaxError};

/// The owner's version of a file and the shipped one, both parsed.
#[derive(Default)]
pub(crate) struct Source {
    /// `None` if the owner has no such file.
    pub(crate) text: Option<String>,
    pub(crate) own: Option<Node>,
    pub(crate) shipped: Option<Node>,
    pub(crate) errors: Vec<SyntaxError>,
}

impl Source {
    pub(crate) fn read(folder: &Folder, path: &str) -> Self {
        let mut errors = Vec::new();
        let text = folder.read(path).unwrap_or_else(|cause| {
            errors.push(SyntaxError { line: None, cause });
            None
        });
        let text = text.map(|text| text.trim_start_matches('\u{feff}').to_owned());
        let mut parse = |text: &str| yaml::parse(text).map_err(|error| errors.push(error)).ok();
        let own = text.as_deref().and_then(&mut parse);
        let shipped = match folder.shipped(path) {
            same if same == text.as_deref() => own.clone(),
            shipped => shipped.and_then(parse),
        };
        Self {
            text,
            own,
            shipped,
            errors,
        }
    }
}

/// The files of a reload, read beforehand.
#[derive(Resource, Default)]
pub struct Sources(Mutex<HashMap<String, Source>>);

impl Sources {
    pub fn read_all(folder: &Folder) -> Self {
        let read = |path: String| (path.clone(), Source::read(folder, &path));
        Self(Mutex::new(
            folder.module_files().into_iter().map(read).collect(),
        ))
    }

    pub(crate) fn take(&self, path: &str) -> Option<Source> {
        self.0.lock().ok()?.remove(path)
    }
}
