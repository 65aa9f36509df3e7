//! YAML text to [`Node`]s. The only file that names the YAML library.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::node::{KeyPath, Node, Step};
use crate::{brackets, slips};

const MAX_DEPTH: usize = 64;
const MAX_VALUES: usize = 1_000_000;
const MAX_TEXT_BYTES: usize = 32 << 20;

pub(crate) struct SyntaxError {
    pub(crate) line: Option<usize>,
    pub(crate) cause: String,
}

pub(crate) fn parse(source: &str) -> Result<Node, SyntaxError> {
    parse_with(source, false)
}

/// Of a key that is written twice, the later counts.
pub(crate) fn parse_foreign(source: &str) -> Result<Node, SyntaxError> {
    parse_with(source, true)
}

/// The library hands over a scalar's own text only to a reader that expects a scalar, so the first
/// pass learns the shape and the second reads the text.
fn parse_with(source: &str, allows_repeats: bool) -> Result<Node, SyntaxError> {
    let pass = |shape| {
        let reader = Reader {
            shape,
            depth: 0,
            allows_repeats,
            spent: &Cell::default(),
        };
        reader
            .deserialize(serde_yaml::Deserializer::from_str(source))
            .map_err(|error| explain(source, &error))
    };
    if let Some((_, line)) = source
        .lines()
        .zip(1..)
        .find(|(line, _)| has_hard_space(line))
    {
        let cause = "has a no-break space, as copied from a web page, where YAML needs an \
            ordinary one";
        return Err(SyntaxError {
            line: Some(line),
            cause: cause.to_owned(),
        });
    }
    if let Some(line) = brackets::first_line_deeper_than(source, 2 * MAX_DEPTH) {
        return Err(SyntaxError {
            line: Some(line),
            cause: too_deep(),
        });
    }
    let shape = pass(None)?;
    let mut root = pass(Some(&shape))?;
    merge(&mut root).map_err(|cause| SyntaxError { line: None, cause })?;
    Ok(root)
}

/// In the indent, or after the dash or the key, where it would change the file's structure.
fn has_hard_space(line: &str) -> bool {
    let is_key = |letter: char| letter.is_alphanumeric() || "_-.".contains(letter);
    let rest = line.trim_start_matches([' ', '-']);
    rest.starts_with('\u{a0}') || rest.trim_start_matches(is_key).starts_with(":\u{a0}")
}

fn explain(source: &str, error: &serde_yaml::Error) -> SyntaxError {
    let text = error.to_string();
    let line = error.location().map(|location| location.line());
    // Only the library's errors of syntax say what it was doing; ours are clear already.
    let is_syntax = text.contains("while ") || text.contains("not allowed in this context");
    if is_syntax && let Some((line, cause)) = line.and_then(|line| slips::find(source, line)) {
        return SyntaxError {
            line: Some(line),
            cause,
        };
    }

    let hints = [
        (
            "cannot start any token",
            "indent with spaces, and quote text that starts with % or @",
        ),
        ("tab character", "indent with spaces"),
        (
            "mapping values are not allowed",
            "check the indent, and quote text that holds `: `",
        ),
        (
            "did not find expected",
            "check the indent, and quote text that starts with & [ or {",
        ),
        (
            "escape character",
            "inside double quotes, write a backslash twice",
        ),
    ];
    let cause = match hints.iter().find(|(sign, _)| text.contains(sign)) {
        Some((_, hint)) => format!("{text} ({hint})"),
        None if text.contains("recursion limit") => too_deep(),
        None if text.contains("repetition limit") => too_large(),
        None => text,
    };
    SyntaxError { line, cause }
}

fn too_deep() -> String {
    format!("nested more than {MAX_DEPTH} levels deep")
}

fn too_large() -> String {
    "holds too many values once its aliases are expanded".to_owned()
}

/// Builds the tree, within the limits on depth and size.
#[derive(Clone, Copy)]
struct Reader<'a> {
    shape: Option<&'a Node>,
    depth: usize,
    allows_repeats: bool,
    /// Values and bytes of text read so far.
    spent: &'a Cell<(usize, usize)>,
}

