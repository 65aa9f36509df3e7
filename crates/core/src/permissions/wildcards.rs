//! Nodes that end in `*`, and the staff commands that one may give by accident.

use std::collections::BTreeSet;

use bevy_ecs::world::World;

use super::{gives, groups, set_by, through_parents};
use crate::commands::staff::staff_forms;
use crate::config::{Field, Severity};
use crate::placeholders::canonical;

/// For `a.b.c`: `a.b.*`, `a.*`, `*`.
pub(super) fn over(node: &str) -> impl Iterator<Item = String> {
    let stems = node.rmatch_indices('.').map(|(at, _)| &node[..=at]);
    stems.chain([""]).map(|stem| [stem, "*"].concat())
}

/// A lone `*` is plainly meant to give everything, unless everyone has it.
pub(super) fn warn_of_staff_commands(field: &Field, group: &str, wildcard: &str) {
    if !wildcard.ends_with('*') || (wildcard == "*" && group != groups::DEFAULT) {
        return;
    }
    let (group, wildcard) = (group.to_owned(), wildcard.to_owned());
    field.check_later(move |world| {
        let commands = Vec::from_iter(staff_commands_given(world, &group, &wildcard));
        if commands.is_empty() {
            return Ok(());
        }
        let cause = format!(
            "`{wildcard}` lets `{group}` run these staff commands: /{}. List their nodes by name, \
             with a `-` before each that the group should not have",
            commands.join(", /")
        );
        Err((Severity::Warning, cause))
    });
}

pub fn staff_commands_given(world: &World, group: &str, wildcard: &str) -> BTreeSet<&'static str> {
    let wildcard = canonical(wildcard);
    let set = set_by(world, groups::of_member(world, group));
    let is_by_wildcard = |node: &String| {
        through_parents(world.resource(), &set, node, 0).is_none()
            && over(node)
                .find(|other| set(other).is_some())
                .is_some_and(|it| it == wildcard)
    };
    let is_given = |nodes: &[String]| {
        nodes.iter().any(is_by_wildcard) && nodes.iter().all(|node| gives(world, group, node))
    };
    let forms = staff_forms(world).into_iter();
    forms
        .filter(|(_, nodes)| is_given(nodes))
        .map(|(name, _)| name)
        .collect()
}
