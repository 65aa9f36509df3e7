use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use bevy_ecs::world::World;

use super::file::{Asked, File};
use super::lock::Lock;
use super::node::{KeyPath, Node, Step, same_key};
use super::problem::{Severity, unknown};
use super::shape::Shape;

/// A value that can be written in a file.
pub trait Read: Sized {
    /// Called only for a field that is set. Returns `None` after reporting why.
    fn read(field: &Field) -> Option<Self>;
}

/// One place in a file: what the owner wrote there, and what ships there.
#[derive(Clone)]
pub struct Field<'a> {
    file: &'a File<'a>,
    path: KeyPath,
    own: Option<&'a Node>,
    shipped: Option<&'a Node>,
    shape: Option<Rc<Shape>>,
}

impl<'a> Field<'a> {
    pub(super) fn root(file: &'a File<'a>) -> Self {
        let (own, shipped) = (file.own.as_ref(), file.shipped.as_ref());
        Self {
            file,
            path: KeyPath::default(),
            own,
            shipped,
            shape: file.shape.clone(),
        }
    }

    /// The world, with the configs that were registered before the one being loaded.
    pub fn world(&self) -> &'a World {
        self.file.loader.world
    }

    pub fn get(&self, key: &str) -> Self {
        self.child(key, false)
    }

    /// A key of something that may also be written on one line, when it has none.
    pub fn detail(&self, key: &str) -> Self {
        if self.is_section() {
            self.get(key)
        } else {
            self.unset()
        }
    }

    /// A key whose absence makes something free or wrong: a misspelling of it is an error.
    pub fn guarded(&self, key: &str) -> Self {
        self.child(key, true)
    }

    fn child(&self, key: &str, is_guarded: bool) -> Self {
        if matches!(self.own, Some(Node::Scalar(_) | Node::List(_))) && !self.is_empty() {
            self.error("expected a section of `key: value` lines");
        }
        self.file.ask(
            &self.path,
            Asked {
                key: key.to_owned(),
                is_guarded,
            },
        );
        let own = self.own.and_then(|node| node.entry(key));
        Self {
            file: self.file,
            path: self.path.then(Step::Key(
                own.map_or(key, |(written, _)| written).to_owned(),
            )),
            own: own.map(|(_, node)| node),
            shipped: self
                .shipped
                .and_then(|node| node.entry(key))
                .map(|(_, node)| node),
            shape: self.shape.as_ref().map(|shape| shape.key(key)),
        }
    }

    /// This field without the shipped keys beneath it, if the owner wrote it at all.
    pub fn whole(&self) -> Self {
        Self {
            shipped: self.shipped.filter(|_| self.own.is_none()),
            ..self.clone()
        }
    }

    /// This place, as if nothing were written there.
    pub fn unset(&self) -> Self {
        Self {
            own: None,
            shipped: None,
            shape: None,
            ..self.clone()
        }
    }

    /// What ships here, whatever the owner wrote.
    pub fn shipped(&self) -> Self {
        Self {
            own: None,
            shape: None,
            ..self.clone()
        }
    }

    pub(super) fn note(&self, note: impl FnOnce(&Shape)) {
        if let Some(shape) = &self.shape {
            note(shape);
        }
    }

    fn node(&self) -> Option<&'a Node> {
        self.own
            .filter(|node| **node != Node::Null)
            .or(self.shipped)
    }

    pub fn is_set(&self) -> bool {
        self.node().is_some_and(|node| *node != Node::Null)
    }

    pub fn is_section(&self) -> bool {
        self.note(|shape| shape.may_be_section.set(true));
        matches!(self.node(), Some(Node::Map(_)))
    }

    /// Left out, `""`, `[]` or `{}`.
    pub fn is_empty(&self) -> bool {
        match self.node() {
            None | Some(Node::Null) => true,
            Some(Node::Scalar(text)) => text.is_empty(),
            Some(Node::List(items)) => items.is_empty(),
            Some(Node::Map(entries)) => entries.is_empty(),
        }
    }

    pub fn text(&self) -> Option<&'a str> {
        match self.node()? {
            Node::Scalar(text) => {
                self.note(Shape::note_text);
                return Some(text);
            }
            Node::Null => {}
            Node::List(_) => self.error("expected one value (quote text that starts with `[`)"),
            Node::Map(_) => self.error("expected one value (quote text that holds `{` or `: `)"),
        }
        None
    }

    pub fn parse<T, E: Display>(&self, parse: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
        parse(self.text()?.trim())
            .map_err(|cause| self.error(cause))
            .ok()
    }

    /// One of a fixed set of words, in any letter case.
    pub fn choice<T: Clone>(&self, what: &str, choices: &[(&str, T)]) -> Option<T> {
        self.parse(|text| {
            self.note(|shape| shape.note_choices(choices.iter().map(|(name, _)| *name)));
            let found = choices.iter().find(|(name, _)| same_key(name, text));
            let names = choices.iter().map(|(name, _)| name);
            found
                .map(|(_, value)| value.clone())
                .ok_or_else(|| unknown(what, text, names))
        })
    }

    pub fn optional<T: Read>(&self) -> Option<T> {
        if self.own == Some(&Node::Null) {
            self.warn("has no value (quote text that starts with `&` or `#`)");
        }
        self.is_set().then(|| T::read(self)).flatten()
    }

    pub fn or<T: Read>(&self, default: T) -> T {
        self.optional().unwrap_or(default)
    }

    pub fn or_default<T: Read + Default>(&self) -> T {
        self.optional().unwrap_or_default()
    }

    /// This field, after reporting it if it was left out.
    pub fn needed(&self) -> &Self {
        if !self.is_set() {
            self.error("is missing");
        }
        self
    }

    pub fn required<T: Read>(&self) -> Option<T> {
        self.needed().is_set().then(|| T::read(self)).flatten()
    }

    pub fn within<T: Read + PartialOrd + Display>(&self, range: RangeInclusive<T>) -> Option<T> {
        let value = self.optional()?;
        if !range.contains(&value) {
            self.error(format!(
                "must be from {} to {}, not {value}",
                range.start(),
                range.end()
            ));
            return None;
        }
        Some(value)
    }

    /// The items of a list. One value on its own is a list of one.
    pub fn list(&self) -> Vec<Self> {
        let whole = Self {
            shape: self.shape.as_deref().map(Shape::item),
            ..self.whole()
        };
        match whole.node() {
            Some(Node::List(items)) => {
                let item = |(index, item)| whole.descend(Step::Index(index), item);
                items.iter().enumerate().map(item).collect()
            }
            _ if whole.is_empty() => Vec::new(),
            _ => vec![whole],
        }
    }

    /// The entries of a map whose keys the owner chooses. Theirs replace the shipped ones.
    pub fn entries(&self) -> Vec<(&'a str, Self)> {
        self.note(|shape| shape.has_entries.set(true));
        let whole = Self {
            shape: self.shape.as_deref().map(Shape::entry),
            ..self.whole()
        };
        let Some(Node::Map(entries)) = whole.node() else {
            if !whole.is_empty() {
                self.error("expected a section of `name: …` entries");
            }
            return Vec::new();
        };
        let entry = |(key, node): &'a (String, Node)| {
            (key.trim(), whole.descend(Step::Key(key.clone()), node))
        };
        entries.iter().map(entry).collect()
    }

    /// [`Self::entries`] whose keys are ids: lower-cased, and fit to be typed in a command.
    pub fn definitions(&self) -> Vec<(String, Self)> {
        let is_left_empty = self
            .own
            .map_or(self.file.is_blank(), |own| *own == Node::Null);
        if let (true, Some(Step::Key(key))) = (is_left_empty, self.path.0.last())
            && !self.shipped_keys().is_empty()
        {
            self.warn(format!(
                "is empty, so the shipped ones apply; write `{key}: {{}}` for none"
            ));
        }
        let definition = |(id, field): (&str, Self)| {
            if !is_id(id) {
                field.error("an id is 1 to 64 letters, digits, `_`, `-` or `+`");
            }
            (id.to_lowercase(), field)
        };
        self.entries().into_iter().map(definition).collect()
    }

    /// The keys that ship in this section.
    pub fn shipped_keys(&self) -> Vec<&'a str> {
        keys_of(self.shipped)
    }

    /// The shipped keys, then those that only the owner wrote.
    pub fn keys(&self) -> Vec<&'a str> {
        let is_new = |key: &&str| self.shipped.and_then(|node| node.entry(key)).is_none();
        self.shipped_keys()
            .into_iter()
            .chain(keys_of(self.own).into_iter().filter(is_new))
            .collect()
    }

    fn descend(&self, step: Step, node: &'a Node) -> Self {
        let (own, shipped) = (self.own.map(|_| node), self.shipped.map(|_| node));
        Self {
            file: self.file,
            path: self.path.then(step),
            own,
            shipped,
            shape: self.shape.clone(),
        }
    }

    pub fn error(&self, cause: impl Display) {
        self.note(Shape::note_refusal);
        self.file
            .report(Severity::Error, &self.path, cause.to_string());
    }

    pub fn warn(&self, cause: impl Display) {
        self.note(Shape::note_refusal);
        self.file
            .report(Severity::Warning, &self.path, cause.to_string());
    }

    /// Runs `check` once every file is loaded: for what this field names in other files.
    pub fn check_later(&self, check: impl Fn(&World) -> Result<(), (Severity, String)> + 'static) {
        self.file.check_later(&self.path, check);
    }

    /// For what is read from here, if it pays or guards.
    pub fn lock(&self) -> Lock {
        self.file.add_lock(&self.path)
    }

    /// A key that an earlier release ignored. A mistake in it must not keep a server from
    /// starting, so it is a warning, and shuts `lock`.
    pub fn forgiving(&self, key: &str, lock: &Lock) -> Self {
        let field = self.get(key);
        if field.own.is_some() {
            self.file.forgive(&field.path, lock);
        }
        if field.own == Some(&Node::Null) {
            field.error("has no value");
            return field.unset();
        }
        field
    }
}

/// An id has no dot or space, so it can be one part of a variable's name and one word of a command.
pub fn is_id(text: &str) -> bool {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "_-+".contains(letter);
    (1..=64).contains(&text.len()) && text.chars().all(is_allowed)
}

fn keys_of(node: Option<&Node>) -> Vec<&str> {
    match node {
        Some(Node::Map(entries)) => entries.iter().map(|(key, _)| key.as_str()).collect(),
        _ => Vec::new(),
    }
}
