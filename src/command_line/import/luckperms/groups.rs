//! LuckPerms' groups, as `groups.yml`.

use std::collections::BTreeSet;

use anyhow::bail;
use indexmap::IndexSet;
use rungstone_core::config::{Node, Value};

use super::data::{Data, Holder, LpNode};
use crate::command_line::import::files::id_of;
use crate::command_line::import::goods::NodeNames;
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

const GROUPS: &str = "modules/permissions/groups.yml";
const OUR_PLUGINS: [&str; 4] = [
    "rungstone",
    "survivalcore",
    "exyliasurvivalcore",
    "exyliaarmorskin",
];
/// Some of their nodes become ours.
const TRANSLATED_PLUGINS: [&str; 4] = ["essentials", "minecraft", "bukkit", "rankup"];

#[derive(Default)]
struct Group {
    id: String,
    weight: i32,
    /// The one of highest priority.
    prefix: Option<(i32, String)>,
    parents: Vec<String>,
    /// Those that it has only for a time or a place.
    limited_parents: Vec<String>,
    /// A denial starts with `-`.
    nodes: IndexSet<String>,
}

pub(crate) fn import_groups(
    data: &Data,
    names: &NodeNames,
    stage: &Stage,
    report: &mut Report,
) -> anyhow::Result<()> {
    let mut groups = Vec::new();
    for (name, holder) in &data.groups {
        groups.push(Group::read(name, holder, names, report)?);
    }
    let mut section = Node::section();
    for group in &groups {
        let denials = denials_of(group.limited_parents.clone(), &groups);
        section.set(&group.id, group.to_node(denials));
    }
    let file = Node::section().with("groups", section);
    stage.write(GROUPS, &Value::from(file).to_file())?;
    report.count(groups.len(), "group", &format!("in {GROUPS}"));
    note_foreign_nodes(&groups, report);
    Ok(())
}

/// A pattern that denies nodes cannot be kept, and leaving it out could allow what it forbade.
pub(super) fn refuse_denied_pattern(holder: &str, node: &LpNode) -> anyhow::Result<()> {
    let pattern = &node.key;
    let plugin = pattern.split('.').next().unwrap_or_default().to_lowercase();
    let could_match_ours = plugin.contains(['=', '{', '('])
        || OUR_PLUGINS.contains(&plugin.as_str())
        || TRANSLATED_PLUGINS.contains(&plugin.as_str());
    if node.is_denial() && could_match_ours {
        bail!("{holder} denies the pattern `{pattern}`; write out its nodes, and import again");
    }
    Ok(())
}

/// The denials of the groups `ids`, and of all that they inherit from.
fn denials_of(mut ids: Vec<String>, groups: &[Group]) -> Vec<&String> {
    let mut denials = Vec::new();
    let mut unseen = Vec::from_iter(groups);
    while let Some(id) = ids.pop() {
        for group in unseen.extract_if(.., |group| group.id == id) {
            denials.extend(group.nodes.iter().filter(|node| node.starts_with('-')));
            ids.extend(group.parents.iter().chain(&group.limited_parents).cloned());
        }
    }
    denials
}

fn note_foreign_nodes(groups: &[Group], report: &mut Report) {
    let nodes = groups.iter().flat_map(|group| &group.nodes);
    let plugins = nodes.filter_map(|node| Some(node.trim_start_matches('-').split_once('.')?.0));
    let foreign: BTreeSet<_> = plugins.filter(|it| !OUR_PLUGINS.contains(it)).collect();
    if !foreign.is_empty() {
        let plugins = Vec::from_iter(foreign).join(", ");
        report.left(format!(
            "some nodes of {plugins}: they are kept, but no command here reads them"
        ));
    }
}

impl Group {
    fn read(
        name: &str,
        holder: &Holder,
        names: &NodeNames,
        report: &mut Report,
    ) -> anyhow::Result<Self> {
        let mut group = Self {
            id: id_of(name),
            ..Self::default()
        };
        for node in &holder.nodes {
            let kind = node.key.split('.').next().unwrap_or_default();
            if ["suffix", "meta", "displayname"].contains(&kind) {
                report.left("the suffixes, display names and other meta of groups");
                continue;
            }
            if node.is_pattern() {
                refuse_denied_pattern(name, node)?;
            }
            if let Err(loss) = group.carry_over(node, names) {
                report.left(format!("group {}: `{}`: {loss}", group.id, node.key));
            }
        }
        Ok(group)
    }

    /// Keeps as much of a node as is safe. The error says what was lost.
    fn carry_over(&mut self, node: &LpNode, names: &NodeNames) -> Result<(), &'static str> {
        const NO_SUCH_THING: &str = "groups here have no such thing";
        let is_denial = node.is_denial();
        let is_limited = node.is_for_one_place() || node.ends_millis().is_some();
        let (kind, rest) = node.key.split_once('.').unwrap_or(("", &node.key));
        match kind.to_lowercase().as_str() {
            _ if node.is_pattern() || rest.is_empty() => return Err("it names no one node"),
            "group" | "weight" | "prefix" if is_denial => return Err(NO_SUCH_THING),
            "group" if is_limited => {
                self.limited_parents.push(id_of(rest));
                return Err(
                    "it is limited, so its grants are left out and its denials always hold",
                );
            }
            _ if is_limited && !is_denial => return Err("it is only for a time or a place"),
            "group" => self.parents.push(id_of(rest)),
            "weight" => self.weight = self.weight.max(rest.parse().map_err(|_| NO_SUCH_THING)?),
            "prefix" => {
                let (priority, text) = rest.split_once('.').ok_or(NO_SUCH_THING)?;
                let priority = priority.parse().map_err(|_| NO_SUCH_THING)?;
                self.prefix = self.prefix.take().max(Some((priority, text.to_owned())));
            }
            _ => {
                let sign = if is_denial { "-" } else { "" };
                for ours in names.translate(&node.key) {
                    self.nodes.insert(format!("{sign}{ours}"));
                }
                if is_limited {
                    return Err("the limits of this denial, which now always holds");
                }
            }
        }
        Ok(())
    }

    fn to_node(&self, more_denials: Vec<&String>) -> Node {
        // Of a node that is there twice the later counts, so denials come last.
        let mut nodes: Vec<_> = self.nodes.iter().chain(more_denials).collect();
        nodes.sort_by_key(|node| node.starts_with('-'));
        Node::section()
            .with("weight", self.weight)
            .with("prefix", self.prefix.as_ref().map(|(_, text)| text))
            .with("parents", self.parents.clone())
            .with("permissions", nodes)
    }
}
