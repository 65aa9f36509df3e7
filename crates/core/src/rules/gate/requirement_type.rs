//! The types of requirement, as files write them.

use std::time::Duration;

use bevy_ecs::prelude::*;

use super::added_types::{self, Measure};
use crate::access::groups;
use crate::config::{Configs, Field, Key, Kind, Read, Severity, Shared, unknown, words};
use crate::goods::money::Price;
use crate::model::minecraft::ItemKind;
use crate::state::player::Player;
use crate::stats::counters::Counter;
use crate::stats::variables::{Declarations, Variable};
use crate::text::Styled;
use crate::text::condition::Condition;

/// Tells gates which ranks there are. The module that has the ladder adds it; without it, no rank
/// can be reached.
#[derive(Resource)]
pub struct RankLookup {
    /// The id of each rank, lowest first.
    pub ids: fn(&World) -> Vec<String>,
    /// The place on the ladder, from 1, and the name of one rank.
    pub find: fn(&World, &RankRef) -> Option<(usize, Styled)>,
    /// How many ranks the player has climbed.
    pub height: fn(&World, Player) -> usize,
    /// What the player's next rank asks them to gather.
    pub needs: fn(&World, Player) -> Vec<Need>,
    /// A line for each requirement of that rank which they do not meet.
    pub lacks: fn(&World, Player) -> Vec<Styled>,
}

/// How a requirement names a rank.
pub enum RankRef {
    Id(String),
    /// From 1. On a shorter ladder it is the top rank.
    Position(usize),
}

/// Something other than money that a requirement asks a player to gather, and how much of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    Item(ItemKind, i64),
    Counter(String, i64),
}

/// What a requirement asks for, with the values that its file gives.
pub(super) enum RequirementType {
    Money(Price),
    Playtime(Duration),
    Permission(String),
    Placeholder(Condition, String),
    Counter(Counter, i64),
    Item(ItemKind, i64),
    Rank(RankRef),
    Prestige(i64),
    Group(String),
    Level(String, i64),
    /// So many levels above the first, which the player pays.
    LevelsToPay(String, i64),
    /// Of a type that another plugin added.
    Measured(&'static str, Measure, i64),
}

pub(super) static REQUIREMENT: Shared = Shared::new("requirement", "gates.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new(
        "type",
        Kind::Choice(|| [words(&TYPES), words(&REPLACEABLE_TYPES)].concat()),
        "What is asked for. A module of your own can add more types.",
    )
    .required(),
    Key::new(
        "display",
        Kind::Text,
        "The text that describes the requirement to the player. For a type that counts \
         something, it can use `%have%` and `%amount%`.",
    )
    .otherwise("a line made for its type"),
    Key::new(
        "amount",
        Price::KIND,
        "For `money`: how much the player pays. For `item`, `counter`, `prestige` and `level`: \
         how many the player needs, as a whole number.",
    )
    .required()
    .at_least(0.0),
    Key::new(
        "currency",
        Kind::Text,
        "For `money`: the id of the currency.",
    )
    .otherwise("the default currency")
    .guarded(),
    Key::new("material", Kind::Text, "For `item`: the item to hand in.").required(),
    Key::new(
        "time",
        Kind::Duration,
        "For `playtime`: how long the player must have played.",
    )
    .required(),
    Key::new("node", Kind::Text, "For `permission`: the permission node.").required(),
    Key::new(
        "condition",
        Kind::Text,
        "For `placeholder`: the condition that must be true.",
    )
    .required(),
    Key::new(
        "key",
        Kind::Text,
        "For `counter`: the name of a counter or a variable.",
    )
    .required(),
    Key::new("rank", Kind::Text, "For `rank`: the id of the rank.").required(),
    Key::new(
        "position",
        Kind::Whole,
        "For `rank`, in place of an id: the rank's place on the ladder, from 1. If the ladder is \
         shorter, it means the top rank.",
    )
    .at_least(1.0),
    Key::new("group", Kind::Text, "For `group`: the name of the group.").required(),
    Key::new(
        "variable",
        Kind::Text,
        "For `level`: the name of a variable that has levels.",
    )
    .required(),
    Key::new(
        "take",
        Kind::Switch,
        "For `level`: the player pays `amount` levels, and so needs that many above the first.",
    )
    .default("false")
    .guarded(),
];

type Reader = fn(&Field) -> Option<RequirementType>;