impl Reader<'_> {
    fn child(self, index: usize) -> Self {
        let shape = match self.shape {
            Some(Node::List(items)) => items.get(index),
            Some(Node::Map(entries)) => entries.get(index).map(|(_, node)| node),
            _ => None,
        };
        Self {
            shape,
            depth: self.depth + 1,
            ..self
        }
    }

    fn spend<E: Error>(self, values: usize, bytes: usize) -> Result<(), E> {
        let spent = (self.spent.get().0 + values, self.spent.get().1 + bytes);
        self.spent.set(spent);
        if spent.0 > MAX_VALUES || spent.1 > MAX_TEXT_BYTES {
            return Err(E::custom(too_large()));
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Node, D::Error> {
        if self.depth > MAX_DEPTH {
            return Err(D::Error::custom(too_deep()));
        }
        self.spend(1, 0)?;
        match self.shape {
            Some(Node::Scalar(_)) => from.deserialize_str(self),
            _ => from.deserialize_any(self),
        }
    }
}

macro_rules! scalars {
    ($($visit:ident: $type:ty),*) => {
        $(fn $visit<E>(self, _: $type) -> Result<Node, E> {
            Ok(Node::Scalar(String::new()))
        })*
    };
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a plain value (quote text that starts with !)")
    }

    scalars!(visit_bool: bool, visit_f64: f64);
    scalars!(visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        self.spend(0, text.len())?;
        Ok(Node::Scalar(text.to_owned()))
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child(items.len()))? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries = Vec::new();
        let mut seen = HashSet::new();
        while let Some(key) = map.next_key_seed(Key(|key: &str| {
            let is_new = seen.insert(key.trim().to_lowercase());
            (!is_new && !self.allows_repeats).then(|| format!("`{key}` is written twice"))
        }))? {
            self.spend(0, key.len())?;
            let node = map.next_value_seed(self.child(entries.len()))?;
            entries.push((key, node));
        }
        // The first pass keeps every entry, since the second finds its shape by its place.
        if self.shape.is_some() && seen.len() < entries.len() {
            let mut later = HashSet::new();
            entries.reverse();
            entries.retain(|(key, _)| later.insert(key.clone()));
            entries.reverse();
        }
        Ok(Node::Map(entries))
    }
}

/// Reads a key, and fails at its place in the file if the function objects to it.
struct Key<F>(F);

impl<'de, F: FnOnce(&str) -> Option<String>> DeserializeSeed<'de> for Key<F> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<String, D::Error> {
        from.deserialize_str(self)
    }
}

impl<F: FnOnce(&str) -> Option<String>> Visitor<'_> for Key<F> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<String, E> {
        self.0(key).map_or_else(|| Ok(key.to_owned()), |objection| Err(E::custom(objection)))
    }
}

/// Expands YAML's merge key, `<<`. A section's own keys win over the merged ones.
fn merge(node: &mut Node) -> Result<(), String> {
    let entries = match node {
        Node::Map(entries) => entries,
        Node::List(items) => {
            for item in items {
                merge(item)?;
            }
            return Ok(());
        }
        _ => return Ok(()),
    };
    for (_, child) in entries.iter_mut() {
        merge(child)?;
    }

    let Some(at) = entries.iter().position(|(key, _)| key == "<<") else {
        return Ok(());
    };
    let sources = match entries.remove(at).1 {
        Node::List(sources) => sources,
        source => vec![source],
    };
    let mut seen: HashSet<_> = entries.iter().map(|(key, _)| key.to_lowercase()).collect();
    for source in sources {
        let Node::Map(merged) = source else {
            return Err("`<<` takes a section".to_owned());
        };
        entries.extend(
            merged
                .into_iter()
                .filter(|(key, _)| seen.insert(key.to_lowercase())),
        );
    }
    Ok(())
}

/// In `name: &7Senior Member`, YAML takes `&7Senior` for an anchor. Gives the first few such words
/// that nothing refers to, each with its line.
pub(crate) fn colour_codes_read_as_anchors(source: &str) -> Vec<(usize, &str)> {
    let anchors = source.lines().zip(1..).filter_map(|(line, number)| {
        let line = line.trim_start_matches([' ', '-']);
        let after_key = line
            .split_once(": ")
            .filter(|(key, _)| !key.contains(['"', '\'', '&', '#', '{', '[']));
        let word = after_key
            .map_or(line, |(_, value)| value)
            .split_whitespace()
            .next()?;
        let name = word.strip_prefix('&')?;
        name.starts_with(|code: char| code.is_ascii_hexdigit() || "klmnor".contains(code))
            .then_some((number, word))
    });
    anchors
        .take(100)
        .filter(|(_, word)| !source.contains(&word.replacen('&', "*", 1)))
        .collect()
}

/// The line of `path`, or of the nearest section above it that the file has. The library gives a
/// place only with an error, so this reads the file again and fails there on purpose.
pub(crate) fn line_of(source: &str, path: &KeyPath) -> Option<usize> {
    (1..=path.0.len()).rev().find_map(|depth| {
        let error = Find(&path.0[..depth]).deserialize(serde_yaml::Deserializer::from_str(source));
        Some(error.err()?.location()?.line())
    })
}

/// Follows a path through a file, and fails where it ends.
struct Find<'a>(&'a [Step]);

impl<'de> DeserializeSeed<'de> for Find<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Find<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a section")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let [Step::Index(index), rest @ ..] = self.0 else {
            return Err(A::Error::custom(""));
        };
        for _ in 0..*index {
            list.next_element::<IgnoredAny>()?;
        }
        list.next_element_seed(Find(rest))?;
        while list.next_element::<IgnoredAny>()?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let [Step::Key(wanted), rest @ ..] = self.0 else {
            return Err(A::Error::custom(""));
        };
        let arrived = |key: &str| (key == wanted && rest.is_empty()).then(String::new);
        while let Some(key) = map.next_key_seed(Key(arrived))? {
            if key == *wanted {
                map.next_value_seed(Find(rest))?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}
