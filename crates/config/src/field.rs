//! One place in a file, and the ways to read it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use bevy_ecs::world::World;
use rungstone_model::minecraft::Named;
use rungstone_model::number;
use rungstone_model::spelling::unknown;

use crate::file::{Asked, File};
use crate::keys::{Fallback, Key, Kind, Limits};
use crate::lock::Lock;
use crate::node::{KeyPath, Node, Step, same_key};
use crate::problem::Severity;

const ID_RULE: &str = "an id is 1 to 64 letters, digits, `_`, `-` or `+`";

/// A value that can be written in a file.
pub trait Read: Sized {
    /// Called only for a field that is set or has a default. Returns `None` after reporting why.
    fn read(field: &Field) -> Option<Self>;
}

/// One place in a file. Its value is what the owner wrote there, or else what the shipped file
/// has, or else the default of its [`Key`].
///
/// A mistake is reported with its line, and reading goes on, so one pass finds every problem.
#[derive(Clone)]
pub struct Field<'a> {
    file: &'a File<'a>,
    path: KeyPath,
    own: Option<&'a Node>,
    shipped: Option<&'a Node>,
    declared: Key,
}

/// Finding the way down.
impl<'a> Field<'a> {
    pub(crate) fn root(file: &'a File<'a>, keys: &'static [Key]) -> Self {
        Self {
            file,
            path: KeyPath::default(),
            own: file.own.as_ref(),
            shipped: file.shipped.as_ref(),
            declared: Key::of_kind(Kind::Section(keys)),
        }
    }

    /// A key of this section. It must be declared.
    pub fn get(&self, key: &str) -> Self {
        self.child(key, self.declaration_of(key))
    }

    /// A key of something that may also be written on one line, when it has none.
    #[doc(hidden)]
    pub fn detail(&self, key: &str) -> Self {
        if self.is_section() {
            return self.get(key);
        }
        Self {
            declared: self.declaration_of(key),
            ..self.unset()
        }
    }

    /// A key that is no setting, and is looked at only to object to it or to pass over it.
    #[doc(hidden)]
    pub fn undeclared(&self, key: &str) -> Self {
        self.child(key, Key::of_kind(Kind::Any))
    }

    /// A key that an earlier release ignored. A mistake in it must not keep a server from
    /// starting, so it is a warning, and shuts `lock`.
    #[doc(hidden)]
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

    /// Reads a key that an earlier release ignored, and that guards nothing. A mistake in it is
    /// only a warning.
    #[doc(hidden)]
    pub fn leniently<T>(&self, key: &str, read: impl FnOnce(&Self) -> T) -> T {
        self.file.leniently(|| read(&self.get(key)))
    }

    /// The items of a list. One value on its own is a list of one.
    pub fn list(&self) -> Vec<Self> {
        let whole = Self {
            declared: self.declared.item(),
            ..self.whole()
        };
        match whole.node() {
            Some(Node::List(items)) => {
                let item = |(index, item)| whole.descend(Step::Index(index), item, whole.declared);
                items.iter().enumerate().map(item).collect()
            }
            None | Some(Node::Null) if whole.default().is_some() => vec![whole],
            _ if whole.is_empty() => Vec::new(),
            _ => vec![whole],
        }
    }

