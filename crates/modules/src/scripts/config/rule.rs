//! An entry of `rules`, in `rules.yml` or in a room's file.

use std::time::Duration;

use rungstone_core::config::{Key, Kind, Shared};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::Chain;

use super::condition::RuleCondition;
use super::trigger::{RuleScope, Trigger};

static RULE: Shared = Shared::new("rule", "scripts.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new(
        "trigger",
        Trigger::KIND,
        "What starts the rule. Write a trigger's type alone, or a section.",
    )
    .required()
    .guarded(),
    Key::new(
        "conditions",
        Kind::List(&RuleCondition::KIND),
        "The conditions, all of which must be true. Each is a comparison alone, or a section.",
    )
    .guarded(),
    Key::new(
        "once",
        Kind::Switch,
        "With `true`, the rule runs only once for each player.",
    )
    .default("false")
    .guarded(),
    Key::new(
        "cooldown",
        Kind::Duration,
        "How long a player must wait before the rule runs for them again.",
    )
    .guarded(),
    Key::new("tokens", Chain::KIND, "The chain to run.")
        .required()
        .guarded(),
];

/// Starts a chain when its trigger fires and its conditions hold.
pub(crate) struct Rule {
    /// A room's rule has the id `<room>.<id>`.
    pub(crate) id: String,
    /// The only room in which it fires.
    pub(crate) room: Option<String>,
    pub(crate) trigger: Trigger,
    pub(crate) conditions: Vec<RuleCondition>,
    pub(crate) is_once: bool,
    pub(crate) cooldown: Duration,
    pub(crate) chain: Chain,
}

impl Rule {
    pub(super) const KIND: Kind = Kind::Shared(&RULE);

    pub(super) fn read(id: String, field: &Field, scope: RuleScope) -> Option<Self> {
        let conditions = field
            .get("conditions")
            .list()
            .iter()
            .filter_map(|condition| RuleCondition::read(condition, scope))
            .collect();
        let is_once = field.get("once").or_default();
        let cooldown = field.get("cooldown").or_default();
        let chain = field.get("tokens").required().unwrap_or_default();
        let trigger = Trigger::read(field.get("trigger").needed(), scope)?;

        let id = match scope.room {
            Some(room) => format!("{room}.{id}"),
            None => id,
        };
        Some(Self {
            id,
            room: scope.room.map(str::to_owned),
            trigger,
            conditions,
            is_once,
            cooldown,
            chain,
        })
    }
}
