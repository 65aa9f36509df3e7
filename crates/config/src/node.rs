//! A parsed file. Scalars stay as written, so quoting never changes a value.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Null,
    Scalar(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    /// The entry for `key`, with the key as the file spells it.
    pub(crate) fn entry(&self, key: &str) -> Option<(&str, &Node)> {
        let Node::Map(entries) = self else {
            return None;
        };
        let (written, node) = entries.iter().find(|(written, _)| same_key(written, key))?;
        Some((written, node))
    }
}

/// `Reward_Every` is `reward-every`.
pub(crate) fn same_key(a: &str, b: &str) -> bool {
    let fold = |byte: u8| {
        if byte == b'_' {
            b'-'
        } else {
            byte.to_ascii_lowercase()
        }
    };
    a.trim().bytes().map(fold).eq(b.trim().bytes().map(fold))
}

/// One part of a [`KeyPath`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Key(String),
    Index(usize),
}

/// The way from the top of a file to one value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct KeyPath(pub(crate) Vec<Step>);

impl KeyPath {
    pub(crate) fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (depth, step) in self.0.iter().enumerate() {
            match step {
                Step::Key(key) if depth == 0 => write!(f, "{key}")?,
                Step::Key(key) => write!(f, ".{key}")?,
                Step::Index(index) => write!(f, "[{index}]")?,
            }
        }
        Ok(())
    }
}
