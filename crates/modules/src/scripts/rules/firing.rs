//! Finds the rules that are due, and starts their chains.

use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{self, Chain};
use rungstone_core::runtime::clock;
use rungstone_core::saving;

use super::conditions;
use crate::scripts::config::{Rule, ScriptsConfig, TriggerKey};
use crate::scripts::room;

pub(super) fn has_rules(world: &World, key: &TriggerKey) -> bool {
    world.config::<ScriptsConfig>().rules.contains_key(key)
}

/// Runs the rules for `key` in the order of the files, so that each sees what those before it did.
/// `values` is called only if there are any.
pub(super) fn fire(
    world: &mut World,
    player: Player,
    key: &TriggerKey,
    values: impl FnOnce(&World) -> Tokens,
) {
    let config = world.config::<ScriptsConfig>();
    let Some(rules) = config.rules.get(key) else {
        return;
    };
    if key.can_be_repeated() && saving::is_stalled(world) {
        return;
    }

    let values = values(world);
    let room_id = room::current(world, player).map(|room| room.id.clone());
    for rule in rules {
        if rule.room.is_some() && rule.room != room_id {
            continue;
        }
        let tokens = Tokens::new()
            .with("room", room_id.as_deref().unwrap_or_default())
            .and(&values);
        if rule.trigger.accepts(&tokens) && is_due(world, player, rule, &tokens) {
            start(world, player, rule, tokens);
        }
    }
}

fn is_due(world: &World, player: Player, rule: &Rule, tokens: &Tokens) -> bool {
    let holds = |condition| conditions::holds(world, player, tokens, condition);
    can_run_again(world, player, rule)
        && !script::is_running(world, player, &reason(rule))
        && rule.conditions.iter().all(holds)
}

fn can_run_again(world: &World, player: Player, rule: &Rule) -> bool {
    let Some(last_run) = player.number(world, &last_run_key(rule)) else {
        return true;
    };
    !rule.is_once && Timestamp(last_run).after(rule.cooldown) <= clock::now(world)
}

/// A rule that cannot run whole is not recorded, so the player still gets it once it is fixed.
fn start(world: &mut World, player: Player, rule: &Rule, tokens: Tokens) {
    if let Err(refusal) = rule.chain.check(world) {
        Chain::report(world, player, &reason(rule), &refusal);
        return;
    }
    if rule.is_once || !rule.cooldown.is_zero() {
        player.set(world, &last_run_key(rule), clock::now(world).0);
    }
    rule.chain.run(world, player, &reason(rule), tokens);
}

/// The player variable that holds when the rule last ran.
fn last_run_key(rule: &Rule) -> String {
    format!("scripts.rule.{}", rule.id)
}

/// What the rule's chain is called in logs and in the audit trail.
fn reason(rule: &Rule) -> String {
    format!("rule {}", rule.id)
}
