//! LuckPerms' YAML groups. Nobody ends up with more than they had: a grant that is only for a time
//! or a place is left out, and such a denial holds everywhere.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use rungstone_core::config::{Field, Folder};

use super::{Target, id_of, quoted, read_file, text_of};

const GROUPS: &str = "modules/permissions/groups.yml";

const OUR_PREFIXES: [&str; 4] = [
    "rungstone",
    "survivalcore",
    "exyliasurvivalcore",
    "exyliaarmorskin",
];
const NAME_KEYS: [&str; 5] = ["permission", "group", "prefix", "suffix", "key"];

#[derive(Default)]
struct Group {
    id: String,
    weight: i32,
    /// The one of highest priority.
    prefix: Option<(i32, String)>,
    parents: Vec<String>,
    /// Those that it has only for a time or a place.
    limited_parents: Vec<String>,
    nodes: Vec<String>,
    denied_patterns: Vec<String>,
    losses: Vec<String>,
}

/// An item of any of a group's lists.
struct Node {
    name: String,
    value: Option<String>,
    priority: i32,
    is_limited: bool,
}

pub(super) fn import(folder: &Path, dir: &Path) -> anyhow::Result<Vec<String>> {
    let folder = Some(folder.join("groups"))
        .filter(|it| it.is_dir())
        .unwrap_or(folder.to_owned());
    let names = Folder::new(&folder, []).list("");
    anyhow::ensure!(
        !names.is_empty(),
        "{} has no .yml files of groups",
        folder.display()
    );
    let read = |name: &String| {
        read_file(&folder.join(format!("{name}.yml")), |file| {
            Group::read(name, file)
        })
    };
    let mut groups = names.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    for index in 0..groups.len() {
        let Group {
            id,
            limited_parents,
            denied_patterns,
            ..
        } = &groups[index];
        if let Some(pattern) = denied_patterns.first() {
            anyhow::bail!(
                "{id} denies the pattern `{pattern}`; write out its nodes, and import again"
            );
        }
        let denials = denials_of(limited_parents.clone(), &groups);
        groups[index].nodes.extend(denials);
    }
    let text = groups
        .iter()
        .fold("groups:\n".to_owned(), |text, group| text + &group.yaml());
    let warnings = Target::open(dir, GROUPS)?.finish(&text, &format!("{} groups", groups.len()))?;
    let losses = groups
        .iter()
        .flat_map(|it| it.losses.iter().map(|loss| format!("{}: {loss}", it.id)));
    let members = "users and tracks. Use /lp user <player> parent add <group>".to_owned();
    Ok(losses.chain(warnings).chain([members]).collect())
}

/// Of the groups `ids`, and of all that they inherit from.
fn denials_of(mut ids: Vec<String>, groups: &[Group]) -> Vec<String> {
    let (mut denials, mut unseen) = (Vec::new(), Vec::from_iter(groups));
    while let Some(id) = ids.pop() {
        for group in unseen.extract_if(.., |group| group.id == id) {
            denials.extend(
                group
                    .nodes
                    .iter()
                    .filter(|node| node.starts_with('-'))
                    .cloned(),
            );
            ids.extend(group.parents.iter().chain(&group.limited_parents).cloned());
        }
    }
    denials
}

/// The game's own commands have other nodes here.
fn our_name(node: &str) -> String {
    let prefixes = ["minecraft.command.", "bukkit.command."];
    match prefixes.iter().find_map(|prefix| node.strip_prefix(prefix)) {
        Some("msg") => "rungstone.command.tell".to_owned(),
        Some("teleport") => "rungstone.command.tp".to_owned(),
        // Here that would also be /lp and the like.
        Some("*") | None => node.to_owned(),
        Some(command) => format!("rungstone.command.{command}"),
    }
}

impl Group {
    fn read(file_name: &str, file: &Field) -> Self {
        let mut group = Self {
            id: id_of(&text_of(file, "name").unwrap_or(file_name.into())),
            ..Self::default()
        };
        for (key, list) in file.entries() {
            let nodes = || list.list().into_iter().filter_map(|item| Node::read(&item));
            match key.to_lowercase().as_str() {
                "name" => {}
                "permissions" => nodes().for_each(|node| group.take(node)),
                "parents" => nodes().for_each(|it| {
                    group.take(Node {
                        name: format!("group.{}", it.name),
                        ..it
                    })
                }),
                "prefixes" => nodes().for_each(|it| {
                    group.take(Node {
                        name: format!("prefix.{}.{}", it.priority, it.name),
                        ..it
                    })
                }),
                "meta" => nodes().for_each(|it| match (it.name.as_str(), &it.value) {
                    ("weight", Some(weight)) => group.take(Node {
                        name: format!("weight.{weight}"),
                        ..it
                    }),
                    _ => group.losses.push(format!("the meta `{}`", it.name)),
                }),
                _ => group.losses.push(format!("its {key}")),
            }
        }
        let plugins = group
            .nodes
            .iter()
            .filter_map(|it| Some(it.trim_start_matches('-').split_once('.')?.0));
        let unread: BTreeSet<_> = plugins
            .filter(|plugin| !OUR_PREFIXES.contains(plugin))
            .collect();
        if !unread.is_empty() {
            let unread = Vec::from_iter(unread).join(", ");
            group.losses.push(format!(
                "the nodes of {unread}: kept, but nothing here reads them"
            ));
        }
        group
    }

