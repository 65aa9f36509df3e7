//! Groups: as `groups.yml` declares them, with the changes that commands made laid over.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::world::World;
use rust_decimal::Decimal;

use crate::config::Configs;
use crate::model::spelling::canonical;
use crate::runtime::events::emit;
use crate::runtime::manifest::Manifest;
use crate::state::events::{NetworkVariableEvent, PermissionsEvent};
use crate::state::holder::{Holder, Network};
use crate::state::player;
use crate::text::{Styled, Template};

/// The group that every player is in.
pub const DEFAULT: &str = "default";
const STORED: &str = "permissions.group.";
const CREATED: &str = "permissions.created.";
/// Stored for a node or a parent that the file has and a command took away.
const UNSET: i64 = -1;

/// The groups as `groups.yml` has them, by name.
#[derive(Default)]
pub(super) struct DeclaredGroups(pub(super) BTreeMap<String, Group>);

pub(super) struct Group {
    pub(super) weight: i32,
    pub(super) prefix: Styled,
    pub(super) multiplier: Option<Decimal>,
    pub(super) parents: Vec<String>,
    pub(super) nodes: BTreeMap<String, bool>,
}

fn key(group: &str, rest: &str) -> String {
    format!("{STORED}{group}.{rest}")
}

/// Every group, heaviest first.
pub fn all(world: &World) -> Vec<String> {
    let declared = world.config::<DeclaredGroups>();
    let created = Network
        .under(world, CREATED)
        .into_iter()
        .chain([DEFAULT])
        .map(str::to_owned);
    by_weight(world, declared.0.keys().cloned().chain(created))
}

/// Heaviest first, without repeats. `default` is last among its equals.
pub(super) fn by_weight(world: &World, groups: impl Iterator<Item = String>) -> Vec<String> {
    let mut groups: Vec<_> = groups.collect::<BTreeSet<_>>().into_iter().collect();
    groups.sort_by_key(|group| (Reverse(weight(world, group)), group == DEFAULT));
    groups
}

pub fn weight(world: &World, group: &str) -> i32 {
    world
        .config::<DeclaredGroups>()
        .0
        .get(group)
        .map_or(0, |group| group.weight)
}

pub fn prefix(world: &World, group: &str) -> Styled {
    match Network.text(world, &key(group, "prefix")) {
        Some(prefix) => Template::new(prefix, world).fixed(),
        None => world
            .config::<DeclaredGroups>()
            .0
            .get(group)
            .map(|declared| declared.prefix.clone())
            .unwrap_or_default(),
    }
}

/// The groups that this one inherits from directly, heaviest first.
pub fn parents(world: &World, group: &str) -> Vec<String> {
    let declared = world.config::<DeclaredGroups>();
    let changed = Network
        .under(world, &key(group, "parent."))
        .into_iter()
        .map(str::to_owned);
    let named = declared
        .0
        .get(group)
        .into_iter()
        .flat_map(|declared| declared.parents.clone())
        .chain(changed);
    let is_kept =
        |parent: &String| Network.count(world, &key(group, &format!("parent.{parent}"))) != UNSET;
    by_weight(world, named.filter(is_kept))
}

/// `groups` and all that they inherit, depth first.
pub fn inherited(world: &World, groups: Vec<String>) -> Vec<String> {
    let mut found = Vec::new();
    let mut next = groups;
    next.reverse();
    while let Some(group) = next.pop() {
        if !found.contains(&group) {
            next.extend(parents(world, &group).into_iter().rev());
            found.push(group);
        }
    }
    found
}

/// All that a member of `group` is in, in the order in which they are asked about a node.
pub(super) fn of_member(world: &World, group: &str) -> Vec<String> {
    inherited(
        world,
        by_weight(world, [group, DEFAULT].into_iter().map(str::to_owned)),
    )
}

/// [`node`], for asking about many.
pub(super) fn lookup(world: &World, group: String) -> impl Fn(&str) -> Option<bool> {
    let declared = world.config::<DeclaredGroups>();
    let changed = Network.under(world, &key(&group, "node."));
    move |name| match changed.binary_search(&name) {
        Ok(_) => node(world, &group, name),
        Err(_) => declared.0.get(&group)?.nodes.get(name).copied(),
    }
}

fn node(world: &World, group: &str, node: &str) -> Option<bool> {
    match Network.number(world, &key(group, &format!("node.{node}"))) {
        Some(UNSET) => None,
        Some(value) => Some(value != 0),
        None => world
            .config::<DeclaredGroups>()
            .0
            .get(group)?
            .nodes
            .get(node)
            .copied(),
    }
}

/// The group's own nodes.
pub fn nodes(world: &World, group: &str) -> BTreeMap<String, bool> {
    let declared = world.config::<DeclaredGroups>();
    let declared = declared
        .0
        .get(group)
        .into_iter()
        .flat_map(|declared| declared.nodes.keys().map(String::as_str));
    let names = declared.chain(Network.under(world, &key(group, "node.")));
    names
        .filter_map(|name| Some((name.to_owned(), node(world, group, name)?)))
        .collect()
}

pub fn create(world: &mut World, group: &str) {
    Network.set(world, &format!("{CREATED}{group}"), 1);
}

/// Grants or denies a node to a group, or with `None` takes it off the group.
pub fn set_node(world: &mut World, group: &str, node: &str, value: Option<bool>) {
    let name = key(group, &format!("node.{}", canonical(node)));
    change(world, &name, value.map_or(UNSET, i64::from));
}

pub fn set_parent(world: &mut World, group: &str, parent: &str, inherits: bool) {
    let name = key(group, &format!("parent.{parent}"));
    change(world, &name, if inherits { 1 } else { UNSET });
}

pub fn set_prefix(world: &mut World, group: &str, prefix: &str) {
    Network.set(world, &key(group, "prefix"), prefix);
}

fn change(world: &mut World, name: &str, value: i64) {
    Network.set(world, name, value);
    forget_needless_unsets(world);
    announce(world);
}

/// Deletes each unset of something that the file no longer has. An unset hides what the file says
/// now, and must not hide what it may say later.
pub(super) fn forget_needless_unsets(world: &mut World) {
    if !world.resource::<Manifest>().is_on("permissions") {
        return;
    }
    let declared = world.config::<DeclaredGroups>();
    let is_in_file = |rest: &str| {
        let (group, rest) = rest.split_once('.')?;
        let group = declared.0.get(group)?;
        Some(match rest.split_once('.')? {
            ("node", node) => group.nodes.contains_key(node),
            (_, parent) => group.parents.iter().any(|listed| listed == parent),
        })
    };
    let stored = Network.under(world, STORED).into_iter();
    let unlisted = stored.filter(|rest| is_in_file(rest) != Some(true));
    let names: Vec<_> = unlisted.map(|rest| format!("{STORED}{rest}")).collect();
    for name in names {
        if Network.number(world, &name) == Some(UNSET) {
            Network.remove(world, &name);
        }
    }
}

pub(super) fn follow_other_servers(world: &mut World, change: &NetworkVariableEvent) {
    if change.name.starts_with(STORED) {
        announce(world);
    }
}

fn announce(world: &mut World) {
    for player in player::online(world).to_vec() {
        emit(world, PermissionsEvent(player));
    }
}
