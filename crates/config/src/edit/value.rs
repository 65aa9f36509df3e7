//! A value for a command to write into a file, and its YAML.

use super::lines::parse;
use crate::node::Node;

/// A list that is longer than this gets a line for each item.
const MAX_ONE_LINE_LIST: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Value(pub(super) Node);

impl Value {
    /// It is quoted as needed, so it reads back as the same text whatever it holds.
    pub fn text(text: impl Into<String>) -> Self {
        Self(Node::Scalar(text.into()))
    }

    pub fn list(items: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let items = items.into_iter().map(|item| Node::Scalar(item.into()));
        Self(Node::List(items.collect()))
    }

    pub fn list_of(items: impl IntoIterator<Item = Self>) -> Self {
        Self(Node::List(items.into_iter().map(|item| item.0).collect()))
    }

    pub fn section<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let entry = |(key, value): (&str, Self)| (key.to_owned(), value.0);
        Self(Node::Map(entries.into_iter().map(entry).collect()))
    }

    /// From YAML on one line, such as `{every: 2m}`.
    pub fn parse(yaml: &str) -> Result<Self, String> {
        parse(yaml).map(Self)
    }

    /// The text of a file that holds this section.
    pub fn to_file(&self) -> String {
        let entries = self.0.entries().iter();
        let lines = entries.flat_map(|(key, node)| write_entry(key, node, 0));
        lines.map(|line| line + "\n").collect()
    }
}

impl From<Node> for Value {
    fn from(node: Node) -> Self {
        Self(node)
    }
}

/// What follows the colon of a key, and the lines that go under it.
pub(super) fn write(node: &Node, key_indent: usize) -> (String, Vec<String>) {
    let margin = " ".repeat(key_indent + 2);
    let in_one_line = one_line(node);
    match node {
        Node::Map(entries) if !entries.is_empty() => {
            let entry = |(key, node): &(String, Node)| write_entry(key, node, key_indent + 2);
            (String::new(), entries.iter().flat_map(entry).collect())
        }
        Node::List(items) if in_one_line.len() > MAX_ONE_LINE_LIST => {
            let item = |item| format!("{margin}- {}", one_line(item));
            (String::new(), items.iter().map(item).collect())
        }
        _ => (format!(" {in_one_line}"), Vec::new()),
    }
}

pub(super) fn write_entry(key: &str, node: &Node, indent: usize) -> Vec<String> {
    let (beside, mut lines) = write(node, indent);
    lines.insert(0, format!("{}{}:{beside}", " ".repeat(indent), quoted(key)));
    lines
}

pub(super) fn one_line(node: &Node) -> String {
    match node {
        Node::Null => "null".to_owned(),
        Node::Scalar(text) => quoted(text),
        Node::List(items) => {
            let items: Vec<_> = items.iter().map(one_line).collect();
            format!("[{}]", items.join(", "))
        }
        Node::Map(entries) => {
            let entry =
                |(key, node): &(String, Node)| format!("{}: {}", quoted(key), one_line(node));
            let entries: Vec<_> = entries.iter().map(entry).collect();
            format!("{{{}}}", entries.join(", "))
        }
    }
}

/// A single word goes bare. JSON's quoting is also YAML's.
pub(super) fn quoted(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphanumeric)
        && text
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-.%".contains(letter))
        && !text.eq_ignore_ascii_case("null");
    if is_word {
        text.to_owned()
    } else {
        serde_json::Value::from(text).to_string()
    }
}
