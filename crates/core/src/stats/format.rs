//! How a counter's value is shown.

use bevy_ecs::world::World;

use crate::config::{Configs, Field, Key, Kind, words};
use crate::goods::money::Currencies;
use crate::model::{duration, number};

const FORMATS: [(&str, Format); 4] = [
    ("number", Format::Number),
    ("decimal", Format::Decimal),
    ("money", Format::Money),
    ("time", Format::Time),
];

#[derive(Clone, Copy, Default)]
pub enum Format {
    #[default]
    Number,
    Decimal,
    /// The counter holds minor units.
    Money,
    /// The counter holds milliseconds.
    Time,
}

impl Format {
    pub const KEY: Key = Key::new(
        "format",
        Kind::Choice(|| words(&FORMATS)),
        "How the value is shown. `money` reads it as a currency's smallest unit, and `time` as \
         milliseconds.",
    )
    .default("number");

    /// Reads the `format` of a section.
    pub fn read(section: &Field) -> Self {
        section
            .get("format")
            .choice("format", &FORMATS)
            .unwrap_or_default()
    }

    pub fn show(self, world: &World, counter: &str, value: i64) -> String {
        match self {
            Self::Number => number::grouped(value),
            Self::Decimal => format!("{}.00", number::grouped(value)),
            Self::Time => duration::show(duration::from_millis(value)),
            Self::Money => {
                let currencies = world.config::<Currencies>();
                let own = currencies
                    .all()
                    .find(|currency| currency.variable == counter);
                match own.or(currencies.get("")) {
                    Some(currency) => currency.of(value).show(),
                    None => number::grouped(value),
                }
            }
        }
    }
}
