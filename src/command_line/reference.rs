//! The manual's list of commands, permissions, placeholders and tokens, from the registries.

use std::collections::BTreeMap;

use bevy_app::App;
use bevy_ecs::world::World;
use rungstone_core::commands;
use rungstone_core::rules::script;
use rungstone_core::runtime::manifest::{Manifest, PermissionDefault};
use rungstone_core::text::placeholders;

use crate::Rungstone;

const INTRODUCTION: &str = "# Commands, permissions, placeholders and tokens

This page lists all that the shipped modules offer. Each module's own page explains them.
`rungstone reference` prints this page for your server.
";

/// A form's pattern, with the node that it needs beyond its command's.
type Pattern = (&'static str, Option<&'static str>);

pub(super) fn markdown(plugins: &Rungstone) -> String {
    let mut app = App::new();
    plugins.load(&mut app);
    let world = &app.world;
    [
        INTRODUCTION.to_owned(),
        table(
            "Commands",
            ["Command", "Forms", "Needs"],
            command_rows(world),
        ),
        table(
            "Permissions",
            ["Node", "Default", "Allows"],
            permission_rows(world),
        ),
        table(
            "Placeholders",
            ["Placeholder", "Gives"],
            placeholder_rows(world),
        ),
        table("Tokens", ["Token", "Does"], token_rows(world)),
    ]
    .join("\n")
}

fn table<const N: usize>(title: &str, headings: [&str; N], rows: Vec<[String; N]>) -> String {
    let mut table = format!(
        "## {title}\n\n| {} |\n{}|\n",
        headings.join(" | "),
        "|---".repeat(N)
    );
    for row in rows {
        let cells = row.map(|cell| cell.replace('|', "\\|"));
        table += &format!("| {} |\n", cells.join(" | "));
    }
    table
}

fn command_rows(world: &World) -> Vec<[String; 3]> {
    commands::patterns(world)
        .chunk_by(|one, next| name_of(one) == name_of(next))
        .filter_map(|forms| command_row(world.resource(), forms))
        .collect()
}

fn command_row(manifest: &Manifest, forms: &[Pattern]) -> Option<[String; 3]> {
    let name = name_of(forms.first()?);
    let entry = manifest.commands.get(name)?;
    let mut names = vec![format!("`/{name}`")];
    names.extend(entry.aliases.iter().map(|alias| format!("`/{alias}`")));
    let forms: Vec<_> = forms
        .iter()
        .map(|(pattern, node)| match node {
            Some(node) => format!("`/{pattern}` with `{node}`"),
            None => format!("`/{pattern}`"),
        })
        .collect();
    let needs = match &entry.permission {
        Some(node) => format!("`{node}`"),
        None => "nothing".to_owned(),
    };
    Some([
        format!("{}<br>{}", names.join(", "), entry.description),
        forms.join("<br>"),
        needs,
    ])
}

fn name_of((pattern, _): &Pattern) -> &'static str {
    pattern.split(' ').next().unwrap_or_default()
}

/// With the nodes that only a command names, which are for operators.
fn permission_rows(world: &World) -> Vec<[String; 3]> {
    let manifest = world.resource::<Manifest>();
    let mut nodes = BTreeMap::new();
    for (name, entry) in &manifest.commands {
        if let Some(node) = &entry.permission {
            nodes.insert(node, (PermissionDefault::Operators, format!("`/{name}`")));
        }
    }
    for (node, entry) in &manifest.permissions {
        let (default, allows) = nodes.entry(node).or_default();
        *default = entry.default;
        if !entry.description.is_empty() {
            allows.clone_from(&entry.description);
        }
    }
    nodes
        .into_iter()
        .map(|(node, (default, allows))| [format!("`{node}`"), holders(default).to_owned(), allows])
        .collect()
}

fn holders(default: PermissionDefault) -> &'static str {
    match default {
        PermissionDefault::Everyone => "everyone",
        PermissionDefault::Nobody => "nobody",
        PermissionDefault::Operators => "op",
        PermissionDefault::NonOperators => "not op",
    }
}

fn placeholder_rows(world: &World) -> Vec<[String; 2]> {
    placeholders::list(world)
        .into_iter()
        .map(|(pattern, description)| [format!("`%{pattern}%`"), description.to_owned()])
        .collect()
}

fn token_rows(world: &World) -> Vec<[String; 2]> {
    let mut rows = Vec::new();
    for verb in script::verbs(world) {
        let mut does = verb.description.to_owned();
        if !verb.undrawn.is_empty() {
            does += &format!(". Cannot be drawn: `{}`", verb.undrawn.join("`, `"));
        }
        rows.push([format!("`{}`", verb.pattern), does]);
    }
    rows
}
