//! Finding a variable by name, and reading, writing and showing its value.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy_ecs::world::World;

use super::curve::{Curve, Part};
use super::declarations::{Declarations, Declared};
use crate::config::Configs;
use crate::goods::money::Currencies;
use crate::model::{duration, number};
use crate::state::holder::{Holder, Network};
use crate::state::player::Player;
use crate::stats::counter_registry;
use crate::text::Styled;

/// A declared variable, a part of its level curve, or a counter.
#[derive(Clone)]
pub struct Variable {
    pub declared: Arc<Declared>,
    part: Option<Part>,
}

/// A change to a variable. It says what is done and not the result, so that two servers may add to
/// one global variable.
#[derive(Clone, Copy)]
pub enum Edit {
    /// Only if it is not held.
    Give(i64),
    Set(i64),
    Add(i64),
    Remove,
}

impl Edit {
    fn apply(self, world: &mut World, holder: impl Holder, name: &str) {
        match self {
            Self::Give(value) if !holder.has(world, name) => holder.start(world, name, value),
            // Its row is damaged, and is left for the owner.
            Self::Give(_) if holder.number(world, name).is_none() => {}
            // Listeners hear of every write, even one that changes nothing.
            Self::Give(_) => {
                holder.add(world, name, 0);
            }
            Self::Set(value) => holder.set(world, name, value),
            Self::Add(amount) => {
                holder.add(world, name, amount);
            }
            Self::Remove => {
                holder.remove(world, name);
            }
        }
    }
}

/// Every declared variable and exposed part.
pub fn names(world: &World) -> Vec<String> {
    let declarations = world.config::<Declarations>();
    declarations
        .0
        .values()
        .flat_map(Variable::with_parts)
        .map(|variable| variable.name())
        .collect()
}

impl Variable {
    /// Finds a declared variable, a part of one, or a counter by its name.
    pub fn find(world: &World, name: &str) -> Option<Self> {
        Self::declared(world, name).or_else(|| Self::counter(world, name))
    }

    /// A module's counter, as a variable that can only be read.
    fn counter(world: &World, name: &str) -> Option<Self> {
        if !counter_registry::exists(world, name) {
            return None;
        }
        let declared = Declared {
            name: name.to_owned(),
            stored_as: name.to_owned(),
            is_permanent: true,
            has_value: true,
            is_read_only: true,
            ..Declared::default()
        };
        Some(Self {
            declared: Arc::new(declared),
            part: None,
        })
    }

    /// Leaves out the counters, which are not known while files are being loaded.
    pub fn declared(world: &World, name: &str) -> Option<Self> {
        let (whole, part) = name
            .split_once('.')
            .map_or((name, None), |(whole, part)| (whole, Some(part)));
        let declared = world.config::<Declarations>().0.get(whole)?.clone();
        let part = match part {
            Some(part) => Some(
                *declared
                    .parts
                    .iter()
                    .find(|exposed| exposed.name() == part)?,
            ),
            None => None,
        };
        Some(Self { declared, part })
    }

    /// The variable itself, then each part that it exposes.
    pub fn with_parts(declared: &Arc<Declared>) -> impl Iterator<Item = Self> {
        let parts = [None]
            .into_iter()
            .chain(declared.parts.iter().copied().map(Some));
        parts.map(|part| Self {
            declared: declared.clone(),
            part,
        })
    }

    pub fn name(&self) -> String {
        let whole = &self.declared.name;
        self.part
            .map_or_else(|| whole.clone(), |part| format!("{whole}.{}", part.name()))
    }

    /// Whether it is the stored number itself.
    fn is_whole(&self) -> bool {
        self.part.is_none_or(|part| part == Part::CurrentXp)
    }

    /// Whether it has a number, as against only being held or not.
    pub fn has_value(&self) -> bool {
        self.declared.has_value && self.part != Some(Part::IsMaxed)
    }

    pub fn is_writable(&self) -> bool {
        self.is_whole() && !self.declared.is_read_only
    }

