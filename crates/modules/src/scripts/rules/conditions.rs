//! Whether a rule's condition holds for a player.

use rungstone_core::goods::inventory;
use rungstone_core::model::number;
use rungstone_core::prelude::*;

use crate::scripts::config::{Predicate, RuleCondition};
use crate::scripts::room;

/// A condition that cannot be evaluated does not hold, with `not` or without.
pub(super) fn holds(
    world: &World,
    player: Player,
    tokens: &Tokens,
    condition: &RuleCondition,
) -> bool {
    match evaluate(world, player, tokens, &condition.predicate) {
        Some(is_true) => is_true != condition.is_negated,
        None => false,
    }
}

fn evaluate(world: &World, player: Player, tokens: &Tokens, predicate: &Predicate) -> Option<bool> {
    match predicate {
        Predicate::Comparison(comparison) => Some(comparison.holds(world, Some(player), tokens)),
        Predicate::FlagIsSet(flag) => Some(flag.value(world, player).is_some()),
        Predicate::HasItem { kind, amount } => {
            Some(inventory::count(world, player, *kind) >= *amount)
        }
        Predicate::FlagEquals { flag, value } => {
            let held = flag.value(world, player).unwrap_or_default();
            let wanted = value.resolve(world, Some(player), tokens)?;
            Some(held == wanted)
        }
        Predicate::FlagCompares {
            flag,
            operator,
            value,
        } => {
            let held = flag.value(world, player).unwrap_or_default();
            let held = number::signed(&held).unwrap_or_default();
            let other = value.resolve(world, Some(player), tokens)?;
            let other = number::signed(&other).ok()?;
            Some(operator(held.cmp(&other)))
        }
        Predicate::SwitchIsOn { switch, id, room } => {
            let kind = switch.part_kind();
            let part = room::locate_part(world, player, tokens, kind, id, room).ok()?;
            Some(switch.is_on(world, player, &part.room, id))
        }
    }
}
