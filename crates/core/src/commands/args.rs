//! Typed arguments, and the ones that many commands share.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::world::World;

use crate::config::{Configs, Field};
use crate::goods::money::{Currencies, Currency};
use crate::model::minecraft::Named;
use crate::model::spelling::closest;
use crate::model::time::Timestamp;
use crate::model::{duration, number};
use crate::runtime::clock;
use crate::text::messages::{Notice, bad_number, notice};

pub(crate) type Parsed = Arc<dyn Any + Send + Sync>;

/// How the slot `<name>` or `[name]` of a form is read and completed.
pub struct Arg<T> {
    pub(super) name: &'static str,
    parse: fn(&World, &str) -> Result<T, Notice>,
    suggest: fn(&World) -> Vec<String>,
    is_reference: bool,
}

impl<T> Arg<T> {
    /// `parse` gives the value, or the refusal that whoever typed it reads.
    pub const fn new(name: &'static str, parse: fn(&World, &str) -> Result<T, Notice>) -> Self {
        Self {
            name,
            parse,
            suggest: |_| Vec::new(),
            is_reference: false,
        }
    }

    /// What tab completion offers.
    pub const fn suggesting(self, suggest: fn(&World) -> Vec<String>) -> Self {
        Self { suggest, ..self }
    }

    /// An id that a file declares. A reward line with an unknown one is a warning, not an error.
    pub const fn one_of(self, declared: fn(&World) -> Vec<String>) -> Self {
        Self {
            suggest: declared,
            is_reference: true,
            ..self
        }
    }

    /// The same argument for another slot.
    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// The slot or key that it reads.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Reads a value in a file as it would be read in a command.
    pub fn read(&self, field: &Field) -> Option<T> {
        let world = field.world();
        field.parse(|text| (self.parse)(world, text).map_err(|cause| cause.bare(world).plain()))
    }
}

/// An [`Arg`] of any type, so that a form can hold several in one list.
pub(crate) trait AnyArg: Send + Sync {
    fn name(&self) -> &'static str;
    fn parse(&self, world: &World, text: &str) -> Result<Parsed, Notice>;
    fn suggest(&self, world: &World) -> Vec<String>;
    fn is_reference(&self) -> bool;
}

impl<T: Send + Sync + 'static> AnyArg for Arg<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn parse(&self, world: &World, text: &str) -> Result<Parsed, Notice> {
        Ok(Arc::new((self.parse)(world, text)?))
    }

    fn suggest(&self, world: &World) -> Vec<String> {
        (self.suggest)(world)
    }

    fn is_reference(&self) -> bool {
        self.is_reference
    }
}

/// The refusal of a word that is none of `names`.
pub fn unknown<S: AsRef<str>>(text: &str, names: impl IntoIterator<Item = S>) -> Notice {
    match closest(text, names) {
        Some(name) => notice("core.argument.nearly").with("nearest", name.as_ref()),
        None => notice("core.argument.unknown"),
    }
    .with("input", text)
}

/// The id among `ids` that `text` is, in any letter case.
pub fn id_among(text: &str, ids: Vec<String>) -> Result<String, Notice> {
    let id = text.to_lowercase();
    if ids.contains(&id) {
        Ok(id)
    } else {
        Err(unknown(text, ids))
    }
}

/// The value of the choice that `text` names, in any letter case.
pub fn choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Notice> {
    let found = choices
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text));
    found
        .map(|(_, value)| *value)
        .ok_or_else(|| unknown(text, choices.iter().map(|&(name, _)| name)))
}

/// Fixed words for tab completion to offer.
pub fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

/// The item, sound or other thing of the game that `text` names.
pub fn named<T: Named>(text: &str) -> Result<T, Notice> {
    T::find(text).ok_or_else(|| unknown(text, T::all().map(T::key)))
}

/// The names of all things of one kind, for tab completion.
pub fn names<T: Named>(_: &World) -> Vec<String> {
    T::all().map(|one| one.key().to_owned()).collect()
}

/// A whole number from `least` to `most`.
pub fn between(text: &str, least: i64, most: i64) -> Result<i64, Notice> {
    let number = number::whole(text).map_err(|error| bad_number(error, text))?;
    if !(least..=most).contains(&number) {
        let range = notice("core.number.range")
            .with("least", least)
            .with("most", most);
        return Err(range.with("input", text));
    }
    Ok(number)
}

/// A whole number that is not negative.
pub const COUNT: Arg<i64> = Arg::new("count", |_, text| {
    number::unsigned(text)
        .and_then(|_| number::whole(text))
        .map_err(|error| bad_number(error, text))
});

/// Any whole number.
pub const VALUE: Arg<i64> = Arg::new("value", |_, text| {
    number::whole(text).map_err(|error| bad_number(error, text))
});

pub const CURRENCY: Arg<Arc<Currency>> = Arg::new("currency", |world, text| {
    let currencies = world.config::<Currencies>();
    currencies
        .get(text)
        .cloned()
        .ok_or_else(|| unknown(text, currencies.ids()))
})
.one_of(|world| world.config::<Currencies>().ids());

pub const PAGE: Arg<i64> = Arg::new("page", |_, text| between(text, 1, 1000));

/// A length of time, or the moment at which it ends in seconds since 1970.
pub const DURATION: Arg<Duration> = Arg::new("duration", |world, text| {
    let written = duration::parse(text);
    let written = written.ok_or_else(|| notice("core.argument.duration").with("input", text))?;
    let Some(ends) = duration::end_time(text) else {
        return Ok(written);
    };
    let left = Some(clock::now(world).until(Timestamp(ends))).filter(|left| !left.is_zero());
    left.ok_or_else(|| {
        notice("core.argument.past")
            .with("input", text)
            .until_fixed()
    })
})
.suggesting(|_| words(&["30m", "1h", "1d", "7d"]));

pub const SWITCH: Arg<bool> = Arg::new("true|false", |_, text| {
    choice(text, &[("true", true), ("false", false)])
})
.suggesting(|_| words(&["true", "false"]));