    /// The entries of a map whose keys the owner chooses. Theirs replace the shipped ones.
    pub fn entries(&self) -> Vec<(&'a str, Self)> {
        let whole = self.whole();
        let Some(Node::Map(entries)) = whole.node() else {
            if !whole.is_empty() {
                self.error("expected a section of `name: …` entries");
            }
            return Vec::new();
        };
        let entry = |(key, node): &'a (String, Node)| {
            let declared = self.declared.child(key).unwrap_or(Key::of_kind(Kind::Any));
            (
                key.trim(),
                whole.descend(Step::Key(key.clone()), node, declared),
            )
        };
        entries.iter().map(entry).collect()
    }

    /// [`Self::entries`] whose keys are ids: lower-cased, and fit to be typed in a command.
    pub fn definitions(&self) -> Vec<(String, Self)> {
        let is_left_empty = self
            .own
            .map_or(self.file.is_blank(), |own| *own == Node::Null);
        if is_left_empty
            && let Some(Step::Key(key)) = self.path.0.last()
            && !self.shipped_keys().is_empty()
        {
            self.warn(format!(
                "is empty, so the shipped ones apply; write `{key}: {{}}` for none"
            ));
        }
        let mut definitions = Vec::new();
        for (id, field) in self.entries() {
            if !is_id(id) {
                field.error(ID_RULE);
            }
            definitions.push((id.to_lowercase(), field));
        }
        definitions
    }

    /// [`Self::definitions`] that each stand alone. A mistake in one is only a warning, and shuts
    /// the lock that comes with it.
    #[doc(hidden)]
    pub fn isolated_definitions(&self) -> Vec<(String, Self, Lock)> {
        let mut definitions = Vec::new();
        for (id, field) in self.entries() {
            let lock = field.isolate();
            if is_id(id) {
                definitions.push((id.to_lowercase(), field, lock));
            } else {
                field.error(ID_RULE);
            }
        }
        definitions
    }

    /// The keys that ship in this section.
    #[doc(hidden)]
    pub fn shipped_keys(&self) -> Vec<&'a str> {
        keys_of(self.shipped)
    }

    /// The shipped keys, then those that only the owner wrote.
    #[doc(hidden)]
    pub fn keys(&self) -> Vec<&'a str> {
        let is_new = |key: &&str| self.shipped.and_then(|node| node.entry(key)).is_none();
        let new_keys = keys_of(self.own).into_iter().filter(is_new);
        self.shipped_keys().into_iter().chain(new_keys).collect()
    }

    /// This field without the shipped keys beneath it, if the owner wrote it at all.
    #[doc(hidden)]
    pub fn whole(&self) -> Self {
        Self {
            shipped: self.shipped.filter(|_| self.own.is_none()),
            ..self.clone()
        }
    }

    /// This place, as if nothing were written or declared there.
    #[doc(hidden)]
    pub fn unset(&self) -> Self {
        Self {
            own: None,
            shipped: None,
            declared: Key::of_kind(Kind::Any),
            ..self.clone()
        }
    }

    /// This place, as a section of `keys` in which nothing is written, so each has its default.
    #[doc(hidden)]
    pub fn unset_section(&self, keys: &'static [Key]) -> Self {
        Self {
            declared: Key::of_kind(Kind::Section(keys)),
            ..self.unset()
        }
    }

    /// What ships here, whatever the owner wrote.
    #[doc(hidden)]
    pub fn shipped(&self) -> Self {
        Self {
            own: None,
            ..self.clone()
        }
    }

    fn declaration_of(&self, key: &str) -> Key {
        let Some(declared) = self.declared.child(key) else {
            // It is the module's fault and not the owner's, so it must not stop a live server.
            if cfg!(debug_assertions) {
                self.error(format!(
                    "the module reads `{key}` here, but has not declared it"
                ));
            }
            return Key::of_kind(Kind::Any);
        };
        self.file.note_read(&declared);
        declared
    }

    fn child(&self, key: &str, declared: Key) -> Self {
        if matches!(self.own, Some(Node::Scalar(_) | Node::List(_))) && !self.is_empty() {
            self.error("expected a section of `key: value` lines");
        }
        let asked = Asked {
            key: key.to_owned(),
            is_guarded: declared.is_guarded,
        };
        self.file.ask(&self.path, asked);
        let own = self.own.and_then(|node| node.entry(key));
        let written = own.map_or(key, |(written, _)| written);
        Self {
            file: self.file,
            path: self.path.then(Step::Key(written.to_owned())),
            own: own.map(|(_, node)| node),
            shipped: self
                .shipped
                .and_then(|node| node.entry(key))
                .map(|(_, node)| node),
            declared,
        }
    }

    fn descend(&self, step: Step, node: &'a Node, declared: Key) -> Self {
        Self {
            file: self.file,
            path: self.path.then(step),
            own: self.own.map(|_| node),
            shipped: self.shipped.map(|_| node),
            declared: Key {
                fallback: Fallback::Nothing,
                ..declared
            },
        }
    }
}

/// Reading the value.
impl<'a> Field<'a> {
    /// `None` if it is left out and has no default, or if it is wrong.
    pub fn optional<T: Read>(&self) -> Option<T> {
        if self.own == Some(&Node::Null) {
            self.warn("has no value (quote text that starts with `&` or `#`)");
        }
        let has_value = self.is_set() || self.default().is_some();
        if has_value { T::read(self) } else { None }
    }

    /// Leaving it out is an error. `None` if it is left out or wrong.
    pub fn required<T: Read>(&self) -> Option<T> {
        if self.needed().is_set() {
            T::read(self)
        } else {
            None
        }
    }

    /// The value, or else the declared default, or else that of its type.
    pub fn or_default<T: Read + Default>(&self) -> T {
        let left_out = || Self {
            own: None,
            shipped: None,
            ..self.clone()
        };
        self.optional()
            .or_else(|| left_out().optional())
            .unwrap_or_default()
    }

    /// For a default that has to be worked out. Declare it with [`Key::otherwise`].
    pub fn or<T: Read>(&self, default: T) -> T {
        self.optional().unwrap_or(default)
    }

    /// For limits that have to be worked out. Declare fixed ones with [`Key::between`].
    #[doc(hidden)]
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

