//! One file while it is being read: its two trees, and which keys were asked for.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use bevy_ecs::world::World;
use indexmap::IndexSet;

use super::lock::{Lock, looks_like_gate};
use super::node::{KeyPath, Node, Step, same_key};
use super::problem::{Problem, Severity, nearest, unknown};
use super::shape::Shape;
use super::source::{Source, Sources};
use super::{Folder, Loader, yaml};
use crate::placeholders::spelling;
use crate::text::Template;

/// Finding a line reads the file again, so only this many bytes are read for that in all.
const LINE_BUDGET_BYTES: usize = 16 << 20;
/// A reload does that in a tick.
const RELOAD_LINE_BUDGET_BYTES: usize = 1 << 20;

const LOCKED: &str = " (until this is fixed, what it belongs to is locked)";

pub(super) struct File<'a> {
    pub(super) loader: &'a Loader<'a>,
    pub(super) origin: Rc<Origin>,
    pub(super) own: Option<Node>,
    pub(super) shipped: Option<Node>,
    pub(super) shape: Option<Rc<Shape>>,
    asked: RefCell<HashMap<KeyPath, Vec<Asked>>>,
    locks: RefCell<Vec<(KeyPath, Lock)>>,
    forgiven: RefCell<Vec<(KeyPath, Lock)>>,
}

pub(super) struct Asked {
    pub(super) key: String,
    /// Leaving the key out by a slip would make something free or wrong.
    pub(super) is_guarded: bool,
}

/// What it takes to say where a problem is, even after the file is closed.
pub(super) struct Origin {
    path: String,
    source: String,
    line_budget: Cell<usize>,
}

impl Origin {
    pub(super) fn problem(&self, severity: Severity, at: &KeyPath, cause: String) -> Problem {
        let left = self.line_budget.get().checked_sub(self.source.len());
        self.line_budget.set(left.unwrap_or(0));
        let line = left
            .filter(|_| !self.source.is_empty())
            .and_then(|_| yaml::line_of(&self.source, at));
        Problem {
            severity,
            file: self.path.clone(),
            line,
            key: at.to_string(),
            cause,
        }
    }
}

impl<'a> File<'a> {
    pub(super) fn open(loader: &'a Loader<'a>, path: &str) -> Self {
        let report = |severity, line, cause| {
            let (file, key) = (path.to_owned(), String::new());
            loader.report.borrow_mut().found.push(Problem {
                severity,
                file,
                line,
                key,
                cause,
            });
        };
        let folder = loader.world.resource::<Folder>();
        if let Some(mut survey) = loader.survey.map(RefCell::borrow_mut) {
            let (shape, own) = survey.make_up(path);
            let parse = || yaml::parse(folder.shipped(path)?).ok();
            let shipped = survey
                .shipped
                .entry(path.to_owned())
                .or_insert_with(parse)
                .clone();
            let source = Source {
                own: Some(own),
                shipped,
                ..Source::default()
            };
            return Self {
                shape: Some(shape),
                ..Self::new(loader, path, source)
            };
        }
        let prepared = loader
            .world
            .get_resource::<Sources>()
            .and_then(|all| all.take(path));
        let mut source = prepared.unwrap_or_else(|| Source::read(folder, path));
        for error in std::mem::take(&mut source.errors) {
            report(Severity::Error, error.line, error.cause);
        }
        let text = source.text.as_deref().unwrap_or_default();
        for (line, word) in yaml::colour_codes_read_as_anchors(text) {
            let cause = format!("YAML drops `{word}`; put the text in quotes");
            report(Severity::Warning, Some(line), cause);
        }
        Self::new(loader, path, source)
    }

    fn new(loader: &'a Loader<'a>, path: &str, source: Source) -> Self {
        let is_reload = loader.world.contains_resource::<Sources>();
        let line_budget = if is_reload {
            RELOAD_LINE_BUDGET_BYTES
        } else {
            LINE_BUDGET_BYTES
        };
        let origin = Origin {
            path: path.to_owned(),
            source: source.text.unwrap_or_default(),
            line_budget: line_budget.into(),
        };
        Self {
            loader,
            origin: Rc::new(origin),
            own: source.own,
            shipped: source.shipped,
            shape: None,
            asked: RefCell::default(),
            locks: RefCell::default(),
            forgiven: RefCell::default(),
        }
    }

    /// Whether the owner has the file, and nothing but comments in it.
    pub(super) fn is_blank(&self) -> bool {
        matches!(&self.own, Some(node) if *node == Node::Null || *node == Node::Map(Vec::new()))
    }

    pub(super) fn add_lock(&self, at: &KeyPath) -> Lock {
        let lock = Lock::default();
        self.locks.borrow_mut().push((at.clone(), lock.clone()));
        lock
    }

    /// From now on, an error at or under `at` is a warning, and shuts `lock`.
    pub(super) fn forgive(&self, at: &KeyPath, lock: &Lock) {
        self.forgiven.borrow_mut().push((at.clone(), lock.clone()));
    }

    fn forgiver_of(&self, at: &KeyPath) -> Option<Lock> {
        let forgiven = self.forgiven.borrow();
        let found = forgiven
            .iter()
            .rev()
            .find(|(path, _)| at.0.starts_with(&path.0));
        found.map(|(_, lock)| lock.clone())
    }

