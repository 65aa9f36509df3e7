//! LuckPerms' YAML groups. Nobody ends up with more than they had: a grant that is only for a time
//! or a place is left out, and such a denial holds everywhere.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use rungstone_core::config::{Field, Folder};

use super::target::Target;
use super::yaml::{id_of, quoted, read_file, text_of};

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
    let mut groups = read_groups(folder)?;
    for index in 0..groups.len() {
        let group = &groups[index];
        if let Some(pattern) = group.denied_patterns.first() {
            let id = &group.id;
            anyhow::bail!(
                "{id} denies the pattern `{pattern}`; write out its nodes, and import again"
            );
        }
        let denials = denials_of(group.limited_parents.clone(), &groups);
        groups[index].nodes.extend(denials);
    }

    let mut text = "groups:\n".to_owned();
    let mut losses = Vec::new();
    for group in &groups {
        text += &group.yaml();
        for loss in &group.losses {
            losses.push(format!("{}: {loss}", group.id));
        }
    }
    let target = Target::open(dir, GROUPS)?;
    losses.extend(target.finish(&text, &format!("{} groups", groups.len()))?);
    losses.push("users and tracks. Use /lp user <player> parent add <group>".to_owned());
    Ok(losses)
}

/// `folder` is LuckPerms' `yaml-storage`, or the `groups` in it.
fn read_groups(folder: &Path) -> anyhow::Result<Vec<Group>> {
    let inner = folder.join("groups");
    let folder = if inner.is_dir() { &inner } else { folder };
    let names = Folder::new(folder, []).list("");
    anyhow::ensure!(
        !names.is_empty(),
        "{} has no .yml files of groups",
        folder.display()
    );

    let mut groups = Vec::new();
    for name in &names {
        let path = folder.join(format!("{name}.yml"));
        groups.push(read_file(&path, |file| Group::read(name, file))?);
    }
    Ok(groups)
}

