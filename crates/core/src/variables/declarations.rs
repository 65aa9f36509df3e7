//! `modules/variables/variables.yml`. Empty while that module is off.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::curve::{Curve, Part};
use crate::config::{Config, Field, Loader};
use crate::manifest::Manifest;
use crate::number;
use crate::text::Styled;

#[derive(Default)]
pub struct Declarations(pub IndexMap<String, Arc<Declared>>);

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
    let (scope, life) = (
        if is_global { "global" } else { "var" },
        if is_permanent { "" } else { "-temporary" },
    );
    format!("{scope}{life}.{name}")
}

impl Config for Declarations {
    fn load(loader: &Loader) -> Self {
        if !loader.world().resource::<Manifest>().is_on("variables") {
            return Self::default();
        }
        loader.read("modules/variables/variables.yml", |file| {
            let mut all = IndexMap::<_, Arc<Declared>>::new();
            for (name, field) in file.guarded("variables").definitions() {
                let declared = read(name, &field);
                if let Some(other) = all
                    .values()
                    .find(|it| it.is_on_experience_bar && declared.is_on_experience_bar)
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
        .guarded("scope")
        .choice("scope", &[("player", false), ("global", true)])
        .unwrap_or(false);
    let [is_permanent, has_value, is_read_only] = [
        ("permanent", true),
        ("has-value", true),
        ("read-only", false),
    ]
    .map(|(key, usual)| field.guarded(key).or(usual));
    let levels = field.guarded("levels");
    if levels.is_set() && !has_value {
        levels.warn("a variable without a value has no levels");
    }
    let curve = levels.optional().filter(|_| has_value);
    let exposed = levels.get("expose");
    let listed: Vec<_> = exposed
        .list()
        .iter()
        .filter_map(|it| it.choice("part", &Part::ALL))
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
        is_on_experience_bar: levels.get("experience-bar").or(false),
        name,
        is_global,
        is_permanent,
        has_value,
        is_read_only,
        curve,
    }
}
