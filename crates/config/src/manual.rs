//! The manual's tables of keys.

use std::collections::BTreeMap;

use crate::folder::Folder;
use crate::keys::{Fallback, Key, KeyId, Kind, Name, Shared};
use crate::node::Node;
use crate::report::Report;
use crate::yaml;

/// A longer default would not fit in a table.
const LONGEST_DEFAULT: usize = 40;

/// A Markdown table for each file that a load read, by its path or pattern, and for each shared
/// type in those, by its name. A file that only includes shared keys has none.
pub fn key_tables(report: &Report, folder: &Folder) -> BTreeMap<String, String> {
    let mut markdown = BTreeMap::new();
    for (name, rows) in tables(report, folder) {
        if rows.iter().all(|row| row.id.is_none()) {
            continue;
        }
        let lines: String = rows.iter().map(Row::markdown).collect();
        markdown.insert(
            name,
            format!("| Key | Type | Default | Meaning |\n|---|---|---|---|\n{lines}"),
        );
    }
    markdown
}

/// Each declared key that none of `reports` read, as its table and its path.
pub fn unread_keys(reports: &[Report], folder: &Folder) -> Vec<String> {
    let is_read = |id: KeyId| reports.iter().any(|report| report.keys_read.contains(&id));
    let all: BTreeMap<_, _> = reports
        .iter()
        .flat_map(|report| tables(report, folder))
        .collect();
    let mut unread = Vec::new();
    for (name, rows) in all {
        for row in rows
            .iter()
            .filter(|row| row.id.is_some_and(|id| !is_read(id)))
        {
            unread.push(format!("{name}: {}", row.path));
        }
    }
    unread
}

fn tables(report: &Report, folder: &Folder) -> BTreeMap<String, Vec<Row>> {
    let mut tables = BTreeMap::new();
    let mut shared_types = Vec::new();
    for (path, keys) in &report.files {
        let shipped = folder.shipped(path).and_then(|text| yaml::parse(text).ok());
        let table = Table::of(Kind::Section(keys), shipped.as_ref());
        shared_types.extend(table.shared_types);
        tables.insert(path.clone(), table.rows);
    }
    while let Some((shared, shipped)) = shared_types.pop() {
        if !tables.contains_key(shared.name) {
            let table = Table::of(shared.kind, shipped.as_ref());
            shared_types.extend(table.shared_types);
            tables.insert(shared.name.to_owned(), table.rows);
        }
    }
    tables
}

#[derive(Default)]
struct Table {
    rows: Vec<Row>,
    /// Those that its rows link to, each with the shipped values that its own table shows.
    shared_types: Vec<(&'static Shared, Option<Node>)>,
}

struct Row {
    /// `None` for a row that stands for other keys.
    id: Option<KeyId>,
    path: String,
    kind: String,
    default: String,
    meaning: &'static str,
}

impl Table {
    fn of(kind: Kind, shipped: Option<&Node>) -> Self {
        let mut table = Self::default();
        table.add_beneath("", kind, shipped);
        table
    }

    /// `shipped` is what the shipped file has at `path`, where that lies under the owner's file.
    fn add_beneath(&mut self, path: &str, kind: Kind, shipped: Option<&Node>) {
        match kind {
            Kind::Section(keys) => {
                for key in keys {
                    self.add_key(path, key, shipped);
                }
            }
            Kind::Entries(name, entry) => {
                self.add_beneath(&format!("{path}<{name}>."), *entry, None)
            }
            Kind::List(item) if path.is_empty() => self.add_beneath(path, *item, None),
            Kind::List(item) => {
                self.add_beneath(&format!("{}[].", path.trim_end_matches('.')), *item, None);
            }
            Kind::Either(kinds) => {
                for kind in kinds {
                    self.add_beneath(path, *kind, shipped);
                }
            }
            Kind::Shared(shared) => {
                let shipped = shipped.filter(|_| shared.shows_shipped_values);
                self.shared_types.push((shared, shipped.cloned()));
            }
            _ => {}
        }
    }