/// The denials of the groups `ids`, and of all that they inherit from.
fn denials_of(mut ids: Vec<String>, groups: &[Group]) -> Vec<String> {
    let mut denials = Vec::new();
    let mut unseen = Vec::from_iter(groups);
    while let Some(id) = ids.pop() {
        for group in unseen.extract_if(.., |group| group.id == id) {
            let denied = group.nodes.iter().filter(|node| node.starts_with('-'));
            denials.extend(denied.cloned());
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
            group.add_list(key, &list);
        }
        group.note_foreign_nodes();
        group
    }

    /// Every list is another way of writing nodes: the parent `vip` is the node `group.vip`.
    fn add_list(&mut self, key: &str, list: &Field) {
        let nodes = || list.list().into_iter().filter_map(|item| Node::read(&item));
        match key.to_lowercase().as_str() {
            "name" => {}
            "permissions" => {
                for node in nodes() {
                    self.add(node);
                }
            }
            "parents" => {
                for node in nodes() {
                    let name = format!("group.{}", node.name);
                    self.add(Node { name, ..node });
                }
            }
            "prefixes" => {
                for node in nodes() {
                    let name = format!("prefix.{}.{}", node.priority, node.name);
                    self.add(Node { name, ..node });
                }
            }
            "meta" => {
                for node in nodes() {
                    self.add_meta(node);
                }
            }
            _ => self.losses.push(format!("its {key}")),
        }
    }

    fn add_meta(&mut self, node: Node) {
        if node.name == "weight"
            && let Some(weight) = &node.value
        {
            let name = format!("weight.{weight}");
            self.add(Node { name, ..node });
        } else {
            self.losses.push(format!("the meta `{}`", node.name));
        }
    }

    fn add(&mut self, node: Node) {
        if let Err(loss) = self.carry_over(&node) {
            self.losses.push(format!("`{}`: {loss}", node.name));
        }
    }

    /// Keeps as much of a node as is safe. The error says what was lost.
    fn carry_over(&mut self, node: &Node) -> Result<(), &'static str> {
        let name = &node.name;
        let is_denial = node.is_denial();
        let (kind, rest) = name.split_once('.').unwrap_or(("", name));

        let has_brackets = name.contains(['(', '{']) && kind != "prefix";
        if name.to_lowercase().starts_with("r=") || has_brackets {
            if !is_denial {
                return Err("a pattern");
            }
            self.denied_patterns.push(name.clone());
            return Ok(());
        }

        let kind = kind.to_lowercase();
        if node.is_limited && !is_denial {
            if kind != "group" {
                return Err("it is only for a time or a place");
            }
            self.limited_parents.push(id_of(rest));
            return Err("it is limited, so its grants are left out and its denials always hold");
        }

        const NO_SUCH_THING: &str = "groups here have no such thing";
        match kind.as_str() {
            "group" if !is_denial => self.parents.push(id_of(rest)),
            "weight" if !is_denial => {
                let weight = rest.parse().map_err(|_| NO_SUCH_THING)?;
                self.weight = self.weight.max(weight);
            }
            "prefix" if !is_denial => {
                let (priority, text) = rest.split_once('.').ok_or(NO_SUCH_THING)?;
                let priority = priority.parse().map_err(|_| NO_SUCH_THING)?;
                self.prefix = self.prefix.take().max(Some((priority, text.to_owned())));
            }
            "group" | "weight" | "prefix" | "suffix" | "meta" | "displayname" => {
                return Err(NO_SUCH_THING);
            }
            _ => {
                let sign = if is_denial { "-" } else { "" };
                let ours = our_name(&name.trim().to_lowercase());
                self.nodes.push(format!("{sign}{ours}"));
                if node.is_limited {
                    return Err("the limits of this denial, which now always holds");
                }
            }
        }
        Ok(())
    }

    /// Lists the plugins whose nodes mean nothing here.
    fn note_foreign_nodes(&mut self) {
        let mut plugins = BTreeSet::new();
        for node in &self.nodes {
            if let Some((plugin, _)) = node.trim_start_matches('-').split_once('.')
                && !OUR_PREFIXES.contains(&plugin)
            {
                plugins.insert(plugin);
            }
        }
        if !plugins.is_empty() {
            let plugins = Vec::from_iter(plugins).join(", ");
            let loss = format!("the nodes of {plugins}: kept, but nothing here reads them");
            self.losses.push(loss);
        }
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
            for name in all {
                _ = writeln!(text, "      - {}", quoted(name));
            }
        }
        text
    }
}

impl Node {
    /// Reads `name`, `name: {value: …}`, or `{permission: name, value: …}`.
    fn read(item: &Field) -> Option<Self> {
        if !item.is_section() {
            return Some(Self::plain(item.text()?, None));
        }
        match item.entries().as_slice() {
            [(_, details)] if details.is_section() => {
                let name = (*item.keys().first()?).to_owned();
                Some(Self::detailed(name, details))
            }
            [(name, value)] if !NAME_KEYS.contains(name) => Some(Self::plain(name, value.text())),
            _ => {
                let name = NAME_KEYS.iter().find_map(|key| text_of(item, key));
                if name.is_none() {
                    item.error("names no permission, group or prefix");
                }
                Some(Self::detailed(name.unwrap_or_default(), item))
            }
        }
    }

    fn plain(name: &str, value: Option<&str>) -> Self {
        Self {
            name: name.to_owned(),
            value: value.map(str::to_owned),
            priority: 0,
            is_limited: false,
        }
    }

    fn detailed(name: String, details: &Field) -> Self {
        let value = text_of(details, "value");
        let priority = text_of(details, "priority").and_then(|text| text.parse().ok());
        let is_limited = details
            .entries()
            .iter()
            .any(|(key, field)| is_limit(key, field));
        Self {
            name,
            value,
            priority: priority.unwrap_or(0),
            is_limited,
        }
    }

    fn is_denial(&self) -> bool {
        let value = self.value.as_deref();
        value.is_some_and(|value| value.eq_ignore_ascii_case("false"))
    }
}

/// Whether a detail of a node limits it to a time or a place.
fn is_limit(key: &str, field: &Field) -> bool {
    match key {
        "context" => !field.is_empty(),
        "expiry" | "server" | "world" => !matches!(field.text(), None | Some("0" | "global")),
        _ => false,
    }
}
