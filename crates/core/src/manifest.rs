//! `plugin.yml`: which modules run, what their commands are called, and who may use them.

use std::collections::{BTreeMap, HashMap};

use bevy_ecs::prelude::*;

use crate::config::{Field, Loader};
use crate::placeholders::canonical;

#[derive(Resource, Default)]
pub struct Manifest {
    pub name: String,
    pub version: String,
    modules: BTreeMap<String, bool>,
    pub commands: BTreeMap<String, CommandEntry>,
    /// The command that each alias stands for.
    pub(crate) aliases: HashMap<String, String>,
    pub permissions: BTreeMap<String, PermissionEntry>,
    /// For each node, those that list it under `children`, and whether they grant it.
    pub(crate) parents: HashMap<String, Vec<(String, bool)>>,
}

pub struct CommandEntry {
    pub description: String,
    /// Replaces the usage that is made from the command's forms.
    pub(crate) usage: Option<String>,
    pub aliases: Vec<String>,
    pub permission: Option<String>,
}

pub struct PermissionEntry {
    pub description: String,
    pub default: Holders,
}

/// Who holds a node that nothing grants or denies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holders {
    Everyone,
    Nobody,
    #[default]
    Operators,
    NonOperators,
}

impl Holders {
    pub(crate) fn include(self, is_operator: bool) -> bool {
        match self {
            Self::Everyone => true,
            Self::Nobody => false,
            Self::Operators => is_operator,
            Self::NonOperators => !is_operator,
        }
    }
}

impl Manifest {
    pub fn read(loader: &Loader) -> Self {
        loader.read("plugin.yml", |file| {
            let modules = file.get("modules");
            let switch = |name: &str| (name.to_lowercase(), modules.get(name).or(true));
            let mut manifest = Self {
                name: file.get("name").or_default(),
                version: file.get("version").or_default(),
                modules: modules.shipped_keys().into_iter().map(switch).collect(),
                ..Self::default()
            };
            manifest.read_commands(&file.get("commands"));
            let permissions = file.get("permissions");
            for node in permissions.keys() {
                manifest.read_permission(canonical(node), &permissions.get(node));
            }
            manifest
        })
    }

    /// A module that the manifest does not know, such as a third party's, is on.
    pub fn is_on(&self, module: &str) -> bool {
        self.modules.get(module).is_none_or(|&is_on| is_on)
    }

    fn read_commands(&mut self, commands: &Field) {
        let names = commands.keys();
        for &name in &names {
            let (field, name) = (commands.get(name), name.to_lowercase());
            let mut aliases = Vec::new();
            for item in field.get("aliases").list() {
                let alias = item
                    .or_default::<String>()
                    .trim_matches(['/', ' '])
                    .to_lowercase();
                let taken_by = names
                    .iter()
                    .find(|name| name.eq_ignore_ascii_case(&alias))
                    .copied();
                if alias.is_empty() || alias.contains(char::is_whitespace) {
                    item.error("an alias is one word");
                } else if let Some(other) =
                    taken_by.or(self.aliases.get(&alias).map(String::as_str))
                {
                    item.warn(format!("`{alias}` already runs /{other}, and stays so"));
                } else {
                    self.aliases.insert(alias.clone(), name.clone());
                    aliases.push(alias);
                }
            }
            let text = |field: Field| field.optional::<String>().filter(|text| !text.is_empty());
            let entry = CommandEntry {
                description: field.get("description").or_default(),
                usage: text(field.get("usage")),
                aliases,
                permission: text(field.guarded("permission")),
            };
            self.commands.insert(name, entry);
        }
    }

    fn read_permission(&mut self, node: String, field: &Field) {
        let holders = [
            ("true", Holders::Everyone),
            ("false", Holders::Nobody),
            ("op", Holders::Operators),
            ("not op", Holders::NonOperators),
            ("notop", Holders::NonOperators),
            ("!op", Holders::NonOperators),
        ];
        let default = field
            .guarded("default")
            .choice("default", &holders)
            .unwrap_or_default();
        let children = field.get("children");
        let children: Vec<(String, bool)> = if children.is_section() {
            let entries = children.entries().into_iter();
            entries
                .map(|(child, value)| (child.to_owned(), value.or(true)))
                .collect()
        } else {
            children
                .list()
                .iter()
                .map(|child| (child.or_default(), true))
                .collect()
        };
        for (child, grants) in children {
            self.parents
                .entry(canonical(&child))
                .or_default()
                .push((node.clone(), grants));
        }
        let description = field.get("description").or_default();
        self.permissions.insert(
            node,
            PermissionEntry {
                description,
                default,
            },
        );
    }
}
