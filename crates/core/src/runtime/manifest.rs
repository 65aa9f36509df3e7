//! `plugin.yml`: which modules run, what their commands are called, and who may use them.

use std::collections::{BTreeMap, HashMap};

use bevy_ecs::prelude::*;

use crate::config::{Field, Key, Kind, Loader, words};
use crate::model::spelling::canonical;

const FILE: &[Key] = &[
    Key::new(
        "name",
        Kind::Text,
        "The name that `/rungstone status` shows.",
    ),
    Key::new(
        "version",
        Kind::Text,
        "The version that `/rungstone status` shows.",
    ),
    Key::new("modules", Kind::Section(MODULES), "Which modules are on."),
    Key::new(
        "commands",
        Kind::Entries("command", &Kind::Section(COMMAND)),
        "The commands. Yours are laid over the shipped ones, key by key.",
    ),
    Key::new(
        "permissions",
        Kind::Entries("node", &Kind::Section(PERMISSION)),
        "The permission nodes. Yours are laid over the shipped ones, key by key.",
    ),
];

const MODULES: &[Key] = &[Key::shipped(
    Kind::Switch,
    "`false` turns the module of this name off. It then adds no commands, placeholders or \
     menus, and its stored data is kept.",
)
.default("true")];

const COMMAND: &[Key] = &[
    Key::new(
        "description",
        Kind::Text,
        "The line that `/help` shows for the command.",
    )
    .otherwise("as shipped"),
    Key::new(
        "usage",
        Kind::Text,
        "The text that a player sees after typing the command wrongly.",
    )
    .otherwise("the command's forms"),
    Key::new(
        "aliases",
        Kind::LINES,
        "Other names for the command. Each is one word.",
    )
    .otherwise("as shipped"),
    Key::new(
        "permission",
        Kind::Text,
        "The node that a player needs to run the command.",
    )
    .otherwise("as shipped")
    .guarded(),
];

const PERMISSION: &[Key] = &[
    Key::new("description", Kind::Text, "What the node allows.").otherwise("as shipped"),
    Key::new(
        "default",
        Kind::Choice(|| words(&DEFAULTS)),
        "Who has the node when nothing grants or denies it. `true` is everyone, and `false` is \
         nobody.",
    )
    .otherwise("as shipped, or else `op`")
    .guarded(),
    Key::new(
        "children",
        Kind::Either(&[Kind::LINES, Kind::Entries("node", &Kind::Switch)]),
        "The nodes that come with this one. In a map, `true` grants a node and `false` denies it.",
    )
    .otherwise("as shipped, or else none"),
];

const DEFAULTS: [(&str, PermissionDefault); 6] = [
    ("true", PermissionDefault::Everyone),
    ("false", PermissionDefault::Nobody),
    ("op", PermissionDefault::Operators),
    ("not op", PermissionDefault::NonOperators),
    ("notop", PermissionDefault::NonOperators),
    ("!op", PermissionDefault::NonOperators),
];

/// The commands of version 1.
const FIRST_COMMANDS: &str = "armorskinsadmin balance baltop ban boosters boostersadmin broadcast \
    clear deliveries deop eco farming farmingadmin fill gamemode give help kick kill leaderboard \
    leaderboardadmin list lp menu mute op papi pardon pay playtime playtimeadmin rankup \
    rankupadmin reclaim reclaimadmin rungstone say script sell setblock setspawn sidebar spawn \
    stats stop summon tell tempban time tp unmute variables wardrobe whitelist";

/// Whether a command came after version 1. An owner may have been using its name for something
/// else, and an upgrade must not take that from them.
pub(crate) fn is_later_command(name: &str) -> bool {
    !FIRST_COMMANDS.split(' ').any(|first| first == name)
}

/// The contents of `plugin.yml`.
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

/// What `plugin.yml` says of one command.
pub struct CommandEntry {
    pub description: String,
    /// Replaces the usage that is made from the command's forms.
    pub(crate) usage: Option<String>,
    pub aliases: Vec<String>,
    pub permission: Option<String>,
    /// It came after version 1, and the owner's file does not list it.
    is_newcomer: bool,
}

/// What `plugin.yml` says of one permission node.
pub struct PermissionEntry {
    pub description: String,
    pub default: PermissionDefault,
}

/// Who holds a node that nothing grants or denies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PermissionDefault {
    Everyone,
    Nobody,
    #[default]
    Operators,
    NonOperators,
}

impl PermissionDefault {
    /// Whether a player who is an operator, or is not, has the node by default.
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
        loader.read("plugin.yml", FILE, |file| {
            let modules = file.get("modules");
            let switch = |name: &str| (name.to_lowercase(), modules.get(name).or_default());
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

    pub fn set_on(&mut self, module: &str, is_on: bool) {
        self.modules.insert(module.to_owned(), is_on);
    }

    /// Forgets what a newly shipped entry says of this name, as a command or as an alias.
    pub(crate) fn give_up(&mut self, name: &str) {
        self.commands
            .retain(|command, entry| command != name || !entry.is_newcomer);
        for (command, entry) in &mut self.commands {
            entry
                .aliases
                .retain(|alias| alias != name || !is_later_command(command));
        }
        let commands = &self.commands;
        self.aliases.retain(|alias, command| {
            commands
                .get(command)
                .is_some_and(|it| it.aliases.contains(alias))
        });
    }

    fn read_commands(&mut self, commands: &Field) {
        let mut names = commands.keys();
        // The owner's aliases are taken first, so that no shipped one takes their place.
        names.sort_by_key(|name| !commands.get(name).get("aliases").is_written());
        let is_in_the_way =
            |name: &&str| !is_later_command(name) || commands.get(name).is_written();
        let reserved: Vec<_> = names.iter().copied().filter(is_in_the_way).collect();
        for &name in &names {
            let field = commands.get(name);
            let name = name.to_lowercase();
            let aliases = self.read_aliases(&name, &field.get("aliases"), &reserved);
            let text = |field: Field| field.optional::<String>().filter(|text| !text.is_empty());
            let entry = CommandEntry {
                description: field.get("description").or_default(),
                usage: text(field.get("usage")),
                aliases,
                is_newcomer: is_later_command(&name) && !field.is_written(),
                permission: text(field.get("permission")),
            };
            self.commands.insert(name, entry);
        }
    }

    /// Registers the aliases of `command` that are free, and returns them.
    fn read_aliases(&mut self, command: &str, list: &Field, commands: &[&str]) -> Vec<String> {
        let mut aliases = Vec::new();
        for item in list.list() {
            let written: String = item.or_default();
            let alias = written.trim_matches(['/', ' ']).to_lowercase();
            let namesake = commands
                .iter()
                .find(|name| name.eq_ignore_ascii_case(&alias));
            let taken_by = namesake
                .copied()
                .or(self.aliases.get(&alias).map(String::as_str));
            if alias.is_empty() || alias.contains(char::is_whitespace) {
                item.error("an alias is one word");
            } else if let Some(other) = taken_by {
                if item.is_written() {
                    item.warn(format!("`{alias}` already runs /{other}, and stays so"));
                }
            } else {
                self.aliases.insert(alias.clone(), command.to_owned());
                aliases.push(alias);
            }
        }
        aliases
    }

    fn read_permission(&mut self, node: String, field: &Field) {
        let default = field
            .get("default")
            .choice("default", &DEFAULTS)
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
        let entry = PermissionEntry {
            description: field.get("description").or_default(),
            default,
        };
        self.permissions.insert(node, entry);
    }
}
