//! A rule's `conditions`.

use std::cmp::Ordering;

use rungstone_core::config::{Key, Kind, words};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::text::condition::Condition;
use rungstone_core::text::with_flags;

use super::section::read_type;
use super::switch::Switch;
use super::trigger::RuleScope;
use crate::scripts::flags::{FLAG, Flag, read_comparison};

const KEYS: &[Key] = &[
    Key::new(
        "type",
        Kind::Choice(|| words(&TYPES)),
        "What the condition asks.",
    )
    .required(),
    Key::new(
        "not",
        Kind::Switch,
        "With `true`, the condition must be false instead.",
    )
    .default("false")
    .guarded(),
    Key::new(
        "condition",
        Kind::Text,
        "For `placeholder`: a comparison, which may use flags.",
    )
    .required(),
    Key::new(
        "flag",
        Kind::Text,
        "For `hasVariable`, `valueEquals` and `compare`: the name of a flag or a variable.",
    )
    .otherwise("required, unless `variable` is given"),
    Key::new("variable", Kind::Text, "Another name for the key `flag`."),
    Key::new("item", Kind::Text, "For `hasItem`: the item's material.").required(),
    Key::new(
        "amount",
        Kind::Whole,
        "For `hasItem`: how many the player must carry.",
    )
    .default("1")
    .at_least(1.0)
    .guarded(),
    Key::new(
        "value",
        Kind::Text,
        "For `valueEquals` and `compare`: the value to compare with. It may use flags and \
         placeholders.",
    )
    .required(),
    Key::new(
        "operator",
        Kind::Choice(|| words(&OPERATORS)),
        "For `compare`: how the flag must compare to the value.",
    )
    .required(),
    Key::new(
        "id",
        Kind::Text,
        "For `isWalkableOn`, `isRegionOn` and `isLightZoneOn`: the id of the area, region or \
         light.",
    )
    .required(),
    Key::new("hotspot", Kind::Text, "For `isLocked`: the id of the door.").required(),
    Key::new(
        "room",
        Kind::Text,
        "The room that has the `id` or `hotspot`.",
    )
    .otherwise("the rule's room, or else the player's")
    .guarded(),
];

/// Something that must hold for a rule to start.
pub(crate) struct RuleCondition {
    pub(crate) predicate: Predicate,
    pub(crate) is_negated: bool,
}

/// What a [`RuleCondition`] asks about the player.
pub(crate) enum Predicate {
    Comparison(Condition),
    FlagIsSet(Flag),
    HasItem {
        kind: ItemKind,
        amount: i64,
    },
    FlagEquals {
        flag: Flag,
        value: Template,
    },
    FlagCompares {
        flag: Flag,
        operator: Operator,
        value: Template,
    },
    /// `room` is empty if the file names none.
    SwitchIsOn {
        switch: Switch,
        id: String,
        room: String,
    },
}

type Operator = fn(Ordering) -> bool;

const OPERATORS: [(&str, Operator); 6] = [
    ("==", Ordering::is_eq),
    ("!=", Ordering::is_ne),
    (">", Ordering::is_gt),
    (">=", Ordering::is_ge),
    ("<", Ordering::is_lt),
    ("<=", Ordering::is_le),
];

type Reader = fn(&Field, RuleScope) -> Option<Predicate>;

const TYPES: [(&str, Reader); 9] = [
    ("placeholder", read_placeholder),
    ("hasVariable", read_has_variable),
    ("hasItem", read_has_item),
    ("valueEquals", read_value_equals),
    ("compare", read_compare),
    ("isWalkableOn", |section, scope| {
        read_switch(section, "id", Switch::Walkable, scope)
    }),
    ("isRegionOn", |section, scope| {
        read_switch(section, "id", Switch::Region, scope)
    }),
    ("isLightZoneOn", |section, scope| {
        read_switch(section, "id", Switch::Light, scope)
    }),
    ("isLocked", |section, scope| {
        read_switch(section, "hotspot", Switch::Locked, scope)
    }),
];

impl RuleCondition {
    pub(super) const KIND: Kind = Kind::Either(&[Kind::Text, Kind::Section(KEYS)]);

    /// Reads a section with a `type`, or a comparison alone.
    pub(super) fn read(field: &Field, scope: RuleScope) -> Option<Self> {
        if !field.is_section() {
            let comparison = read_comparison(field.needed())?;
            return Some(Self {
                predicate: Predicate::Comparison(comparison),
                is_negated: false,
            });
        }

        let is_negated = field.get("not").or_default();
        let read = read_type(field, "condition", &TYPES)?;
        Some(Self {
            predicate: read(field, scope)?,
            is_negated,
        })
    }
}

fn read_placeholder(section: &Field, _: RuleScope) -> Option<Predicate> {
    read_comparison(section.get("condition").needed()).map(Predicate::Comparison)
}

fn read_has_variable(section: &Field, _: RuleScope) -> Option<Predicate> {
    read_flag(section).map(Predicate::FlagIsSet)
}

fn read_has_item(section: &Field, _: RuleScope) -> Option<Predicate> {
    let amount = section.get("amount").or_default();
    let kind = section.get("item").required()?;
    Some(Predicate::HasItem { kind, amount })
}

fn read_value_equals(section: &Field, _: RuleScope) -> Option<Predicate> {
    let flag = read_flag(section);
    let value = read_value(section);
    Some(Predicate::FlagEquals {
        flag: flag?,
        value: value?,
    })
}

fn read_compare(section: &Field, _: RuleScope) -> Option<Predicate> {
    let flag = read_flag(section);
    let value = read_value(section);
    Some(Predicate::FlagCompares {
        flag: flag?,
        operator: section
            .get("operator")
            .needed()
            .choice("operator", &OPERATORS)?,
        value: value?,
    })
}

fn read_switch(
    section: &Field,
    id_key: &str,
    switch: Switch,
    scope: RuleScope,
) -> Option<Predicate> {
    let named_room = section.get("room").optional::<String>();
    let room = named_room.as_deref().map(str::trim).or(scope.room);
    let scope = RuleScope { room, ..scope };
    Some(Predicate::SwitchIsOn {
        switch,
        id: scope.read_part_id(&section.get(id_key), switch.part_kind())?,
        room: room.unwrap_or_default().to_owned(),
    })
}

/// The flag may be under the key `flag` or `variable`.
fn read_flag(section: &Field) -> Option<Flag> {
    let flag = section.get("flag");
    let variable = section.get("variable");
    if variable.is_set() {
        FLAG.read(&variable)
    } else {
        FLAG.read(flag.needed())
    }
}

fn read_value(section: &Field) -> Option<Template> {
    let text: String = section.get("value").required()?;
    Some(Template::plain(&with_flags(&text, section.world())))
}
