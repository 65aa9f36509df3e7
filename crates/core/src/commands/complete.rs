//! What a client is told it may type.

use bevy_ecs::world::World;

use super::allowed::{allowed, available};
use super::call::Sender;
use super::form::{Form, Part};
use super::registry::about;
use crate::access::visibility;
use crate::state::player::Player;

const MAX_SUGGESTIONS: usize = 100;

/// One word in the tree of commands that a client is sent, with the words that may follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct CommandNode {
    pub name: String,
    pub kind: CommandNodeKind,
    /// The command may end here.
    pub is_complete: bool,
    pub children: Vec<CommandNode>,
}

/// Whether a branch is a fixed word, any one word, or the rest of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandNodeKind {
    Literal,
    Word,
    Rest,
}

/// The commands and aliases that the player may run, each with only the forms that they may.
pub fn tree(world: &World, player: Player) -> Vec<CommandNode> {
    let root = |name: &str| {
        let mut root = CommandNode::new(name, CommandNodeKind::Literal);
        for form in allowed(world, Sender::Player(player), name) {
            root.add_form(&form);
        }
        root
    };
    names(world, Sender::Player(player))
        .iter()
        .map(|name| root(name))
        .collect()
}

fn names(world: &World, sender: Sender) -> Vec<String> {
    let with_aliases = |name: &str| {
        let (_, aliases) = about(world, name);
        [name.to_owned()].into_iter().chain(aliases)
    };
    available(world, sender)
        .into_iter()
        .flat_map(with_aliases)
        .collect()
}

impl CommandNode {
    fn new(name: &str, kind: CommandNodeKind) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            is_complete: false,
            children: Vec::new(),
        }
    }

    fn add_form(&mut self, form: &Form) {
        let mut branch = self;
        for (taken, part) in form.parts.iter().enumerate().skip(1) {
            branch.is_complete |= form.takes(taken);
            let (name, kind) = match *part {
                Part::Literal(name) => (name, CommandNodeKind::Literal),
                Part::Slot {
                    name,
                    takes_rest: false,
                    ..
                } => (name, CommandNodeKind::Word),
                Part::Slot {
                    name,
                    takes_rest: true,
                    ..
                } => (name, CommandNodeKind::Rest),
            };
            let known = branch
                .children
                .iter()
                .position(|child| child.name == name && child.kind == kind);
            let at = known.unwrap_or_else(|| {
                branch.children.push(Self::new(name, kind));
                branch.children.len() - 1
            });
            branch = &mut branch.children[at];
        }
        branch.is_complete = true;
    }
}

/// What the last word of `line` could become.
pub fn complete(world: &World, sender: Sender, line: &str) -> Vec<String> {
    let (before, begun) = line
        .trim_start_matches('/')
        .rsplit_once(' ')
        .unwrap_or(("", line));
    let words: Vec<_> = before.split_whitespace().collect();
    let offers = |form: &Form| match form.parts.get(words.len()) {
        None => Vec::new(),
        Some(Part::Literal(literal)) => vec![(*literal).to_owned()],
        Some(Part::Slot { name: "player", .. }) => {
            visibility::names_seen_by(world, sender.typist())
        }
        Some(Part::Slot { name, .. }) => form
            .arg_of(name)
            .map_or(Vec::new(), |arg| arg.suggest(world)),
    };
    let mut found = match words.first() {
        None => names(world, sender),
        Some(name) => {
            let forms = allowed(world, sender, name).into_iter();
            forms
                .filter(|form| form.agreement(&words).is_some())
                .flat_map(|form| offers(&form))
                .collect()
        }
    };
    let begun = begun.trim_start_matches('/').to_lowercase();
    found.retain(|offer| offer.to_lowercase().starts_with(&begun));
    found.sort();
    found.dedup();
    found.truncate(MAX_SUGGESTIONS);
    found
}