    fn add_key(&mut self, parent: &str, key: &Key, shipped: Option<&Node>) {
        let (path, shipped) = match key.name {
            Name::Fixed(name) => {
                let below = shipped
                    .and_then(|node| node.entry(name))
                    .map(|(_, node)| node);
                (format!("{parent}{name}"), below)
            }
            Name::Included { prefix } => (format!("{parent}{prefix}…"), shipped),
            Name::Chosen(pattern) => (format!("{parent}{pattern}"), None),
            Name::Shipped => (format!("{parent}<name>"), None),
        };
        let kind = match (key.name, key.limits.words()) {
            (Name::Included { .. }, _) => format!("the keys of: {}", kind_in_words(key.kind)),
            (_, Some(limits)) => format!("{}, {limits}", kind_in_words(key.kind)),
            (_, None) => kind_in_words(key.kind),
        };
        let default = default_in_words(key, shipped);
        self.rows.push(Row {
            id: key.id(),
            path: path.clone(),
            kind,
            default,
            meaning: key.meaning,
        });
        self.add_beneath(&format!("{path}."), key.kind, shipped);
    }
}

impl Row {
    fn markdown(&self) -> String {
        let cells = [
            &format!("`{}`", self.path),
            &self.kind,
            &self.default,
            self.meaning,
        ];
        let cells = cells.map(|cell| cell.replace('|', "\\|"));
        format!("| {} |\n", cells.join(" | "))
    }
}

fn kind_in_words(kind: Kind) -> String {
    match kind {
        Kind::Text => "text".to_owned(),
        Kind::Switch => "`true` or `false`".to_owned(),
        Kind::Whole => "whole number".to_owned(),
        Kind::Number => "number".to_owned(),
        Kind::Duration => "[duration](files.md#writing-values)".to_owned(),
        Kind::Position => "[position](files.md#writing-values)".to_owned(),
        Kind::Choice(words) => {
            let words: Vec<_> = words().iter().map(|word| format!("`{word}`")).collect();
            format!("one of {}", words.join(", "))
        }
        Kind::List(Kind::Any) => "list".to_owned(),
        Kind::List(item) => format!("list: {}", kind_in_words(*item)),
        Kind::Section(_) => "section".to_owned(),
        Kind::Entries(name, entry) => format!("for each {name}: {}", kind_in_words(*entry)),
        Kind::Either(kinds) => {
            let forms: Vec<_> = kinds.iter().map(|kind| kind_in_words(*kind)).collect();
            forms.join(" or ")
        }
        Kind::Shared(shared) => format!("[{}]({})", shared.name, shared.page),
        Kind::Any => "anything".to_owned(),
    }
}

/// A key that the owner leaves out takes the shipped file's value first.
fn default_in_words(key: &Key, shipped: Option<&Node>) -> String {
    match (shipped, key.fallback) {
        (_, Fallback::Nothing) if matches!(key.name, Name::Included { .. }) => {
            "see that table".to_owned()
        }
        (Some(Node::Scalar(text)), _) if text.is_empty() => "empty".to_owned(),
        (Some(Node::Scalar(text)), _) if text.len() <= LONGEST_DEFAULT => format!("`{text}`"),
        (Some(Node::List(items)), _) if items.is_empty() => "none".to_owned(),
        (Some(Node::Map(entries)), _) if entries.is_empty() => "none".to_owned(),
        (Some(Node::Scalar(_) | Node::List(_) | Node::Map(_)), _) => "as shipped".to_owned(),
        _ if matches!(key.name, Name::Shipped) => "as shipped".to_owned(),
        (_, Fallback::Value(value)) => format!("`{value}`"),
        (_, Fallback::Described(words)) => words.to_owned(),
        (_, Fallback::Required) => "required".to_owned(),
        (_, Fallback::Nothing) => "none".to_owned(),
    }
}
