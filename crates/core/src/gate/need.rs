//! The types of requirement, as files write them.

use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::condition::Condition;
use crate::config::{Configs, Field, Read, Severity, unknown};
use crate::counters::Counter;
use crate::minecraft::ItemKind;
use crate::money::Price;
use crate::permissions::groups;
use crate::player::Player;
use crate::requirements::{self, Measure};
use crate::text::Styled;
use crate::variables::{Declarations, Variable};

/// Given by the module that has the ladder. Without it, no rank can be reached.
#[derive(Resource)]
pub struct RankLookup {
    /// The id and the name of each rank, lowest first.
    pub ladder: fn(&World) -> Vec<(String, Styled)>,
    /// How many of those the player has climbed.
    pub height: fn(&World, Player) -> usize,
}

pub(super) enum Need {
    Money(Price),
    Playtime(Duration),
    Permission(String),
    Placeholder(Condition, String),
    Counter(Counter, i64),
    Item(ItemKind, i64),
    Rank(String),
    Prestige(i64),
    Group(String),
    Level(String, i64),
    /// Of a type that another plugin added.
    Measured(&'static str, Measure, i64),
}

type Reader = fn(&Field) -> Option<Need>;

const TYPES: [(&str, Reader); 6] = [
    ("money", read_money),
    ("playtime", |it| {
        Some(Need::Playtime(it.get("time").required()?))
    }),
    ("permission", |it| {
        Some(Need::Permission(
            it.get("node").required::<String>()?.trim().into(),
        ))
    }),
    ("placeholder", read_condition),
    ("counter", |it| {
        read_count_of(it, "key").map(|(key, amount)| Need::Counter(key, amount))
    }),
    ("item", |it| {
        read_count_of(it, "material").map(|(kind, amount)| Need::Item(kind, amount))
    }),
];

/// A plugin's own type of the same name is used instead.
const REPLACEABLE_TYPES: [(&str, Reader); 4] = [
    ("rank", |it| {
        read_id(&it.get("rank"), "rank", rank_ids).map(Need::Rank)
    }),
    ("prestige", |it| read_amount(it).map(Need::Prestige)),
    ("group", |it| {
        read_id(&it.get("group"), "group", groups::all).map(Need::Group)
    }),
    ("level", |it| {
        let variable = read_id(
            &it.get("variable"),
            "variable with levels",
            variables_with_levels,
        );
        variable
            .zip(read_amount(it))
            .map(|(variable, level)| Need::Level(variable, level))
    }),
];

impl Need {
    pub(super) fn read(field: &Field) -> Option<Self> {
        let added = requirements::added(field.world())
            .iter()
            .map(|it| (it.0, read_added as _));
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
            field.keys().into_iter().for_each(|key| _ = field.get(key));
            return None;
        };
        read(field)
    }
}

fn read_money(field: &Field) -> Option<Need> {
    let (amount, currency) = (field.get("amount"), field.guarded("currency"));
    let is_whole_price = amount.is_section() && !currency.is_set();
    if is_whole_price {
        amount.required()
    } else {
        Price::read_parts(&amount, &currency)
    }
    .map(Need::Money)
}

fn read_condition(field: &Field) -> Option<Need> {
    let field = field.get("condition");
    let condition: Condition = field.required()?;
    condition.check_placeholders(&field);
    Some(Need::Placeholder(condition, field.text()?.to_owned()))
}

fn read_added(field: &Field) -> Option<Need> {
    let added: Vec<_> = requirements::added(field.world())
        .iter()
        .map(|&it| (it.0, it))
        .collect();
    let (name, measure) = field.get("type").choice("requirement type", &added)?;
    Some(Need::Measured(name, measure, read_amount(field)?))
}

fn read_amount(field: &Field) -> Option<i64> {
    field.get("amount").needed().within(0..=i64::MAX)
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

pub(super) fn ladder(world: &World) -> Vec<(String, Styled)> {
    world
        .get_resource::<RankLookup>()
        .map(|ranks| (ranks.ladder)(world))
        .unwrap_or_default()
}

fn rank_ids(world: &World) -> Vec<String> {
    ladder(world).into_iter().map(|(id, _)| id).collect()
}

fn variables_with_levels(world: &World) -> Vec<String> {
    let mut names: Vec<_> = world.config::<Declarations>().0.keys().cloned().collect();
    names.retain(|name| Variable::declared(world, name).is_some_and(|it| it.curve().is_some()));
    names
}
