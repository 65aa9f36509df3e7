//! One file while it is being read: its two trees, and which keys were asked for.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use bevy_ecs::prelude::*;
use indexmap::IndexSet;
use rungstone_model::spelling::{nearest, unknown};
use rungstone_model::text::parse_placeholders;

use crate::folder::Folder;
use crate::keys::Key;
use crate::lock::{Lock, looks_like_gate};
use crate::node::{KeyPath, Node, Step, same_key};
use crate::problem::{Problem, Severity};
use crate::report::Report;
use crate::source::{Source, Sources, is_strict};
use crate::yaml;

/// Finding a line reads the file again, so only this many bytes are read for that in all.
const LINE_BUDGET_BYTES: usize = 16 << 20;
/// A reload does that in a tick.
const RELOAD_LINE_BUDGET_BYTES: usize = 1 << 20;

const LOCKED: &str = " (until this is fixed, what it belongs to is locked)";

/// Says why nothing will answer the placeholder of this name, if that can be told. Whatever answers
/// placeholders puts one in the world.
#[derive(Resource)]
pub struct PlaceholderCheck(pub fn(&World, &str) -> Option<String>);

/// A file that is being read, in the owner's version and the shipped one.
pub(crate) struct File<'a> {
    pub(crate) world: &'a World,
    report: &'a RefCell<Report>,
    pub(crate) origin: Rc<Origin>,
    pub(crate) own: Option<Node>,
    pub(crate) shipped: Option<Node>,

    asked: RefCell<HashMap<KeyPath, Vec<Asked>>>,
    locks: RefCell<Vec<(KeyPath, Lock)>>,
    forgiven: RefCell<Vec<(KeyPath, Lock)>>,
}

/// A key that the code asked for. Any other key in the file is reported as unknown.
pub(crate) struct Asked {
    pub(crate) key: String,
    /// Leaving the key out by a slip would make something free or wrong.
    pub(crate) is_guarded: bool,
}

/// What it takes to say where a problem is, even after the file is closed.
pub(crate) struct Origin {
    path: String,
    source: String,
    line_budget: Cell<usize>,
}

