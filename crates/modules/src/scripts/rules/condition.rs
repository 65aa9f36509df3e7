//! What must hold for a rule to start.

use std::cmp::Ordering;

use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::text::condition::Condition;
use rungstone_core::text::with_flags;

use super::trigger;
use crate::scripts::flags::{FLAG, Flag};
use crate::scripts::room::Switch;

const OPERATORS: [(&str, fn(Ordering) -> bool); 6] = [
    ("==", Ordering::is_eq),
    ("!=", Ordering::is_ne),
    (">", Ordering::is_gt),
    (">=", Ordering::is_ge),
    ("<", Ordering::is_lt),
    ("<=", Ordering::is_le),
];

pub(super) struct Test {
    question: Question,
    is_negated: bool,
}

enum Question {
    Comparison(Condition),
    Has(Flag),
    HasItem(ItemKind, i64),
    Equals(Flag, Template),
    Compares(Flag, fn(Ordering) -> bool, Template),
    /// An id, and its room, which may be empty.
    IsOn(Switch, String, String),
}

const TYPES: [(&str, fn(&Field, Option<&str>) -> Option<Question>); 9] = [
    ("placeholder", |it, _| {
        read_comparison(it.get("condition").needed()).map(Question::Comparison)
    }),
    ("hasVariable", |it, _| flag(it).map(Question::Has)),
    ("hasItem", |it, _| {
        let amount = it.guarded("amount").within(1..=i64::MAX).unwrap_or(1);
        Some(Question::HasItem(it.get("item").required()?, amount))
    }),
    ("valueEquals", |it, _| {
        flag(it)
            .zip(value(it))
            .map(|(flag, value)| Question::Equals(flag, value))
    }),
    ("compare", |it, _| {
        let (flag, value) = (flag(it), value(it));
        Some(Question::Compares(
            flag?,
            it.get("operator").needed().choice("operator", &OPERATORS)?,
            value?,
        ))
    }),
    ("isWalkableOn", |it, room| {
        switch(it, "id", Switch::WALKABLE, room)
    }),
    ("isRegionOn", |it, room| {
        switch(it, "id", Switch::REGION, room)
    }),
    ("isLightZoneOn", |it, room| {
        switch(it, "id", Switch::LIGHT, room)
    }),
    ("isLocked", |it, room| {
        switch(it, "hotspot", Switch::LOCKED, room)
    }),
];

/// A comparison that may hold `{flags}`.
pub(in crate::scripts) fn read_comparison(field: &Field) -> Option<Condition> {
    field.parse(|text| Condition::parse(&with_flags(text, field.world())))
}

/// Under the key `flag` or `variable`.
fn flag(section: &Field) -> Option<Flag> {
    let (flag, variable) = (section.get("flag"), section.get("variable"));
    FLAG.read(if variable.is_set() {
        &variable
    } else {
        flag.needed()
    })
}

fn value(section: &Field) -> Option<Template> {
    let text: String = section.get("value").required()?;
    Some(Template::plain(&with_flags(&text, section.world())))
}

fn switch(section: &Field, key: &str, switch: Switch, own_room: Option<&str>) -> Option<Question> {
    let named = section.guarded("room").optional::<String>();
    let room = named.as_deref().map(str::trim).or(own_room);
    let id = trigger::part(&section.get(key), switch.part, room)?;
    Some(Question::IsOn(
        switch,
        id,
        room.unwrap_or_default().to_owned(),
    ))
}

impl Test {
    /// A section with a `type`, or a comparison alone.
    pub(super) fn read(field: &Field, room: Option<&str>) -> Option<Self> {
        if !field.is_section() {
            let question = Question::Comparison(read_comparison(field.needed())?);
            return Some(Self {
                question,
                is_negated: false,
            });
        }
        let is_negated = field.guarded("not").or(false);
        Some(Self {
            question: super::read_type(field, "condition", &TYPES)?(field, room)?,
            is_negated,
        })
    }

    /// One that cannot be answered does not hold, with `not` or without.
    pub(super) fn holds(&self, world: &World, player: Player, tokens: &Tokens) -> bool {
        self.question.answer(world, player, tokens) == Some(!self.is_negated)
    }
}

impl Question {
    fn answer(&self, world: &World, player: Player, tokens: &Tokens) -> Option<bool> {
        let held = |flag: &Flag| flag.value(world, player).unwrap_or_default();
        let filled = |value: &Template| value.resolve(world, Some(player), tokens);
        Some(match self {
            Self::Comparison(condition) => condition.holds(world, Some(player), tokens),
            Self::Has(flag) => flag.value(world, player).is_some(),
            &Self::HasItem(kind, amount) => inventory::count(world, player, kind) >= amount,
            Self::Equals(flag, value) => held(flag) == filled(value)?,
            Self::Compares(flag, accepts, value) => {
                let held = number::signed(&held(flag)).unwrap_or_default();
                accepts(held.cmp(&number::signed(&filled(value)?).ok()?))
            }
            Self::IsOn(switch, id, room) => {
                let spot = switch.part.locate(world, player, tokens, id, room).ok()?;
                switch.is_on(world, player, &spot.room, id)
            }
        })
    }
}
