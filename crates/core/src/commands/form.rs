//! How a module declares one way to type a command.

use bevy_ecs::world::World;

use super::args::{AnyArg, Arg};
use super::call::{Call, Outcome};
use crate::goods::total_cost::TotalCost;

/// One way to type a command.
pub struct Form {
    pub(super) pattern: &'static str,
    pub(super) module: &'static str,
    pub(super) parts: Vec<Part>,
    pub(super) args: Vec<Box<dyn AnyArg>>,
    pub(super) permission: Option<&'static str>,
    pub(super) is_stored: bool,
    pub(super) is_verbatim: bool,
    pub(super) if_absent: IfAbsent,
    pub(super) impact: Impact,
    /// For a form that takes as much as it can: whether it would get all that it asks for.
    pub(super) can_take_all: Option<CanTake>,
    pub(super) check: fn(&World, &Call) -> Outcome,
    pub(super) handler: fn(&mut World, &Call) -> Outcome,
}

type CanTake = fn(&World, &Call, &mut TotalCost) -> Outcome;

#[derive(Clone, Copy)]
pub(super) enum Part {
    Literal(&'static str),
    Slot {
        name: &'static str,
        is_optional: bool,
        takes_rest: bool,
    },
}

/// What happens when the `player` slot names someone who is not online.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfAbsent {
    /// The command reads a copy of their saved data.
    Peek,
    /// The command is sent to their inbox.
    Post,
    Refuse,
}

/// What a staff command does to its target, which decides on whom it may be used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Impact {
    None,
    /// Not on staff of a heavier group.
    Change,
    /// Not on anyone of a heavier group.
    Compulsion,
    /// Only on a lighter group.
    Punishment,
}

/// In `pattern`, `<name>` is required, `[name]` may be left off the end, and `<name...>` takes the
/// rest of the line. The slot called `player` is the command's target, online or not.
pub fn command(pattern: &'static str, handler: fn(&mut World, &Call) -> Outcome) -> Form {
    let part = |word: &'static str| {
        if !word.starts_with(['<', '[']) {
            return Part::Literal(word);
        }
        let name = word.trim_matches(['<', '>', '[', ']', '.']);
        Part::Slot {
            name,
            is_optional: word.starts_with('['),
            takes_rest: word.contains("..."),
        }
    };
    Form {
        pattern,
        module: "",
        parts: pattern.split(' ').map(part).collect(),
        args: Vec::new(),
        permission: None,
        is_stored: false,
        is_verbatim: false,
        if_absent: IfAbsent::Peek,
        impact: Impact::None,
        can_take_all: None,
        check: |_, _| Ok(()),
        handler,
    }
}

impl Form {
    /// A slot without an argument takes any word.
    pub fn arg<T: Send + Sync + 'static>(mut self, arg: Arg<T>) -> Self {
        self.args.push(Box::new(arg));
        self
    }

    /// A node needed as well as the command's own in `plugin.yml`.
    pub fn permission(self, node: &'static str) -> Self {
        Self {
            permission: Some(node),
            ..self
        }
    }

    /// It changes stored state: it is refused while the store is away, its replies wait for the
    /// commit, and it reaches an absent target through their inbox.
    pub fn changes(self) -> Self {
        Self {
            is_stored: true,
            if_absent: IfAbsent::Post,
            impact: self.impact.max(Impact::Change),
            ..self
        }
    }

    /// Staff cannot use it on anyone of a heavier group.
    #[doc(hidden)]
    pub fn compels(self) -> Self {
        Self {
            impact: Impact::Compulsion,
            ..self
        }
    }

    /// Staff can use it only on a lighter group.
    #[doc(hidden)]
    pub fn punishes(self) -> Self {
        Self {
            impact: Impact::Punishment,
            ..self
        }
    }

    /// It takes what the target has, and does not fail if that is too little. A menu button that
    /// uses it as a price asks `can_take_all` first.
    #[doc(hidden)]
    pub fn takes_from_target(self, can_take_all: CanTake) -> Self {
        Self {
            can_take_all: Some(can_take_all),
            ..self
        }
    }

    /// As [`Self::changes`], but what changes is the sender: an absent target is only read.
    pub fn changes_sender(self) -> Self {
        Self {
            is_stored: true,
            ..self
        }
    }

    /// Its last slot is itself a script. A line in a file passes it on with its placeholders
    /// unfilled, and their values in [`Call::tokens`].
    pub fn verbatim(self) -> Self {
        Self {
            is_verbatim: true,
            ..self
        }
    }

    /// It is refused for a target who is not online.
    pub fn online_only(self) -> Self {
        Self {
            if_absent: IfAbsent::Refuse,
            ..self
        }
    }

    /// It is accepted as before, and does nothing. A model of the game has no blocks to change.
    #[doc(hidden)]
    pub fn doing_nothing(self) -> Self {
        Self {
            handler: |_, _| Ok(()),
            ..self
        }
    }

    /// A test of the arguments together. It also runs on reward lines when files are loaded.
    pub fn check(self, check: fn(&World, &Call) -> Outcome) -> Self {
        Self { check, ..self }
    }

    pub(super) fn name(&self) -> &'static str {
        self.pattern.split(' ').next().unwrap_or_default()
    }

    pub(super) fn arg_of(&self, name: &str) -> Option<&dyn AnyArg> {
        self.args
            .iter()
            .map(Box::as_ref)
            .find(|arg| arg.name() == name)
    }

    /// How many of the form's literals `words` have, or `None` if they contradict one.
    pub(super) fn agreement(&self, words: &[&str]) -> Option<usize> {
        self.parts
            .iter()
            .zip(words)
            .skip(1)
            .try_fold(0, |agreed, (part, word)| match part {
                Part::Literal(literal) => literal.eq_ignore_ascii_case(word).then_some(agreed + 1),
                Part::Slot { .. } => Some(agreed),
            })
    }

    /// Whether the form can be typed with this many words.
    pub(super) fn takes(&self, words: usize) -> bool {
        let is_optional = |part: &Part| {
            matches!(
                part,
                Part::Slot {
                    is_optional: true,
                    ..
                }
            )
        };
        let is_open = matches!(
            self.parts.last(),
            Some(Part::Slot {
                takes_rest: true,
                ..
            })
        );
        self.parts.iter().skip(words).all(is_optional) && (is_open || words <= self.parts.len())
    }
}