    /// Whether a number may be set or added.
    pub fn takes_numbers(&self) -> bool {
        self.is_writable() && self.has_value()
    }

    pub fn curve(&self) -> Option<&Curve> {
        self.declared.curve.as_ref().filter(|_| self.is_whole())
    }

    /// Its stored name, if it is one that players can be ranked by.
    pub fn ranked_as(&self) -> Option<String> {
        let Declared {
            is_global,
            is_permanent,
            ref stored_as,
            ..
        } = *self.declared;
        (self.is_whole() && is_permanent && !is_global).then(|| stored_as.clone())
    }

    /// The stored numbers for which it is held, and has the value `equals` if that is given. `None`
    /// for a part that starts again with each level, whose numbers are no one range.
    pub fn stored_range(&self, equals: Option<i64>) -> Option<RangeInclusive<i64>> {
        let Some((part, curve)) = self.part.zip(self.declared.curve.as_ref()) else {
            return Some(equals.map_or(i64::MIN..=i64::MAX, |value| value..=value));
        };
        let top = curve.max_level();
        let stored = |xp: i128| xp.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let first_of = |level| match level <= curve.level(i64::MIN) {
            true => i64::MIN,
            false => stored(curve.threshold(level)),
        };
        let nothing = RangeInclusive::new(1, 0);
        Some(match (part, equals) {
            (Part::IsMaxed, _) => first_of(top)..=i64::MAX,
            (_, None) => i64::MIN..=i64::MAX,
            (Part::CurrentXp, Some(xp)) => xp..=xp,
            (Part::MaxLevel, Some(level)) if level == top => i64::MIN..=i64::MAX,
            (Part::CurrentLevel, Some(level)) if level == top => first_of(top)..=i64::MAX,
            (Part::CurrentLevel, Some(level)) if (curve.level(i64::MIN)..top).contains(&level) => {
                first_of(level)..=first_of(level + 1) - 1
            }
            (Part::CurrentLevel | Part::MaxLevel, Some(_)) => nothing,
            (_, Some(_)) => return None,
        })
    }

    /// The variable of which it is a part, or itself.
    pub fn whole(&self) -> Self {
        Self {
            declared: self.declared.clone(),
            part: None,
        }
    }

    /// `None` if it is not held. A global variable needs no player.
    pub fn value(&self, world: &World, player: Option<Player>) -> Option<i64> {
        let name = &self.declared.stored_as;
        self.value_for(if self.declared.is_global {
            Network.number(world, name)
        } else {
            player?.number(world, name)
        })
    }

    /// What it is when the stored number is `stored`.
    pub fn value_for(&self, stored: Option<i64>) -> Option<i64> {
        match self.part.zip(self.declared.curve.as_ref()) {
            Some((part, curve)) => curve.part(part, stored?),
            None => stored,
        }
    }

    /// The caller has checked [`Self::is_writable`].
    pub fn write(&self, world: &mut World, player: Option<Player>, edit: Edit) {
        match player {
            _ if self.declared.is_global => edit.apply(world, Network, &self.declared.stored_as),
            Some(player) => edit.apply(world, player, &self.declared.stored_as),
            None => {}
        }
    }

    /// The text that the file gives this value, or its fallback.
    pub fn text(&self, value: i64) -> Option<Styled> {
        let Declared {
            texts,
            fallback_text,
            ..
        } = &*self.declared;
        texts
            .get(&value)
            .filter(|_| self.has_value())
            .or(fallback_text.as_ref())
            .filter(|_| self.is_whole())
            .cloned()
    }

    /// `1,234,567`. A balance and a time are stored in small units, and are shown as what they are.
    pub fn show(&self, world: &World, value: i64) -> String {
        let name = &self.declared.stored_as;
        match world
            .config::<Currencies>()
            .all()
            .find(|currency| currency.variable == *name)
        {
            Some(currency) => currency.of(value).show(),
            None if self.declared.name.ends_with(".millis") => {
                duration::show(duration::from_millis(value))
            }
            None => number::grouped(value),
        }
    }
}
