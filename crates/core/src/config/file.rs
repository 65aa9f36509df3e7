//! One file while it is being read: its two trees, and which keys were asked for.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::node::{KeyPath, Node, Step, same_key};
use super::problem::{Problem, Severity, nearest, unknown};
use super::shape::Shape;
use super::{Folder, Loader, yaml};

/// Finding a line reads the file again, so only this many bytes are read for that in all.
const LINE_BUDGET_BYTES: usize = 16 << 20;

pub(super) struct File<'a> {
    pub(super) loader: &'a Loader<'a>,
    pub(super) origin: Rc<Origin>,
    pub(super) own: Option<Node>,
    pub(super) shipped: Option<Node>,
    pub(super) shape: Option<Rc<Shape>>,
    asked: RefCell<HashMap<KeyPath, Vec<Asked>>>,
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
        let line =
            left.filter(|_| !self.source.is_empty()).and_then(|_| yaml::line_of(&self.source, at));
        Problem { severity, file: self.path.clone(), line, key: at.to_string(), cause }
    }
}

impl<'a> File<'a> {
    pub(super) fn open(loader: &'a Loader<'a>, path: &str) -> Self {
        let report = |severity, line, cause| {
            let (file, key) = (path.to_owned(), String::new());
            loader.report.borrow_mut().found.push(Problem { severity, file, line, key, cause });
        };
        let fail = |line, cause| report(Severity::Error, line, cause);
        let parse = |text: &str| yaml::parse(text).map_err(|it| fail(it.line, it.cause)).ok();
        let folder = loader.world.resource::<Folder>();
        if let Some(mut survey) = loader.survey.map(RefCell::borrow_mut) {
            let (shape, own) = survey.make_up(path);
            let shipped = survey.shipped.entry(path.to_owned());
            let shipped = shipped.or_insert_with(|| folder.shipped(path).and_then(parse)).clone();
            return Self { shape: Some(shape), ..Self::new(loader, path, "", Some(own), shipped) };
        }
        let text = folder.read(path).map_err(|cause| fail(None, cause)).ok().flatten();
        let text = text.as_deref().map(|text| text.trim_start_matches('\u{feff}'));
        let own = text.and_then(parse);
        for (line, word) in yaml::colour_codes_read_as_anchors(text.unwrap_or_default()) {
            report(
                Severity::Warning,
                Some(line),
                format!("YAML drops `{word}`; put the text in quotes"),
            );
        }
        let shipped = match folder.shipped(path) {
            same if same == text => own.clone(),
            shipped => shipped.and_then(parse),
        };
        Self::new(loader, path, text.unwrap_or_default(), own, shipped)
    }

    fn new(
        loader: &'a Loader<'a>,
        path: &str,
        source: &str,
        own: Option<Node>,
        shipped: Option<Node>,
    ) -> Self {
        let (path, source, line_budget) =
            (path.to_owned(), source.to_owned(), LINE_BUDGET_BYTES.into());
        let origin = Rc::new(Origin { path, source, line_budget });
        Self { loader, origin, own, shipped, shape: None, asked: RefCell::default() }
    }

    pub(super) fn report(&self, severity: Severity, at: &KeyPath, cause: String) {
        let found = &mut self.loader.report.borrow_mut().found;
        let is_repeat = |last: &Problem| {
            last.cause == cause && last.file == self.origin.path && last.key == at.to_string()
        };
        if !found.iter().rev().take(16).any(is_repeat) {
            found.push(self.origin.problem(severity, at, cause));
        }
    }

    pub(super) fn ask(&self, section: &KeyPath, asked: Asked) {
        self.asked.borrow_mut().entry(section.clone()).or_default().push(asked);
    }

    pub(super) fn report_unknown_keys(&self) {
        if let Some(root) = &self.own {
            self.check_keys(root, &KeyPath::default());
        }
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
                        self.report(severity, &path, cause);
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
        let names: indexmap::IndexSet<_> = asked.iter().map(|asked| asked.key.as_str()).collect();
        let meant = nearest(key, names.iter().copied());
        let hides_guarded = meant.is_some_and(|meant| {
            section.entry(meant).is_none()
                && asked.iter().any(|asked| asked.is_guarded && asked.key == meant)
        });
        let severity = if hides_guarded { Severity::Error } else { Severity::Warning };
        Some((severity, unknown("key", key, names)))
    }
}
