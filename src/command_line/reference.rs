//! The manual's tables, from the registries.

use bevy_app::App;
use bevy_ecs::world::World;
use rungstone_core::commands;
use rungstone_core::rules::script;
use rungstone_core::runtime::manifest::{Manifest, PermissionDefault};
use rungstone_core::text::placeholders;

use crate::Rungstone;

pub(super) fn markdown(plugins: &Rungstone) -> String {
    let mut app = App::new();
    plugins.load(&mut app);
    let world = &app.world;
    let placeholders = placeholders::list(world).into_iter();
    let placeholders =
        placeholders.map(|(name, about)| vec![code(&format!("%{name}%")), about.into()]);
    [
        "# Reference\n\n`rungstone reference` prints this page.\n".to_owned(),
        table(
            "Commands",
            &["Command", "Forms", "Needs"],
            command_rows(world),
        ),
        table(
            "Permissions",
            &["Node", "Default", "Allows"],
            permission_rows(world),
        ),
        table(
            "Placeholders",
            &["Placeholder", "Gives"],
            placeholders.collect(),
        ),
        table("Tokens", &["Token", "Does"], token_rows(world)),
    ]
    .join("\n")
}

fn code(text: &str) -> String {
    format!("`{text}`")
}

fn table(title: &str, headings: &[&str], rows: Vec<Vec<String>>) -> String {
    let row = |cells: &Vec<String>| {
        format!(
            "| {} |\n",
            cells
                .iter()
                .map(|it| it.replace('|', "\\|"))
                .collect::<Vec<_>>()
                .join(" | ")
        )
    };
    let (rule, rows) = (
        "|---".repeat(headings.len()),
        rows.iter().map(row).collect::<String>(),
    );
    format!(
        "## {title}\n\n| {} |\n{rule}|\n{rows}",
        headings.join(" | ")
    )
}

fn name_of(pattern: &str) -> &str {
    pattern.split(' ').next().unwrap_or_default()
}

fn command_rows(world: &World) -> Vec<Vec<String>> {
    let (manifest, patterns) = (world.resource::<Manifest>(), commands::patterns(world));
    let row = |forms: &[(&str, Option<&str>)]| {
        let name = name_of(forms[0].0);
        let entry = manifest.commands.get(name)?;
        let names = [name]
            .into_iter()
            .chain(entry.aliases.iter().map(String::as_str));
        let names: Vec<_> = names.map(|name| code(&format!("/{name}"))).collect();
        let form = |(pattern, node): &(&str, Option<&str>)| {
            code(&format!("/{pattern}"))
                + &node.map(|it| format!(" with `{it}`")).unwrap_or_default()
        };
        Some(vec![
            format!("{}<br>{}", names.join(", "), entry.description),
            forms.iter().map(form).collect::<Vec<_>>().join("<br>"),
            entry.permission.as_deref().map(code).unwrap_or_default(),
        ])
    };
    patterns
        .chunk_by(|a, b| name_of(a.0) == name_of(b.0))
        .filter_map(row)
        .collect()
}

/// With the nodes that only a command names, which are for operators.
fn permission_rows(world: &World) -> Vec<Vec<String>> {
    let manifest = world.resource::<Manifest>();
    let of_commands = manifest.commands.iter().filter_map(|(name, entry)| {
        Some((
            entry.permission.as_ref()?,
            (PermissionDefault::Operators, code(&format!("/{name}"))),
        ))
    });
    let mut nodes: std::collections::BTreeMap<_, _> = of_commands.collect();
    for (node, entry) in &manifest.permissions {
        let (holders, allows) = nodes.entry(node).or_default();
        *holders = entry.default;
        if !entry.description.is_empty() {
            allows.clone_from(&entry.description);
        }
    }
    let default = |holders| match holders {
        PermissionDefault::Everyone => "everyone",
        PermissionDefault::Nobody => "nobody",
        PermissionDefault::Operators => "op",
        PermissionDefault::NonOperators => "not op",
    };
    nodes
        .into_iter()
        .map(|(node, (holders, allows))| vec![code(node), default(holders).into(), allows])
        .collect()
}

fn token_rows(world: &World) -> Vec<Vec<String>> {
    let row = |verb: &script::Verb| {
        let undrawn = verb
            .undrawn
            .iter()
            .map(|key| code(key))
            .collect::<Vec<_>>()
            .join(", ");
        let warning = if undrawn.is_empty() {
            undrawn
        } else {
            format!(". Cannot be drawn: {undrawn}")
        };
        vec![code(verb.pattern), format!("{}{warning}", verb.description)]
    };
    script::verbs(world).map(row).collect()
}
