//! One booster, and how it is stored: a text variable `boosters.item.<number>` holding
//! `<type> <multiplier> <milliseconds> <source> <end, or 0 until it is started>`. The number of a
//! global one is followed by `@<server>`, since each server counts its own.

use std::time::Duration;

use rungstone_core::goods::money::{Boosted, Source};
use rungstone_core::model::duration;
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::state::holder::Network;
use rust_decimal::Decimal;

const PREFIX: &str = "boosters.item.";
/// Numbers are never used twice, so a late click cannot start a different booster.
const LAST_NUMBER: &str = "boosters.last-number";

pub(super) const KINDS: [(&str, Boosted); 2] = [("money", Boosted::Money), ("xp", Boosted::Xp)];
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
    pub(super) kind: Boosted,
    pub(super) multiplier: Decimal,
    pub(super) duration: Duration,
    /// `None` is every source.
    pub(super) source: Option<Source>,
    /// `None` until it is started.
    pub(super) ends: Option<Timestamp>,
}

/// The boosters of a player or of the network, oldest first.
pub(super) fn all(world: &World, holder: impl Holder) -> Vec<Booster> {
    let read =
        |number: &str| Booster::decode(number, holder.text(world, &format!("{PREFIX}{number}"))?);
    let mut all: Vec<_> = holder
        .under(world, PREFIX)
        .into_iter()
        .filter_map(read)
        .collect();
    all.sort_by_key(|booster| booster.number);
    all
}

pub(super) fn running(world: &World, holder: impl Holder) -> Vec<Booster> {
    let mut boosters = all(world, holder);
    boosters.retain(|booster| booster.ends.is_some() && !booster.has_ended(world));
    boosters
}

/// The player's own running boosters, and everyone's.
pub(super) fn running_for(world: &World, player: Player) -> Vec<Booster> {
    let mut boosters = running(world, player);
    boosters.extend(running(world, Network));
    boosters
}

pub(super) fn unstarted(world: &World, player: Player) -> Vec<Booster> {
    let mut boosters = all(world, player);
    boosters.retain(|booster| booster.ends.is_none());
    boosters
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
        let kind = name_of(&KINDS, &self.kind);
        let source = name_of(&SOURCES, &self.source);
        let duration = self.duration.as_millis();
        let ends = self.ends.unwrap_or_default().0;
        format!("{kind} {} {duration} {source} {ends}", self.multiplier)
    }

    fn decode(id: &str, text: &str) -> Option<Self> {
        let mut id = id.split('@');
        let mut words = text.split(' ');
        Some(Self {
            number: id.next()?.parse().ok()?,
            origin: id.next().map(str::to_owned),
            kind: value_of(&KINDS, words.next()?)?,
            multiplier: words.next()?.parse().ok()?,
            duration: Duration::from_millis(words.next()?.parse().ok()?),
            source: value_of(&SOURCES, words.next()?)?,
            ends: Some(Timestamp(words.next()?.parse().ok()?)).filter(|ends| ends.0 != 0),
        })
    }

    /// `None` if the variable is not a booster.
    pub(super) fn from_variable(name: &str, text: &str) -> Option<Self> {
        Self::decode(name.strip_prefix(PREFIX)?, text)
    }

    fn name(&self) -> String {
        let origin = self.origin.as_ref().map(|server| format!("@{server}"));
        format!("{PREFIX}{}{}", self.number, origin.unwrap_or_default())
    }

    pub(super) fn save(&self, world: &mut World, holder: impl Holder) {
        holder.set(world, &self.name(), self.encode());
    }

    pub(super) fn delete(&self, world: &mut World, holder: impl Holder) {
        holder.remove(world, &self.name());
    }

    pub(super) fn start(&mut self, world: &World) {
        self.ends = Some(clock::now(world).after(self.duration));
    }

    pub(super) fn left(&self, world: &World) -> Duration {
        self.ends
            .map_or(self.duration, |ends| clock::now(world).until(ends))
    }

    pub(super) fn applies_to(&self, kind: Boosted, source: Source) -> bool {
        self.kind == kind && self.source.is_none_or(|own| own == source)
    }

    pub(super) fn has_ended(&self, world: &World) -> bool {
        self.left(world).is_zero()
    }

    pub(super) fn tokens(&self, world: &World) -> Tokens {
        let kind = match self.kind {
            Boosted::Money => notice("boosters.type.money"),
            Boosted::Xp => notice("boosters.type.xp"),
        };
        let source = match self.source {
            Some(Source::Farming) => notice("boosters.source.farming"),
            Some(Source::Sell) => notice("boosters.source.sell"),
            None => notice("boosters.source.all"),
        };
        Tokens::new()
            .with("type", kind.bare(world))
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
        let duration = Duration::from_secs(60);
        let multiplier = Decimal::new(15, 1);
        let kind = Boosted::Xp;
        let source = Some(Source::Sell);
        assert_eq!(
            booster,
            Booster {
                number: 7,
                origin: None,
                kind,
                multiplier,
                duration,
                source,
                ends: None
            }
        );
        assert_eq!(booster.encode(), "xp 1.5 60000 sell 0");
        let global = Booster::from_variable("boosters.item.7@hub", "xp 1.5 60000 sell 9").unwrap();
        assert_eq!(global.name(), "boosters.item.7@hub");
    }
}
