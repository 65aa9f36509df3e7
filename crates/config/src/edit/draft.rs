//! A file that a command is editing.

use bevy_ecs::world::World;

use super::lines::{Keys, parse};
use super::tree::{self, node_at};
use super::value::{Value, one_line};
use crate::folder::Folder;
use crate::node::Node;
use crate::problem::Problem;
use crate::snapshot::{self, Config};
use crate::source::Sources;

/// Nothing is written until it is saved or applied.
pub struct Draft {
    folder: Folder,
    path: String,
    text: String,
}

/// Why an edit was not made. The file is as it was.
pub enum EditError {
    /// The file cannot be read, edited or written.
    File(String),
    /// The edited file would have this mistake.
    Mistake(Problem),
}

/// Sets keys of a section that the file has, and saves it.
pub fn edit_values(
    folder: &Folder,
    path: &str,
    section: Keys,
    values: &[(&str, &str)],
) -> Result<(), String> {
    let mut draft = Draft::open(folder, path)?;
    if draft.written(section).is_none() {
        return Err(format!("it has no `{}`", section.join(".")));
    }
    for &(key, value) in values {
        draft.set(&[section, &[key]].concat(), Value::text(value))?;
    }
    draft.save()
}

impl Draft {
    /// The owner's file, or the shipped one if they have none.
    pub fn open(folder: &Folder, path: &str) -> Result<Self, String> {
        let shipped = || folder.shipped(path).unwrap_or_default().to_owned();
        Ok(Self {
            text: folder.read(path)?.unwrap_or_else(shipped),
            folder: folder.clone(),
            path: path.to_owned(),
        })
    }

    /// The owner's entries replace all the shipped ones. So before one is added to a section that
    /// the file leaves out, the shipped ones must be copied in.
    pub fn adopt_shipped(&mut self, key: &str) -> Result<(), String> {
        let shipped = parse(self.folder.shipped(&self.path).unwrap_or_default())?;
        match (self.node(&[key]), node_at(&shipped, &[key])) {
            (None, Some(section)) => self.set(&[key], Value(section.clone())),
            _ => Ok(()),
        }
    }

    /// What is at `keys`, as YAML on one line.
    pub fn written(&self, keys: Keys) -> Option<String> {
        Some(match self.node(keys)? {
            Node::Scalar(text) => text,
            other => one_line(&other),
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The keys of a section.
    pub fn keys(&self, keys: Keys) -> Vec<String> {
        match self.node(keys) {
            Some(Node::Map(entries)) => entries.into_iter().map(|(key, _)| key).collect(),
            _ => Vec::new(),
        }
    }

    /// The texts of a list. One on its own is a list of one.
    pub fn items(&self, keys: Keys) -> Vec<String> {
        let text = |item| match item {
            Node::Scalar(text) => text,
            _ => String::new(),
        };
        self.list(keys).into_iter().map(text).collect()
    }

    pub fn set(&mut self, keys: Keys, value: Value) -> Result<(), String> {
        self.text = tree::put(&self.text, keys, Some(value.0))?;
        Ok(())
    }

    /// Adds a text to the end of a list.
    pub fn append(&mut self, keys: Keys, text: &str) -> Result<(), String> {
        let mut items = self.list(keys);
        items.push(Node::Scalar(text.to_owned()));
        self.set(keys, Value(Node::List(items)))
    }

    pub fn remove(&mut self, keys: Keys) -> Result<(), String> {
        self.text = tree::put(&self.text, keys, None)?;
        Ok(())
    }

    pub fn rename(&mut self, keys: Keys, name: &str) -> Result<(), String> {
        self.text = tree::rename(&self.text, keys, name)?;
        Ok(())
    }

    /// Saves the file and loads `T` from it again, unless it has an error, or the entry at `edited`
    /// has a mistake that a load would forgive. Returns the warnings about that entry.
    pub fn apply<T: Config>(
        self,
        world: &mut World,
        edited: Keys,
    ) -> Result<Vec<Problem>, EditError> {
        let entry = edited.join(".").to_lowercase();
        let is_of_entry = |problem: &Problem| {
            let key = problem.key.to_lowercase();
            let rest = key.strip_prefix(&entry);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        let sources =
            |is_strict| Sources::of_draft(&self.folder, &self.path, &self.text, is_strict);
        let (_, mut own_problems) = snapshot::load_alone::<T>(world, sources(true));
        own_problems.retain(is_of_entry);
        let (config, problems) = snapshot::load_alone::<T>(world, sources(false));
        let mut all = own_problems.iter().chain(&problems);
        if let Some(mistake) = all.find(|problem| problem.is_error()) {
            return Err(EditError::Mistake(mistake.clone()));
        }

        self.save().map_err(EditError::File)?;
        snapshot::replace(world, config);
        Ok(own_problems)
    }

    fn save(&self) -> Result<(), String> {
        self.folder
            .replace(&self.path, &self.text)
            .map_err(|cause| cause.to_string())
    }

    fn list(&self, keys: Keys) -> Vec<Node> {
        match self.node(keys) {
            Some(Node::List(items)) => items,
            other => Vec::from_iter(other),
        }
    }

    fn node(&self, keys: Keys) -> Option<Node> {
        let node = node_at(&parse(&self.text).ok()?, keys)?.clone();
        (node != Node::Null).then_some(node)
    }
}