impl Origin {
    pub(crate) fn problem(&self, severity: Severity, at: &KeyPath, cause: String) -> Problem {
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

pub(crate) fn leniently<T>(world: &World, report: &RefCell<Report>, read: impl FnOnce() -> T) -> T {
    let earlier = report.borrow().found.len();
    let value = read();
    if !is_strict(world) {
        for problem in &mut report.borrow_mut().found[earlier..] {
            problem.severity = Severity::Warning;
        }
    }
    value
}

impl<'a> File<'a> {
    pub(crate) fn open(world: &'a World, report: &'a RefCell<Report>, path: &str) -> Self {
        let report_line = |severity, line, cause| {
            let problem = Problem {
                severity,
                file: path.to_owned(),
                line,
                key: String::new(),
                cause,
            };
            report.borrow_mut().found.push(problem);
        };
        let reload = world.get_resource::<Sources>();
        let source = reload
            .and_then(|sources| sources.take(path))
            .unwrap_or_else(|| Source::read(world.resource::<Folder>(), path));
        for error in source.errors {
            report_line(Severity::Error, error.line, error.cause);
        }
        let text = source.text.unwrap_or_default();
        for (line, word) in yaml::colour_codes_read_as_anchors(&text) {
            let cause = format!("YAML drops `{word}`; put the text in quotes");
            report_line(Severity::Warning, Some(line), cause);
        }

        let line_budget = if reload.is_some() {
            RELOAD_LINE_BUDGET_BYTES
        } else {
            LINE_BUDGET_BYTES
        };
        let origin = Origin {
            path: path.to_owned(),
            source: text,
            line_budget: line_budget.into(),
        };
        Self {
            world,
            report,
            origin: Rc::new(origin),
            own: source.own,
            shipped: source.shipped,
            asked: RefCell::default(),
            locks: RefCell::default(),
            forgiven: RefCell::default(),
        }
    }

    /// Whether the owner has the file, and nothing but comments in it.
    pub(crate) fn is_blank(&self) -> bool {
        matches!(&self.own, Some(node) if *node == Node::Null || *node == Node::Map(Vec::new()))
    }

    pub(crate) fn add_lock(&self, at: &KeyPath) -> Lock {
        let lock = Lock::default();
        self.locks.borrow_mut().push((at.clone(), lock.clone()));
        lock
    }

    /// From now on, an error at or under `at` is a warning, and shuts `lock`.
    pub(crate) fn forgive(&self, at: &KeyPath, lock: &Lock) {
        if !is_strict(self.world) {
            self.forgiven.borrow_mut().push((at.clone(), lock.clone()));
        }
    }

    /// The errors that `read` reports are only warnings.
    pub(crate) fn leniently<T>(&self, read: impl FnOnce() -> T) -> T {
        leniently(self.world, self.report, read)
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

    pub(crate) fn report(&self, severity: Severity, at: &KeyPath, cause: String) {
        let forgiver = (severity == Severity::Error)
            .then(|| self.forgiver_of(at))
            .flatten();
        if let Some(lock) = forgiver {
            lock.shut();
            return self.report(Severity::Warning, at, cause + LOCKED);
        }
        let found = &mut self.report.borrow_mut().found;
        let is_repeat = |last: &Problem| {
            last.cause == cause && last.file == self.origin.path && last.key == at.to_string()
        };
        if !found.iter().rev().take(16).any(is_repeat) {
            found.push(self.origin.problem(severity, at, cause));
        }
    }

    pub(crate) fn ask(&self, section: &KeyPath, asked: Asked) {
        self.asked
            .borrow_mut()
            .entry(section.clone())
            .or_default()
            .push(asked);
    }

    pub(crate) fn note_read(&self, key: &Key) {
        self.report.borrow_mut().keys_read.extend(key.id());
    }

    pub(crate) fn report_unknown_keys(&self) {
        if let Some(root) = &self.own {
            self.check_keys(root, &KeyPath::default());
        }
    }

    /// A translation's texts are those of the other files again.
    pub(crate) fn report_unknown_placeholders(&self) {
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
                let markup = parse_placeholders(text);
                let names: IndexSet<_> = markup.holes().into_iter().map(str::to_owned).collect();
                for name in names.into_iter().filter(|name| name.contains('_')) {
                    self.check_later(at, move |world| {
                        let check = world.get_resource::<PlaceholderCheck>();
                        match check.and_then(|check| check.0(world, &name)) {
                            Some(cause) => Err((Severity::Warning, cause)),
                            None => Ok(()),
                        }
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

    pub(crate) fn check_later(
        &self,
        at: &KeyPath,
        check: impl Fn(&World) -> Result<(), (Severity, String)> + 'static,
    ) {
        let origin = self.origin.clone();
        let path = at.clone();
        let forgiver = self.forgiver_of(at);
        self.report.borrow_mut().later.push(Box::new(move |world| {
            let (severity, cause) = check(world).err()?;
            if let Some(lock) = forgiver.as_ref().filter(|_| severity == Severity::Error) {
                lock.shut();
                return Some(origin.problem(Severity::Warning, &path, cause + LOCKED));
            }
            Some(origin.problem(severity, &path, cause))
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

    /// What is wrong with a key that the owner wrote, if anything.
    fn objection(&self, section: &Node, at: &KeyPath, key: &str) -> Option<(Severity, String)> {
        let asked = self.asked.borrow();
        let asked = asked.get(at)?;
        if asked.iter().any(|asked| same_key(&asked.key, key)) {
            let (first, _) = section.entry(key)?;
            return (first != key).then(|| (Severity::Error, format!("repeats `{first}`")));
        }
        if key.starts_with(char::is_numeric) && section.entry(key)?.1 == &Node::Null {
            let cause = "inside { } a comma ends a value; write decimals like 19.5, and \
                thousands like 1000";
            return Some((Severity::Error, cause.to_owned()));
        }
        let is_bare = |asked: &&Asked| {
            asked.is_guarded
                && section
                    .entry(&asked.key)
                    .is_some_and(|(_, node)| *node == Node::Null)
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
