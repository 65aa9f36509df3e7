//! What a file may hold: each key with its type, its default and its meaning.

use crate::node::same_key;

/// One key that a section of a file may have.
///
/// Its reader gets the default, the limits and the guard from here. Editors' schemas and the
/// manual's tables are made from it too.
#[derive(Clone, Copy)]
pub struct Key {
    pub(crate) name: Name,
    pub(crate) kind: Kind,
    pub(crate) meaning: &'static str,
    pub(crate) fallback: Fallback,
    pub(crate) limits: Limits,
    pub(crate) is_guarded: bool,
}

/// The type of a key's value.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Kind {
    /// One value of any form, such as a name, a message or a place.
    Text,
    /// `true` or `false`.
    Switch,
    /// A whole number, such as `12` or `2.5k`.
    Whole,
    /// A number that may have decimals.
    Number,
    /// A length of time, such as `1h30m`.
    Duration,
    /// The position of a block, such as `5,66,3`.
    Position,
    /// One of the words that the function gives.
    Choice(fn() -> Vec<&'static str>),
    /// A list. One value on its own is a list of one.
    List(&'static Kind),
    /// `key: value` lines with these keys.
    Section(&'static [Key]),
    /// `name: value` lines whose names the owner chooses. The text says what a name is, as `id`
    /// does.
    Entries(&'static str, &'static Kind),
    /// Any one of these.
    Either(&'static [Kind]),
    /// Something that many files hold, and that the manual describes once.
    Shared(&'static Shared),
    /// Whatever is written.
    Any,
}

/// A type with a name of its own, such as a reward block. One that holds itself must be a `static`.
pub struct Shared {
    pub(crate) name: &'static str,
    pub(crate) page: &'static str,
    pub(crate) kind: Kind,
    pub(crate) shows_shipped_values: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Name {
    Fixed(&'static str),
    /// It stands for the keys of a shared section, each with this before its name.
    Included {
        prefix: &'static str,
    },
    /// It stands for any other key. The text shows how those are made, as `<state>_template` does.
    Chosen(&'static str),
    /// It stands for each key that the shipped file has here.
    Shipped,
}

/// What a key is when neither the owner's file nor the shipped one has it.
#[derive(Clone, Copy)]
pub(crate) enum Fallback {
    Nothing,
    /// As a file would write it.
    Value(&'static str),
    /// The reader works it out, as these words say.
    Described(&'static str),
    Required,
}

/// The least and the most that a number may be.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) least: Option<f64>,
    pub(crate) most: Option<f64>,
}

/// Tells one declaration from another: its name and its meaning.
pub(crate) type KeyId = (&'static str, &'static str);

/// The words of a table of choices, for [`Kind::Choice`].
pub fn words<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
    choices.iter().map(|(word, _)| *word).collect()
}

impl Key {
    /// `meaning` is one or two plain sentences, for the manual and for editors.
    pub const fn new(name: &'static str, kind: Kind, meaning: &'static str) -> Self {
        Self::named(Name::Fixed(name), kind, meaning)
    }

    /// All the keys of a shared section, as if they were written here.
    pub const fn include(shared: &'static Shared, meaning: &'static str) -> Self {
        Self::include_with_prefix("", shared, meaning)
    }

    /// [`Self::include`], for a section that spells them `reward-commands` and so on.
    #[doc(hidden)]
    pub const fn include_with_prefix(
        prefix: &'static str,
        shared: &'static Shared,
        meaning: &'static str,
    ) -> Self {
        Self::named(Name::Included { prefix }, Kind::Shared(shared), meaning)
    }

    /// Any key besides those declared before it. `pattern` is for the manual: `<state>_template`.
    #[doc(hidden)]
    pub const fn chosen(pattern: &'static str, kind: Kind, meaning: &'static str) -> Self {
        Self::named(Name::Chosen(pattern), kind, meaning)
    }

    /// Whichever keys the shipped file has here, at any depth, as in a `messages.yml`.
    #[doc(hidden)]
    pub const fn shipped(kind: Kind, meaning: &'static str) -> Self {
        Self::named(Name::Shipped, kind, meaning)
    }

    const fn named(name: Name, kind: Kind, meaning: &'static str) -> Self {
        let limits = Limits {
            least: None,
            most: None,
        };
        Self {
            name,
            kind,
            meaning,
            fallback: Fallback::Nothing,
            limits,
            is_guarded: false,
        }
    }

    /// The value that it is read as if it is left out, written as in a file.
    pub const fn default(self, value: &'static str) -> Self {
        Self {
            fallback: Fallback::Value(value),
            ..self
        }
    }

    /// Says in words what the reader does if it is left out, such as "the id".
    pub const fn otherwise(self, words: &'static str) -> Self {
        Self {
            fallback: Fallback::Described(words),
            ..self
        }
    }

    /// Says that it must be written. Read it with [`Field::required`](crate::Field::required).
    pub const fn required(self) -> Self {
        Self {
            fallback: Fallback::Required,
            ..self
        }
    }

    /// A number below `least` or above `most` is an error.
    pub const fn between(self, least: f64, most: f64) -> Self {
        Self {
            limits: Limits {
                least: Some(least),
                most: Some(most),
            },
            ..self
        }
    }

    /// A number below `least` is an error.
    pub const fn at_least(self, least: f64) -> Self {
        Self {
            limits: Limits {
                least: Some(least),
                most: None,
            },
            ..self
        }
    }

    /// Leaving it out by a slip would make something free or wrong, so a misspelling of it is an
    /// error and not a warning.
    pub const fn guarded(self) -> Self {
        Self {
            is_guarded: true,
            ..self
        }
    }

    /// For a key whose name the owner chose.
    pub(crate) const fn of_kind(kind: Kind) -> Self {
        Self::new("", kind, "")
    }

    pub(crate) fn id(&self) -> Option<KeyId> {
        match self.name {
            Name::Fixed(name) if !name.is_empty() => Some((name, self.meaning)),
            _ => None,
        }
    }

    /// The declaration of the key called `name` beneath this one.
    pub(crate) fn child(&self, name: &str) -> Option<Self> {
        match self.name {
            Name::Shipped => self.kind.key(name).or(Some(*self)),
            _ => self.kind.key(name),
        }
    }

    /// The declaration of one item, if this is a list. Its limits are the list's.
    pub(crate) fn item(&self) -> Self {
        let kind = self.kind.forms().into_iter().find_map(|form| match form {
            Kind::List(item) => Some(*item),
            _ => None,
        });
        Self {
            kind: kind.unwrap_or(self.kind),
            ..*self
        }
    }
}

impl Kind {
    /// One line of text, or a list of them.
    pub const LINES: Self = Self::List(&Self::Text);

    /// The plain kinds that it may be, with [`Self::Either`] and [`Self::Shared`] opened up.
    pub(crate) fn forms(self) -> Vec<Self> {
        match self {
            Self::Either(kinds) => kinds.iter().flat_map(|kind| kind.forms()).collect(),
            Self::Shared(shared) => shared.kind.forms(),
            plain => vec![plain],
        }
    }

    fn key(self, name: &str) -> Option<Key> {
        match self {
            Self::Section(keys) => keys.iter().find_map(|key| match key.name {
                Name::Fixed(own) => same_key(own, name).then_some(*key),
                Name::Included { prefix } => key.kind.key(name.strip_prefix(prefix)?),
                Name::Chosen(_) | Name::Shipped => Some(*key),
            }),
            Self::Entries(_, kind) => Some(Key::of_kind(*kind)),
            Self::Either(kinds) => kinds.iter().find_map(|kind| kind.key(name)),
            Self::Shared(shared) => shared.kind.key(name),
            Self::Any => Some(Key::of_kind(Self::Any)),
            _ => None,
        }
    }
}

impl Shared {
    /// `page` is the page of the manual's reference that has its table, such as `rewards.md`.
    #[doc(hidden)]
    pub const fn new(name: &'static str, page: &'static str, kind: Kind) -> Self {
        Self {
            name,
            page,
            kind,
            shows_shipped_values: false,
        }
    }

    /// Its table gives the values of the shipped file that holds it, as the defaults.
    #[doc(hidden)]
    pub const fn with_shipped_values(self) -> Self {
        Self {
            shows_shipped_values: true,
            ..self
        }
    }
}

impl Limits {
    pub(crate) fn allow(self, number: f64) -> bool {
        self.least.is_none_or(|least| number >= least)
            && self.most.is_none_or(|most| number <= most)
    }

    /// "from 1 to 64" or "at least 0". `None` if there are none.
    pub(crate) fn words(self) -> Option<String> {
        let least = self.least?;
        Some(match self.most {
            Some(most) => format!("from {least} to {most}"),
            None => format!("at least {least}"),
        })
    }
}
