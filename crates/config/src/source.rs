//! A file's text and its tree. Making these is the slow part of loading, and needs no world.

use std::collections::HashMap;
use std::sync::Mutex;

use bevy_ecs::prelude::{Resource, World};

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
        Self::new(folder, path, folder.read(path))
    }

    fn new(folder: &Folder, path: &str, text: Result<Option<String>, String>) -> Self {
        let mut errors = Vec::new();
        let text = text.unwrap_or_else(|cause| {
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
pub struct Sources {
    files: Mutex<HashMap<String, Source>>,
    /// A mistake that is otherwise forgiven, for the sake of files that used to load, is an error.
    is_strict: bool,
}

impl Sources {
    pub fn read_all(folder: &Folder) -> Self {
        let read = |path: String| (path.clone(), Source::read(folder, &path));
        Self {
            files: Mutex::new(folder.module_files().into_iter().map(read).collect()),
            is_strict: false,
        }
    }

    /// With `text` in the place of one file.
    pub(crate) fn of_draft(folder: &Folder, path: &str, text: &str, is_strict: bool) -> Self {
        let source = Source::new(folder, path, Ok(Some(text.to_owned())));
        Self {
            files: Mutex::new([(path.to_owned(), source)].into()),
            is_strict,
        }
    }

    pub(crate) fn take(&self, path: &str) -> Option<Source> {
        self.files.lock().ok()?.remove(path)
    }
}

/// Whether the load that is under way forgives nothing.
pub(crate) fn is_strict(world: &World) -> bool {
    world
        .get_resource::<Sources>()
        .is_some_and(|sources| sources.is_strict)
}