const TYPES: [(&str, Reader); 6] = [
    ("money", read_money),
    ("playtime", |field| {
        Some(RequirementType::Playtime(field.get("time").required()?))
    }),
    ("permission", |field| {
        Some(RequirementType::Permission(
            field.get("node").required::<String>()?.trim().into(),
        ))
    }),
    ("placeholder", read_condition),
    ("counter", |field| {
        read_count_of(field, "key").map(|(key, amount)| RequirementType::Counter(key, amount))
    }),
    ("item", |field| {
        read_count_of(field, "material").map(|(kind, amount)| RequirementType::Item(kind, amount))
    }),
];

/// A plugin's own type of the same name is used instead.
const REPLACEABLE_TYPES: [(&str, Reader); 4] = [
    ("rank", |field| read_rank(field).map(RequirementType::Rank)),
    ("prestige", |field| {
        read_amount(field).map(RequirementType::Prestige)
    }),
    ("group", |field| {
        read_id(&field.get("group"), "group", groups::all).map(RequirementType::Group)
    }),
    ("level", read_level),
];

impl RequirementType {
    pub(super) fn read(field: &Field) -> Option<Self> {
        let added = added_types::added(field.world())
            .iter()
            .map(|&(name, _)| (name, read_added as _));
        let types: Vec<_> = TYPES
            .into_iter()
            .chain(added)
            .chain(REPLACEABLE_TYPES)
            .collect();
        let Some(read) = field
            .get("type")
            .needed()
            .choice("requirement type", &types)
        else {
            // Which keys belong here depends on the type, so none is reported as unknown.
            for key in field.keys() {
                field.undeclared(key);
            }
            return None;
        };
        read(field)
    }
}

fn read_money(field: &Field) -> Option<RequirementType> {
    let amount = field.get("amount");
    let currency = field.get("currency");
    let is_whole_price = amount.is_section() && !currency.is_set();
    let price = if is_whole_price {
        amount.required()
    } else {
        Price::read_parts(&amount, &currency)
    };
    price.map(RequirementType::Money)
}

fn read_rank(field: &Field) -> Option<RankRef> {
    if field.get("rank").is_set() || !field.get("position").is_set() {
        return read_id(&field.get("rank"), "rank", rank_ids).map(RankRef::Id);
    }
    let position: i64 = field.get("position").required()?;
    Some(RankRef::Position(position as usize))
}

fn read_level(field: &Field) -> Option<RequirementType> {
    let variable = read_id(
        &field.get("variable"),
        "variable with levels",
        variables_with_levels,
    );
    let level = read_amount(field);
    Some(match field.get("take").or_default() {
        true => RequirementType::LevelsToPay(variable?, level?),
        false => RequirementType::Level(variable?, level?),
    })
}

fn read_condition(field: &Field) -> Option<RequirementType> {
    let field = field.get("condition");
    let condition: Condition = field.required()?;
    condition.check_placeholders(&field);
    Some(RequirementType::Placeholder(
        condition,
        field.text()?.to_owned(),
    ))
}

fn read_added(field: &Field) -> Option<RequirementType> {
    let added: Vec<_> = added_types::added(field.world())
        .iter()
        .map(|&(name, measure)| (name, (name, measure)))
        .collect();
    let (name, measure) = field.get("type").choice("requirement type", &added)?;
    Some(RequirementType::Measured(
        name,
        measure,
        read_amount(field)?,
    ))
}

fn read_amount(field: &Field) -> Option<i64> {
    field.get("amount").required()
}

fn read_count_of<T: Read>(field: &Field, key: &str) -> Option<(T, i64)> {
    field.get(key).required().zip(read_amount(field))
}

/// An id that another file declares. While it does not, nobody meets the requirement.
fn read_id(field: &Field, what: &'static str, ids: fn(&World) -> Vec<String>) -> Option<String> {
    let id = field.required::<String>()?.trim().to_lowercase();
    let written = id.clone();
    field.check_later(move |world| match ids(world) {
        ids if ids.contains(&written) => Ok(()),
        ids => Err((Severity::Warning, unknown(what, &written, ids))),
    });
    Some(id)
}

fn rank_ids(world: &World) -> Vec<String> {
    let ranks = world.get_resource::<RankLookup>();
    ranks.map_or(Vec::new(), |ranks| (ranks.ids)(world))
}

fn variables_with_levels(world: &World) -> Vec<String> {
    let mut names: Vec<_> = world.config::<Declarations>().0.keys().cloned().collect();
    names.retain(|name| {
        Variable::declared(world, name).is_some_and(|variable| variable.curve().is_some())
    });
    names
}
