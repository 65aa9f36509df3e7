//! The owner's own commands, in `modules/core/commands.yml`: a gate and a menu item's actions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rungstone_core::commands::{self, DefinedCommand, DefinedCommands};
use rungstone_core::config::is_id;
use rungstone_core::menus::OnClick;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;
use rungstone_core::rules::script::Chain;

const ARGUMENTS: [&str; 9] = [
    "arg1", "arg2", "arg3", "arg4", "arg5", "arg6", "arg7", "arg8", "arg9",
];

const FILE: &[Key] = &[Key::new(
    "commands",
    Kind::Entries("name", &Kind::Section(COMMAND)),
    "Your commands, each under its name.",
)];

const COMMAND: &[Key] = &[
    Key::new("description", Kind::Text, "What `/help` says of it."),
    Key::new("aliases", Kind::LINES, "Other names for it."),
    Key::new(
        "arguments",
        Kind::LINES,
        "A name for each word that must follow it. A player who types fewer is shown these.",
    ),
    Key::new("actions", Actions::LIST, "The actions that it runs."),
    Key::new(
        "tokens",
        Chain::KIND,
        "A chain of script tokens that it runs after those.",
    ),
    Key::include(Gate::KEYS, "What it needs and costs."),
];

pub(crate) struct CommandsPlugin;

impl Plugin for CommandsPlugin {
    fn build(&self, app: &mut App) {
        app.add_config::<OwnCommands>()
            .add_progress("commands", &["commands."])
            .insert_resource(DefinedCommands(|world| {
                world.config::<OwnCommands>().defined.clone()
            }));
    }
}

#[derive(Default)]
struct OwnCommands {
    defined: Arc<[DefinedCommand]>,
    by_name: BTreeMap<String, OwnCommand>,
}

struct OwnCommand {
    arguments: Vec<String>,
    action: OnClick,
}

impl Config for OwnCommands {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/core/commands.yml", FILE, |file| {
            let definitions = file.get("commands").isolated_definitions();
            let mut names: BTreeSet<_> =
                definitions.iter().map(|(name, ..)| name.clone()).collect();
            let mut defined = Vec::new();
            let mut by_name = BTreeMap::new();
            for (name, field, lock) in definitions {
                if commands::is_taken(field.world(), &name) {
                    field.error(format!(
                        "the server has a /{name} already; choose another name"
                    ));
                    continue;
                }
                if field.get("actions").is_empty() && field.get("tokens").is_empty() {
                    field.error("does nothing; give it `actions`");
                }
                let action = OnClick::read_one_sided(&field, lock);
                let aliases = read_aliases(&field.get("aliases"), &mut names);
                let description = field.get("description").or_default();
                defined.push(DefinedCommand::new(
                    &name,
                    aliases,
                    description,
                    action.permission(),
                    run,
                ));
                let arguments = field.get("arguments").or_default();
                by_name.insert(name, OwnCommand { arguments, action });
            }
            Self {
                defined: defined.into(),
                by_name,
            }
        })
    }
}

/// Gives those that are free, and adds them to the `names` that are not.
fn read_aliases(list: &Field, names: &mut BTreeSet<String>) -> Vec<String> {
    let mut aliases = Vec::new();
    for item in list.list() {
        let alias = item
            .or_default::<String>()
            .trim_matches(['/', ' '])
            .to_lowercase();
        if !is_id(&alias) {
            item.warn("an alias is one word, so this is left out");
        } else if commands::is_taken(list.world(), &alias) || !names.insert(alias.clone()) {
            item.warn(format!("/{alias} is another command, and stays so"));
        } else {
            aliases.push(alias);
        }
    }
    aliases
}

fn run(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let name = call.command();
    let all = world.config::<OwnCommands>();
    let own = all
        .by_name
        .get(name)
        .ok_or_else(|| notice("core.reward.broken"))?;
    let words: Vec<_> = call.text("words").split_whitespace().collect();
    if words.len() < own.arguments.len() {
        let usage = format!("/{name} <{}>", own.arguments.join("> <"));
        return Err(notice("core.command.usage").with("usage", usage));
    }

    let mut tokens = Tokens::new().with(commands::TYPED_WORDS, call.text("words"));
    for (index, token) in ARGUMENTS.into_iter().enumerate() {
        tokens = tokens.with(token, words.get(index).copied().unwrap_or_default());
    }
    let cause = Cause::new(format!("command {name}"), tokens);
    own.action.press(
        world,
        player,
        false,
        &format!("commands.{name}.last"),
        cause,
    )
}