    /// One of a fixed set of words, in any letter case. `what` names the set in an error.
    pub fn choice<T: Clone>(&self, what: &str, choices: &[(&str, T)]) -> Option<T> {
        self.parse(
            |text| match choices.iter().find(|(name, _)| same_key(name, text)) {
                Some((_, value)) => Ok(value.clone()),
                None => Err(unknown(what, text, choices.iter().map(|(name, _)| name))),
            },
        )
    }

    /// Reads it with a function of your own, whose error is reported here.
    pub fn parse<T, E: Display>(&self, parse: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
        parse(self.text()?.trim())
            .map_err(|cause| self.error(cause))
            .ok()
    }

    /// The value as it is written.
    pub fn text(&self) -> Option<&'a str> {
        match self.node() {
            None | Some(Node::Null) => return self.default(),
            Some(Node::Scalar(text)) => return Some(text),
            Some(Node::List(_)) => {
                self.error("expected one value (quote text that starts with `[`)")
            }
            Some(Node::Map(_)) => {
                self.error("expected one value (quote text that holds `{` or `: `)")
            }
        }
        None
    }

    /// For a name that only decorates: one that the game lacks is a warning, and gives `stand_in`.
    #[doc(hidden)]
    pub fn name_or<T: Named>(&self, name: &str, stand_in: T) -> T {
        T::from_name(name).unwrap_or_else(|cause| {
            self.warn(format!("{cause} (`{}` stands in for it)", stand_in.key()));
            stand_in
        })
    }

    /// Whether the owner's file or the shipped one has a value here.
    pub fn is_set(&self) -> bool {
        self.node().is_some_and(|node| *node != Node::Null)
    }

    /// Whether the owner's own file has a value here.
    #[doc(hidden)]
    pub fn is_written(&self) -> bool {
        self.own.is_some_and(|node| *node != Node::Null)
    }

    /// Whether it has `key: value` lines beneath it.
    pub fn is_section(&self) -> bool {
        matches!(self.node(), Some(Node::Map(_)))
    }

    /// Whether it is left out, `""`, `[]` or `{}`.
    pub fn is_empty(&self) -> bool {
        match self.node() {
            None | Some(Node::Null) => true,
            Some(Node::Scalar(text)) => text.is_empty(),
            Some(Node::List(items)) => items.is_empty(),
            Some(Node::Map(entries)) => entries.is_empty(),
        }
    }

    /// The world, with the configs that were added before the one being loaded.
    pub fn world(&self) -> &'a World {
        self.file.world
    }

    pub(crate) fn limits(&self) -> Limits {
        self.declared.limits
    }

    fn node(&self) -> Option<&'a Node> {
        self.own
            .filter(|node| **node != Node::Null)
            .or(self.shipped)
    }

    fn default(&self) -> Option<&'static str> {
        match self.declared.fallback {
            Fallback::Value(text) => Some(text),
            _ => None,
        }
    }
}

/// Reporting problems.
impl Field<'_> {
    /// Reports a mistake here, which keeps the files from being used.
    pub fn error(&self, cause: impl Display) {
        self.file
            .report(Severity::Error, &self.path, cause.to_string());
    }

    /// Reports something here that the owner probably did not mean.
    pub fn warn(&self, cause: impl Display) {
        self.file
            .report(Severity::Warning, &self.path, cause.to_string());
    }

    /// Warns of `5.000`, which in many countries is five thousand, where it is read as `value`.
    #[doc(hidden)]
    pub fn warn_of_point_for_thousands(&self, value: impl Display) {
        if let Some(text) = self
            .text()
            .filter(|text| number::has_point_for_thousands(text))
        {
            let thousands = text.replace('.', "");
            self.warn(format!(
                "`{text}` is read as {value}; for thousands, write {thousands}"
            ));
        }
    }

    /// This field, after reporting it if it was left out.
    #[doc(hidden)]
    pub fn needed(&self) -> &Self {
        if !self.is_set() {
            self.error("is missing");
        }
        self
    }

    /// Runs `check` once every file is loaded: for what this field names in other files.
    #[doc(hidden)]
    pub fn check_later(&self, check: impl Fn(&World) -> Result<(), (Severity, String)> + 'static) {
        self.file.check_later(&self.path, check);
    }

    /// From now on a mistake here or beneath is only a warning, and shuts this lock.
    #[doc(hidden)]
    pub fn isolate(&self) -> Lock {
        let lock = self.lock();
        self.file.forgive(&self.path, &lock);
        lock
    }

    /// For what is read from here, if it pays or guards.
    #[doc(hidden)]
    pub fn lock(&self) -> Lock {
        self.file.add_lock(&self.path)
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
