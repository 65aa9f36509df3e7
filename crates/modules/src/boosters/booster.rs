//! One booster, and how it is stored: a text variable `boosters.item.<number>` holding
//! `<type> <multiplier> <milliseconds> <source> <end, or 0 until it is started>`. The number of a
//! global one is followed by `@<server>`, since each server counts its own.

use std::time::Duration;

use rungstone_core::goods::money::{Boosted, Source};
use rungstone_core::model::duration;
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rust_decimal::Decimal;

const STORED: &str = "boosters.item.";
/// Numbers are never used twice, so a late click cannot start a different booster.
const LAST_NUMBER: &str = "boosters.last-number";

pub(super) const TYPES: [(&str, Boosted); 2] = [("money", Boosted::Money), ("xp", Boosted::Xp)];
pub(super) const SOURCES: [(&str, Option<Source>); 3] = [
    ("farming", Some(Source::Farming)),
    ("sell", Some(Source::Sell)),
    ("*", None),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Booster {
    pub(super) number: i64,
    /// The server that started it, if it is global.
    pub(super) origin: Option<String>,
    pub(super) what: Boosted,
    pub(super) multiplier: Decimal,
    pub(super) lasts: Duration,
    /// `None` is every source.
    pub(super) source: Option<Source>,
    pub(super) ends: Option<Timestamp>,
}

/// Oldest first.
pub(super) fn all(world: &World, holder: impl Holder) -> Vec<Booster> {
    let read =
        |number: &str| Booster::decode(number, holder.text(world, &format!("{STORED}{number}"))?);
    let mut all: Vec<_> = holder
        .under(world, STORED)
        .into_iter()
        .filter_map(read)
        .collect();
    all.sort_by_key(|booster| booster.number);
    all
}

pub(super) fn running(world: &World, holder: impl Holder) -> Vec<Booster> {
    all(world, holder)
        .into_iter()
        .filter(|it| it.ends.is_some() && !it.has_ended(world))
        .collect()
}

pub(super) fn next_number(world: &mut World, holder: impl Holder) -> i64 {
    holder.add(world, LAST_NUMBER, 1)
}

fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> &'static str {
    names
        .iter()
        .find(|(_, known)| known == value)
        .map_or("", |(name, _)| name)
}

fn value_of<T: Copy>(names: &[(&str, T)], name: &str) -> Option<T> {
    names
        .iter()
        .find(|(known, _)| *known == name)
        .map(|(_, value)| *value)
}

impl Booster {
    fn encode(&self) -> String {
        let (what, source) = (name_of(&TYPES, &self.what), name_of(&SOURCES, &self.source));
        let (lasts, ends) = (self.lasts.as_millis(), self.ends.unwrap_or_default().0);
        format!("{what} {} {lasts} {source} {ends}", self.multiplier)
    }

    fn decode(id: &str, text: &str) -> Option<Self> {
        let (mut id, mut words) = (id.split('@'), text.split(' '));
        Some(Self {
            number: id.next()?.parse().ok()?,
            origin: id.next().map(str::to_owned),
            what: value_of(&TYPES, words.next()?)?,
            multiplier: words.next()?.parse().ok()?,
            lasts: Duration::from_millis(words.next()?.parse().ok()?),
            source: value_of(&SOURCES, words.next()?)?,
            ends: Some(Timestamp(words.next()?.parse().ok()?)).filter(|ends| ends.0 != 0),
        })
    }

    /// `None` if the variable is not a booster.
    pub(super) fn stored_as(name: &str, text: &str) -> Option<Self> {
        Self::decode(name.strip_prefix(STORED)?, text)
    }

    fn name(&self) -> String {
        let origin = self.origin.as_ref().map(|server| format!("@{server}"));
        format!("{STORED}{}{}", self.number, origin.unwrap_or_default())
    }

    pub(super) fn save(&self, world: &mut World, holder: impl Holder) {
        holder.set(world, &self.name(), self.encode());
    }

    pub(super) fn delete(&self, world: &mut World, holder: impl Holder) {
        holder.remove(world, &self.name());
    }

    pub(super) fn start(&mut self, world: &World) {
        self.ends = Some(clock::now(world).after(self.lasts));
    }

    pub(super) fn left(&self, world: &World) -> Duration {
        self.ends
            .map_or(self.lasts, |ends| clock::now(world).until(ends))
    }

    pub(super) fn has_ended(&self, world: &World) -> bool {
        self.left(world).is_zero()
    }

    pub(super) fn tokens(&self, world: &World) -> Tokens {
        let what = match self.what {
            Boosted::Money => notice("boosters.type.money"),
            Boosted::Xp => notice("boosters.type.xp"),
        };
        let source = match self.source {
            Some(Source::Farming) => notice("boosters.source.farming"),
            Some(Source::Sell) => notice("boosters.source.sell"),
            None => notice("boosters.source.all"),
        };
        Tokens::new()
            .with("type", what.bare(world))
            .with("source", source.bare(world))
            .with("multiplier", self.multiplier.normalize())
            .with("time", duration::show_left(self.left(world)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_stays_readable() {
        let booster = Booster::decode("7", "xp 1.5 60000 sell 0").unwrap();
        let (lasts, multiplier) = (Duration::from_secs(60), Decimal::new(15, 1));
        let (what, source) = (Boosted::Xp, Some(Source::Sell));
        assert_eq!(
            booster,
            Booster {
                number: 7,
                origin: None,
                what,
                multiplier,
                lasts,
                source,
                ends: None
            }
        );
        assert_eq!(booster.encode(), "xp 1.5 60000 sell 0");
        let global = Booster::stored_as("boosters.item.7@hub", "xp 1.5 60000 sell 9").unwrap();
        assert_eq!(global.name(), "boosters.item.7@hub");
    }
}
