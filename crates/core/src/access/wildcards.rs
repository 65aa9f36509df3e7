//! Nodes that end in `*`, and the staff commands that one may give by accident.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;

use super::groups;
use super::permissions::{gives, set_by, through_parents, wildcards_over};
use crate::config::{Field, Severity};
use crate::model::spelling::canonical;

/// Lists each form of a staff command, as its command's name and the nodes that open it. The
/// commands put it in the world.
#[derive(Resource)]
pub(crate) struct StaffForms(pub(crate) fn(&World) -> Vec<(&'static str, Vec<String>)>);

/// Warns the owner if a wildcard gives staff commands. A lone `*` is plainly meant to give
/// everything, so it passes unless everyone has it.
pub(super) fn warn_of_staff_commands(field: &Field, group: &str, wildcard: &str) {
    if !wildcard.ends_with('*') || (wildcard == "*" && group != groups::DEFAULT) {
        return;
    }
    let group = group.to_owned();
    let wildcard = wildcard.to_owned();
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

/// The staff commands that a group's members can run because of this wildcard.
pub fn staff_commands_given(world: &World, group: &str, wildcard: &str) -> BTreeSet<&'static str> {
    let wildcard = canonical(wildcard);
    let set = set_by(world, groups::of_member(world, group));
    let is_by_wildcard = |node: &String| {
        through_parents(world.resource(), &set, node, 0).is_none()
            && wildcards_over(node)
                .find(|other| set(other).is_some())
                .is_some_and(|nearest| nearest == wildcard)
    };
    let is_given = |nodes: &[String]| {
        nodes.iter().any(is_by_wildcard) && nodes.iter().all(|node| gives(world, group, node))
    };
    let forms = world.resource::<StaffForms>().0(world).into_iter();
    forms
        .filter(|(_, nodes)| is_given(nodes))
        .map(|(name, _)| name)
        .collect()
}
