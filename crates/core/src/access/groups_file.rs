//! Reading `modules/permissions/groups.yml`.

use std::collections::BTreeMap;

use super::groups::{DEFAULT, DeclaredGroups, Group};
use super::permissions::{check_not_pattern, group_named_by};
use super::{multipliers, wildcards};
use crate::config::{Config, Field, Key, Kind, Loader, unknown};
use crate::model::spelling::canonical;
use crate::runtime::manifest::Manifest;

const FILE: &[Key] = &[Key::new(
    "groups",
    Kind::Entries("id", &Kind::Section(GROUP)),
    "The groups, each under a name that you choose. The group `default` always exists.",
)];

const GROUP: &[Key] = &[
    Key::new(
        "weight",
        Kind::Whole,
        "A group with a higher weight wins over one with a lower weight.",
    )
    .default("0"),
    Key::new(
        "prefix",
        Kind::Text,
        "The text that `%luckperms_prefix%` shows. A player gets the prefix of their \
         highest-weight group that has one.",
    ),
    multipliers::key(
        "Multiplies the money that members earn by farming and selling. Of a player's groups, only \
         the highest multiplier counts.",
    )
    .otherwise("1"),
    Key::new(
        "parents",
        Kind::LINES,
        "The groups that this group inherits from.",
    ),
    Key::new(
        "permissions",
        Kind::List(&Kind::Either(&[
            Kind::Text,
            Kind::Entries("node", &Kind::Switch),
        ])),
        "The group's nodes. Write `-node` or `node: false` to deny one.",
    )
    .guarded(),
];

impl Config for DeclaredGroups {
    fn load(loader: &Loader) -> Self {
        if !loader.world().resource::<Manifest>().is_on("permissions") {
            return Self::default();
        }
        loader.read("modules/permissions/groups.yml", FILE, |file| {
            let groups = file.get("groups").definitions();
            let ids: Vec<_> = groups
                .iter()
                .map(|(id, _)| id.as_str())
                .chain([DEFAULT])
                .collect();
            Self(
                groups
                    .iter()
                    .map(|(id, field)| (id.clone(), read_group(id, field, &ids)))
                    .collect(),
            )
        })
    }
}

fn read_group(id: &str, field: &Field, ids: &[&str]) -> Group {
    let parent = |item: &Field| {
        let id = item.or_default::<String>().trim().to_lowercase();
        if !ids.contains(&id.as_str()) {
            item.warn(unknown("group", &id, ids));
        }
        id
    };
    let mut parents: Vec<_> = field.get("parents").list().iter().map(parent).collect();
    let mut nodes = BTreeMap::new();
    for ListedNode {
        item,
        node,
        is_given,
    } in read_nodes(&field.get("permissions"))
    {
        if let Err(cause) = check_not_pattern(&node) {
            item.warn(cause.bare(item.world()).plain());
        }
        if is_given {
            wildcards::warn_of_staff_commands(&item, id, &node);
        }
        match group_named_by(&node).filter(|group| is_given && ids.contains(group)) {
            Some(group) => parents.push(group.to_owned()),
            None => {
                nodes.insert(node, is_given);
            }
        }
    }
    Group {
        weight: field.get("weight").or_default(),
        prefix: field.get("prefix").or_default(),
        multiplier: multipliers::read(field),
        parents,
        nodes,
    }
}

/// One entry of a group's `permissions`.
struct ListedNode<'a> {
    item: Field<'a>,
    node: String,
    is_given: bool,
}

/// Each is `node`, `-node` or `node: false`.
fn read_nodes<'a>(list: &Field<'a>) -> Vec<ListedNode<'a>> {
    let mut nodes = Vec::new();
    for item in list.list() {
        if item.is_section() {
            for (node, value) in item.entries() {
                let is_given = value.or(true);
                nodes.push(ListedNode {
                    item: value,
                    node: canonical(node),
                    is_given,
                });
            }
        } else if let Some(node) = item.required::<String>() {
            let denied = node.trim().strip_prefix('-');
            nodes.push(ListedNode {
                item,
                node: canonical(denied.unwrap_or(&node).trim()),
                is_given: denied.is_none(),
            });
        }
    }
    nodes
}
