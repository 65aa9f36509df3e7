//! Other programs' YAML, for the importers: reading it as a plain tree, and building ours from it.

use std::path::Path;

use crate::folder::Folder;
use crate::node::Node;
use crate::yaml;

impl Node {
    /// Reads a file as Bukkit does: of a key that is written twice, the later counts.
    pub fn read_foreign(path: &Path) -> Result<Self, String> {
        let text = Folder::default().read(&path.to_string_lossy())?;
        let text = text.ok_or("is not there")?;
        yaml::parse_foreign(text.trim_start_matches('\u{feff}')).map_err(|error| error.cause)
    }

    /// The value of a key, in any letter case, and with `_` for `-`. It is null if there is none.
    pub fn get(&self, key: &str) -> &Self {
        self.entry(key).map_or(&Self::Null, |(_, node)| node)
    }

    /// As [`Self::get`], for keys with dots between them.
    pub fn at(&self, keys: &str) -> &Self {
        keys.split('.').fold(self, Self::get)
    }

    /// This, unless it is null.
    pub fn or<'a>(&'a self, other: &'a Self) -> &'a Self {
        if *self == Self::Null { other } else { self }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Scalar(text) => Some(text),
            _ => None,
        }
    }

    pub fn parsed<T: std::str::FromStr>(&self) -> Option<T> {
        self.text()?.trim().parse().ok()
    }

    pub fn is_true(&self) -> bool {
        self.text()
            .is_some_and(|it| it.eq_ignore_ascii_case("true"))
    }

    /// Whether it is left out, `""`, `[]` or `{}`.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Scalar(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(entries) => entries.is_empty(),
        }
    }

    /// One value on its own is a list of one.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Null => &[],
            Self::List(items) => items,
            one => std::slice::from_ref(one),
        }
    }

    /// The lines of a list. Without quotes, YAML takes one that holds `: ` for a map.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for item in self.items() {
            lines.extend(item.text().map(str::to_owned));
            for (start, rest) in item.entries() {
                lines.push(format!("{start}: {}", rest.text().unwrap_or_default()));
            }
        }
        lines
    }

    pub fn entries(&self) -> &[(String, Self)] {
        match self {
            Self::Map(entries) => entries,
            _ => &[],
        }
    }

    pub fn section() -> Self {
        Self::Map(Vec::new())
    }

    /// The section with this key set. Null, and a list or a section with nothing in it, set none.
    pub fn with(mut self, key: &str, value: impl Into<Self>) -> Self {
        self.set(key, value);
        self
    }

    /// As [`Self::with`].
    pub fn set(&mut self, key: &str, value: impl Into<Self>) {
        let value = value.into();
        let Self::Map(entries) = self else {
            return;
        };
        if value.text().is_some() || !value.is_empty() {
            entries.retain(|(known, _)| known != key);
            entries.push((key.to_owned(), value));
        }
    }
}

macro_rules! scalars {
    ($($type:ty),*) => {
        $(impl From<$type> for Node {
            fn from(value: $type) -> Self {
                Self::Scalar(value.to_string())
            }
        })*
    };
}

scalars!(&str, String, &String, bool, i32, i64, usize);

impl From<&Self> for Node {
    fn from(node: &Self) -> Self {
        node.clone()
    }
}

impl<T: Into<Self>> From<Option<T>> for Node {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Node {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
