//! `modules/variables/variables.yml`. Empty while that module is off.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::curve::{Curve, LEVELS, Part};
use crate::config::{Config, Field, Key, Kind, Loader, words};
use crate::model::number;
use crate::runtime::manifest::Manifest;
use crate::text::Styled;

const FILE: &[Key] = &[Key::new(
    "variables",
    Kind::Entries("id", &Kind::Section(VARIABLE)),
    "The variables, each under a name that you choose.",
)
.guarded()];

const VARIABLE: &[Key] = &[
    Key::new(
        "scope",
        Kind::Choice(|| words(&SCOPES)),
        "With `player`, each player has their own value. With `global`, everyone shares one.",
    )
    .default("player")
    .guarded(),
    Key::new(
        "permanent",
        Kind::Switch,
        "`false` makes the variable temporary.",
    )
    .default("true")
    .guarded(),
    Key::new(
        "has-value",
        Kind::Switch,
        "With `false`, the variable has no number. A player only has it or does not.",
    )
    .default("true")
    .guarded(),
    Key::new(
        "read-only",
        Kind::Switch,
        "With `true`, no command or reward can change the variable.",
    )
    .default("false")
    .guarded(),
    Key::new(
        "start",
        Kind::Whole,
        "The value that a player is given when they join without the variable.",
    ),
    Key::new(
        "texts",
        Kind::Entries("value", &Kind::Text),
        "The text that `%rungstone_text_<name>%` shows for each value.",
    ),
    Key::new(
        "fallback-text",
        Kind::Text,
        "The text for every value that `texts` does not list.",
    ),
    Key::new(
        "levels",
        Kind::Section(LEVELS),
        "Gives the variable levels.",
    )
    .guarded(),
];

/// Each with whether the variable is global.
const SCOPES: [(&str, bool); 2] = [("player", false), ("global", true)];

/// The variables that the owner declared, by name.
#[derive(Default)]
pub struct Declarations(pub IndexMap<String, Arc<Declared>>);

/// What `variables.yml` says of one variable.
#[derive(Default)]
pub struct Declared {
    pub name: String,
    /// The name that its holders keep it under.
    pub stored_as: String,
    pub is_global: bool,
    pub is_permanent: bool,
    pub(super) has_value: bool,
    pub(super) is_read_only: bool,
    /// Given on joining to a player who lacks it.
    pub start: Option<i64>,
    pub(super) texts: HashMap<i64, Styled>,
    pub(super) fallback_text: Option<Styled>,
    pub curve: Option<Curve>,
    pub parts: Vec<Part>,
    pub is_on_experience_bar: bool,
}

/// Scope and permanence are part of the stored name, so changing either in the file loses nothing.
pub fn stored_name(name: &str, is_global: bool, is_permanent: bool) -> String {
    let scope = if is_global { "global" } else { "var" };
    let life = if is_permanent { "" } else { "-temporary" };
    format!("{scope}{life}.{name}")
}

impl Config for Declarations {
    fn load(loader: &Loader) -> Self {
        if !loader.world().resource::<Manifest>().is_on("variables") {
            return Self::default();
        }
        loader.read("modules/variables/variables.yml", FILE, |file| {
            let mut all = IndexMap::<_, Arc<Declared>>::new();
            for (name, field) in file.get("variables").definitions() {
                let declared = read(name, &field);
                if let Some(other) = all
                    .values()
                    .find(|other| other.is_on_experience_bar && declared.is_on_experience_bar)
                {
                    field
                        .get("levels")
                        .error(format!("`{}` is on the experience bar already", other.name));
                }
                all.insert(declared.name.clone(), Arc::new(declared));
            }
            Self(all)
        })
    }
}

fn read(name: String, field: &Field) -> Declared {
    let is_global = field
        .get("scope")
        .choice("scope", &SCOPES)
        .unwrap_or_default();
    let is_permanent = field.get("permanent").or_default();
    let has_value: bool = field.get("has-value").or_default();
    let is_read_only = field.get("read-only").or_default();
    let levels = field.get("levels");
    if levels.is_set() && !has_value {
        levels.warn("a variable without a value has no levels");
    }
    let curve = levels.optional().filter(|_| has_value);
    let exposed = levels.get("expose");
    let listed: Vec<_> = exposed
        .list()
        .iter()
        .filter_map(|item| item.choice("part", &Part::ALL))
        .collect();
    let is_exposed = |part: &Part| {
        curve.is_some()
            && (!exposed.is_set() || listed.contains(part))
            && !(is_read_only && *part == Part::CurrentXp)
    };
    let text = |(value, text): (&str, Field)| {
        number::whole(value)
            .map_err(|error| text.error(error.about(value)))
            .ok()
            .zip(text.required())
    };
    Declared {
        stored_as: stored_name(&name, is_global, is_permanent),
        start: field.get("start").optional(),
        texts: field
            .get("texts")
            .entries()
            .into_iter()
            .filter_map(text)
            .collect(),
        fallback_text: field.get("fallback-text").optional(),
        parts: Part::ALL
            .into_iter()
            .map(|(_, part)| part)
            .filter(is_exposed)
            .collect(),
        is_on_experience_bar: levels.get("experience-bar").or_default(),
        name,
        is_global,
        is_permanent,
        has_value,
        is_read_only,
        curve,
    }
}
