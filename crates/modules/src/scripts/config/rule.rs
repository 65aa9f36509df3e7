//! An entry of `rules`, in `rules.yml` or in a room's file.

use std::time::Duration;

use rungstone_core::prelude::*;
use rungstone_core::rules::script::Chain;

use super::condition::RuleCondition;
use super::trigger::{RuleScope, Trigger};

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
    pub(super) fn read(id: String, field: &Field, scope: RuleScope) -> Option<Self> {
        let conditions = field
            .guarded("conditions")
            .list()
            .iter()
            .filter_map(|condition| RuleCondition::read(condition, scope))
            .collect();
        let is_once = field.guarded("once").or(false);
        let cooldown = field.guarded("cooldown").or_default();
        let chain = field.guarded("tokens").required().unwrap_or_default();
        let trigger = Trigger::read(field.guarded("trigger").needed(), scope)?;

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