    /// Shuts the locks in a section. An item of a list has none, and stands for what has the list.
    fn lock_section(&self, section: &KeyPath) -> bool {
        let holder = match &section.0[..] {
            [holder @ .., Step::Key(_), Step::Index(_)] => holder,
            whole => whole,
        };
        let locks = self.locks.borrow();
        let inside: Vec<_> = locks
            .iter()
            .filter(|(path, _)| path.0.starts_with(holder))
            .collect();
        for (_, lock) in &inside {
            lock.shut();
        }
        // A part of one definition, such as a rule's trigger, stands for that definition.
        if let [definition @ .., _] = holder
            && inside.is_empty()
            && definition.len() >= 2
        {
            return self.lock_section(&KeyPath(definition.to_vec()));
        }
        !inside.is_empty()
    }

    pub(super) fn report(&self, severity: Severity, at: &KeyPath, cause: String) {
        let forgiver = (severity == Severity::Error)
            .then(|| self.forgiver_of(at))
            .flatten();
        if let Some(lock) = forgiver {
            lock.shut();
            return self.report(Severity::Warning, at, cause + LOCKED);
        }
        let found = &mut self.loader.report.borrow_mut().found;
        let is_repeat = |last: &Problem| {
            last.cause == cause && last.file == self.origin.path && last.key == at.to_string()
        };
        if !found.iter().rev().take(16).any(is_repeat) {
            found.push(self.origin.problem(severity, at, cause));
        }
    }

    pub(super) fn ask(&self, section: &KeyPath, asked: Asked) {
        self.asked
            .borrow_mut()
            .entry(section.clone())
            .or_default()
            .push(asked);
    }

    pub(super) fn report_unknown_keys(&self) {
        if let Some(root) = &self.own {
            self.check_keys(root, &KeyPath::default());
        }
    }

    /// A translation's texts are those of the other files again.
    pub(super) fn report_unknown_placeholders(&self) {
        if let Some(root) = self
            .own
            .as_ref()
            .filter(|_| !self.origin.path.contains("/languages/"))
        {
            self.check_placeholders(root, &KeyPath::default());
        }
    }

    fn check_placeholders(&self, node: &Node, at: &KeyPath) {
        match node {
            Node::Null => {}
            Node::Scalar(text) if !text.contains('%') => {}
            Node::Scalar(text) => {
                let names: IndexSet<_> = Template::plain(text).holes().map(str::to_owned).collect();
                for name in names.into_iter().filter(|name| name.contains('_')) {
                    self.check_later(at, move |world| match spelling::objection(world, &name) {
                        Some(cause) => Err((Severity::Warning, cause)),
                        None => Ok(()),
                    });
                }
            }
            Node::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.check_placeholders(item, &at.then(Step::Index(index)));
                }
            }
            Node::Map(entries) => {
                for (key, child) in entries {
                    self.check_placeholders(child, &at.then(Step::Key(key.clone())));
                }
            }
        }
    }

    pub(super) fn check_later(
        &self,
        at: &KeyPath,
        check: impl Fn(&World) -> Result<(), (Severity, String)> + 'static,
    ) {
        let (origin, path) = (self.origin.clone(), at.clone());
        self.loader
            .report
            .borrow_mut()
            .later
            .push(Box::new(move |world| {
                check(world)
                    .err()
                    .map(|(severity, cause)| origin.problem(severity, &path, cause))
            }));
    }

    fn check_keys(&self, node: &Node, at: &KeyPath) {
        match node {
            Node::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.check_keys(item, &at.then(Step::Index(index)));
                }
            }
            Node::Map(entries) => {
                for (key, child) in entries {
                    let path = at.then(Step::Key(key.clone()));
                    if let Some((severity, cause)) = self.objection(node, at, key) {
                        if self.forgiver_of(at).is_some() {
                            self.report(Severity::Error, &path, cause);
                        } else if looks_like_gate(key, child) && self.lock_section(at) {
                            self.report(severity, &path, cause + LOCKED);
                        } else {
                            self.report(severity, &path, cause);
                        }
                    }
                    self.check_keys(child, &path);
                }
            }
            _ => {}
        }
    }

    fn objection(&self, section: &Node, at: &KeyPath, key: &str) -> Option<(Severity, String)> {
        let asked = self.asked.borrow();
        let asked = asked.get(at)?;
        if asked.iter().any(|asked| same_key(&asked.key, key)) {
            let (first, _) = section.entry(key)?;
            return (first != key).then(|| (Severity::Error, format!("repeats `{first}`")));
        }
        if key.starts_with(char::is_numeric) && section.entry(key)?.1 == &Node::Null {
            let cause = "inside { } a comma ends a value, so put the number before this in quotes";
            return Some((Severity::Error, cause.to_owned()));
        }
        let is_bare = |it: &&Asked| {
            it.is_guarded && section.entry(&it.key).is_some_and(|it| *it.1 == Node::Null)
        };
        if let Some(Asked { key: above, .. }) = asked.iter().find(is_bare) {
            return Some((
                Severity::Error,
                format!("`{above}` is empty; indent this to put it there"),
            ));
        }
        let names: IndexSet<_> = asked.iter().map(|asked| asked.key.as_str()).collect();
        let meant = nearest(key, names.iter().copied());
        let hides_guarded = meant.is_some_and(|meant| {
            section.entry(meant).is_none()
                && asked
                    .iter()
                    .any(|asked| asked.is_guarded && asked.key == meant)
        });
        let severity = if hides_guarded {
            Severity::Error
        } else {
            Severity::Warning
        };
        Some((severity, unknown("key", key, names)))
    }
}
