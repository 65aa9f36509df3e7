//! Whether a player has a permission node.

use bevy_ecs::world::World;

use super::{grants, groups};
use crate::model::spelling::canonical;
use crate::runtime::manifest::{Manifest, PermissionDefault};
use crate::state::player::Player;
use crate::text::Styled;
use crate::text::messages::{Notice, notice};

/// Deeper than any real manifest, and the end of one whose children form a loop.
const MAX_ANCESTORS: usize = 8;

pub fn has(world: &World, player: Player, node: &str) -> bool {
    checker(world, player)(node)
}

/// The highest `n`, up to `most`, for which the player has the node `<stem>.<n>`.
pub fn highest_number(world: &World, player: Player, stem: &str, most: i64) -> Option<i64> {
    let holds = checker(world, player);
    (1..=most).rev().find(|n| holds(&format!("{stem}.{n}")))
}

/// [`has`], for asking about many nodes.
pub fn checker(world: &World, player: Player) -> impl Fn(&str) -> bool {
    let all = groups::inherited(world, grants::groups(world, player));
    let of_groups = set_by(world, all.clone());
    let own = grants::nodes(world, player);
    let is_op = grants::is_operator(world, player);
    let set = move |node: &str| match own.binary_search_by(|held| held.as_str().cmp(node)) {
        Ok(_) => grants::node(world, player, node),
        Err(_) => of_groups(node),
    };
    move |node| {
        let node = canonical(node);
        match group_named_by(&node) {
            Some(group) => set(&node).unwrap_or_else(|| all.iter().any(|held| held == group)),
            None => decide(world.resource(), &set, is_op, &node),
        }
    }
}

/// Whether a member of `group` has the node, if they have nothing else.
pub(crate) fn gives(world: &World, group: &str, node: &str) -> bool {
    let set = set_by(world, groups::of_member(world, group));
    decide(world.resource(), &set, false, node)
}

/// What the first of `groups` that names exactly a node says of it.
pub(super) fn set_by(world: &World, groups: Vec<String>) -> impl Fn(&str) -> Option<bool> {
    let groups: Vec<_> = groups
        .into_iter()
        .map(|group| groups::lookup(world, group))
        .collect();
    move |node| groups.iter().find_map(|group| group(node))
}

/// As in LuckPerms, the node `group.vip` is membership of `vip`. `node` is in lower case.
pub fn group_named_by(node: &str) -> Option<&str> {
    node.strip_prefix("group.")
}

/// Refuses LuckPerms' regular expressions and shorthand, which would be stored and never match.
pub fn check_not_pattern(node: &str) -> Result<(), Notice> {
    let node = node.to_lowercase();
    if node.starts_with("r=") || node.contains(['{', '(', '|']) {
        return Err(notice("core.permission-pattern")
            .with("node", node)
            .until_fixed());
    }
    Ok(())
}

/// `set` says what the player or their groups have for exactly one node.
fn decide(
    manifest: &Manifest,
    set: &dyn Fn(&str) -> Option<bool>,
    is_op: bool,
    node: &str,
) -> bool {
    let declared = |node: &str| manifest.permissions.get(node).map(|entry| entry.default);
    let by_default = |node: &str| declared(node)?.include(is_op).then_some(true);
    through_parents(manifest, set, node, 0)
        .or_else(|| wildcards_over(node).find_map(|wildcard| set(&wildcard)))
        .or_else(|| through_parents(manifest, &by_default, node, 0))
        .unwrap_or_else(|| {
            let holders = declared(node)
                .or_else(|| wildcards_over(node).find_map(|wildcard| declared(&wildcard)));
            holders
                .unwrap_or(PermissionDefault::Operators)
                .include(is_op)
        })
}

/// What `set` says of a node, or else of a node that lists it under `children`.
pub(super) fn through_parents(
    manifest: &Manifest,
    set: &dyn Fn(&str) -> Option<bool>,
    node: &str,
    depth: usize,
) -> Option<bool> {
    set(node).or_else(|| {
        let parents = manifest
            .parents
            .get(node)
            .filter(|_| depth < MAX_ANCESTORS)?;
        parents.iter().find_map(|(parent, grants)| {
            Some(through_parents(manifest, set, parent, depth + 1)? == *grants)
        })
    })
}

/// The wildcards that cover a node, nearest first. For `a.b.c` they are `a.b.*`, `a.*` and `*`.
pub(super) fn wildcards_over(node: &str) -> impl Iterator<Item = String> {
    let stems = node.rmatch_indices('.').map(|(at, _)| &node[..=at]);
    stems.chain([""]).map(|stem| [stem, "*"].concat())
}

/// The heaviest group that the player is in directly.
pub fn primary_group(world: &World, player: Player) -> String {
    grants::groups(world, player)
        .into_iter()
        .next()
        .unwrap_or_default()
}

/// The prefix of the first of the player's groups, or of those that they inherit, that has one.
pub fn prefix(world: &World, player: Player) -> Styled {
    let groups = groups::inherited(world, grants::groups(world, player));
    let mut prefixes = groups.iter().map(|group| groups::prefix(world, group));
    prefixes
        .find(|prefix| !prefix.is_empty())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::manifest::PermissionEntry;

    fn holds(set: &[(&str, bool)], is_op: bool, node: &str) -> bool {
        let mut manifest = Manifest::default();
        for (node, default) in [
            ("a.open", PermissionDefault::Everyone),
            ("a.closed", PermissionDefault::Nobody),
        ] {
            let entry = PermissionEntry {
                description: String::new(),
                default,
            };
            manifest.permissions.insert(node.to_owned(), entry);
        }
        manifest
            .parents
            .insert("a.closed".to_owned(), vec![("kit".to_owned(), true)]);
        manifest
            .parents
            .insert("kit".to_owned(), vec![("a.closed".to_owned(), true)]);
        let set = |node: &str| {
            set.iter()
                .find(|(name, _)| *name == node)
                .map(|(_, value)| *value)
        };
        decide(&manifest, &set, is_op, node)
    }

    #[test]
    fn with_nothing_set_the_manifest_decides() {
        assert!(holds(&[], false, "a.open"));
        assert!(!holds(&[], true, "a.closed"));
        assert!(holds(&[], true, "undeclared") && !holds(&[], false, "undeclared"));
    }

    #[test]
    fn exact_beats_children_beats_wildcards_beats_the_default() {
        assert!(!holds(
            &[("a.closed", false), ("kit", true)],
            false,
            "a.closed"
        ));
        assert!(holds(&[("kit", true), ("a.*", false)], false, "a.closed"));
        assert!(!holds(&[("a.*", false), ("*", true)], false, "a.open"));
    }

    #[test]
    fn a_wildcard_does_not_match_its_own_stem() {
        assert!(holds(&[("a.*", true)], false, "a.b.c"));
        assert!(!holds(&[("a.*", true)], false, "a"));
    }
}