    fn take(
        &mut self,
        Node {
            name,
            value,
            is_limited,
            ..
        }: Node,
    ) {
        let is_denial = value.is_some_and(|it| it.eq_ignore_ascii_case("false"));
        let (kind, rest) = name.split_once('.').unwrap_or(("", &name));
        let ranked = rest
            .split_once('.')
            .and_then(|(rank, text)| Some((rank.parse().ok()?, text.to_owned())));
        let is_pattern =
            name.to_lowercase().starts_with("r=") || name.contains(['(', '{']) && kind != "prefix";
        let loss = match (kind.to_lowercase().as_str(), is_denial) {
            (_, true) if is_pattern => return self.denied_patterns.push(name),
            _ if is_pattern => "a pattern",
            ("group", false) if is_limited => {
                self.limited_parents.push(id_of(rest));
                "it is limited, so its grants are left out and its denials always hold"
            }
            _ if is_limited && !is_denial => "it is only for a time or a place",
            ("group", false) => return self.parents.push(id_of(rest)),
            ("weight", false) if rest.parse::<i32>().is_ok() => {
                return self.weight = self.weight.max(rest.parse().unwrap_or(0));
            }
            ("prefix", false) if ranked.is_some() => {
                return self.prefix = self.prefix.take().max(ranked);
            }
            ("group" | "weight" | "prefix" | "suffix" | "meta" | "displayname", _) => {
                "groups here have no such thing"
            }
            _ => {
                self.nodes.push(format!(
                    "{}{}",
                    if is_denial { "-" } else { "" },
                    our_name(&name.trim().to_lowercase())
                ));
                if !is_limited {
                    return;
                }
                "the limits of this denial, which now always holds"
            }
        };
        self.losses.push(format!("`{name}`: {loss}"));
    }

    fn yaml(&self) -> String {
        let mut text = format!("  {}:\n    weight: {}\n", quoted(&self.id), self.weight);
        if let Some((_, prefix)) = &self.prefix {
            _ = writeln!(text, "    prefix: {}", quoted(prefix));
        }
        // Of a node that is there twice the later counts, so denials come last.
        let mut nodes = self.nodes.clone();
        nodes.sort_by_key(|node| node.starts_with('-'));
        for (key, all) in [("parents", &self.parents), ("permissions", &nodes)] {
            if !all.is_empty() {
                _ = writeln!(text, "    {key}:");
            }
            all.iter()
                .for_each(|it| _ = writeln!(text, "      - {}", quoted(it)));
        }
        text
    }
}

impl Node {
    /// `name`, `name: {value: …}`, or `{permission: name, value: …}`.
    fn read(item: &Field) -> Option<Self> {
        if !item.is_section() {
            return Some(Self {
                name: item.text()?.to_owned(),
                value: None,
                priority: 0,
                is_limited: false,
            });
        }
        let (name, details) = match item.entries().as_slice() {
            [(_, details)] if details.is_section() => {
                ((*item.keys().first()?).to_owned(), details.clone())
            }
            [(name, value)] if !NAME_KEYS.contains(name) => {
                let value = value.text().map(str::to_owned);
                return Some(Self {
                    name: (*name).to_owned(),
                    value,
                    priority: 0,
                    is_limited: false,
                });
            }
            _ => (
                NAME_KEYS
                    .iter()
                    .find_map(|key| text_of(item, key))
                    .unwrap_or_else(|| {
                        item.error("names no permission, group or prefix");
                        String::new()
                    }),
                item.clone(),
            ),
        };
        let is_limit = |(key, limit): &(&str, Field)| match *key {
            "context" => !limit.is_empty(),
            "expiry" | "server" | "world" => limit
                .text()
                .is_some_and(|it| !["0", "global"].contains(&it)),
            _ => false,
        };
        Some(Self {
            name,
            value: text_of(&details, "value"),
            priority: text_of(&details, "priority")
                .and_then(|it| it.parse().ok())
                .unwrap_or(0),
            is_limited: details.entries().iter().any(is_limit),
        })
    }
}
