//! How a plugin declares a verb, and what its handler may answer.

use std::time::Duration;

use bevy_ecs::world::World;

use super::chain::Chain;
use super::cue::{Arguments, Cue};
use super::fault::Fault;
use crate::commands::Arg;
use crate::commands::args::AnyArg;
use crate::goods::total_cost::TotalCost;
use crate::state::player::Player;
use crate::text::messages::Notice;

/// What a token can do, and the arguments that it takes.
pub struct Verb {
    /// As `script list` shows it.
    pub pattern: &'static str,
    /// One line for `script list` and the manual.
    pub description: &'static str,
    /// Keys that are accepted with a warning, since no client could show them.
    pub undrawn: &'static [&'static str],
    pub(super) name: &'static str,
    pub(super) slots: Vec<Slot>,
    pub(super) keys: Vec<&'static str>,
    /// Each bare word with the key and the value that it stands for.
    pub(super) words: Vec<(&'static str, &'static str, &'static str)>,
    pub(super) args: Vec<Box<dyn AnyArg>>,
    pub(super) lasts: bool,
    pub(super) changes: bool,
    pub(super) gates: bool,
    pub(super) can_charge: Option<CanCharge>,
    pub(super) runs_command: bool,
    pub(super) check: fn(&World, &Arguments) -> Result<(), Fault>,
    pub(super) handler: fn(&mut World, &Cue) -> Performed,
}

type CanCharge = fn(&World, Player, &Arguments, &mut TotalCost) -> Result<(), Notice>;

pub(super) struct Slot {
    pub(super) name: &'static str,
    pub(super) is_optional: bool,
    pub(super) takes_rest: bool,
}

/// An error skips the step, and is logged.
pub type Performed = Result<Flow, Notice>;

/// What the chain does after a token.
#[non_exhaustive]
pub enum Flow {
    /// Goes on.
    Next,
    /// Drops the rest.
    End,
    /// Holds the rest for a time.
    Wait(Duration),
    /// A wait for something that the token began. If it is cut short, the token is run again.
    Arrive(Duration),
    /// The token did nothing, and is run again in the next tick. If it cannot wait it is left out.
    Later,
    /// Runs this in place of the rest. In a cutscene that is the rest of the cutscene.
    Goto(Chain),
    /// Plays a cutscene before the rest.
    Play(Chain),
}

/// In `pattern`, such as `WALKTO:<x>|[y]|speed=|block`, `<name>` is required, `[name]` may be left
/// out, `<name...>` takes any `|` too, `name=` is a key, and a bare `name` is short for
/// `name=true`.
pub fn verb(
    pattern: &'static str,
    description: &'static str,
    handler: fn(&mut World, &Cue) -> Performed,
) -> Verb {
    let (name, parts) = pattern.split_once(':').unwrap_or((pattern, ""));
    let (slots, keys): (Vec<_>, Vec<_>) = parts
        .split_terminator('|')
        .partition(|part| part.starts_with(['<', '[']));
    let slot = |part: &'static str| Slot {
        name: part.trim_matches(['<', '>', '[', ']', '.']),
        is_optional: part.starts_with('['),
        takes_rest: part.contains("..."),
    };
    let switches = keys.iter().filter(|key| !key.ends_with('='));
    Verb {
        pattern,
        description,
        undrawn: &[],
        name,
        slots: slots.into_iter().map(slot).collect(),
        keys: keys.iter().map(|key| key.trim_end_matches('=')).collect(),
        words: switches.map(|&key| (key, key, "true")).collect(),
        args: Vec::new(),
        lasts: false,
        changes: false,
        gates: false,
        can_charge: None,
        runs_command: false,
        check: |_, _| Ok(()),
        handler,
    }
}

impl Verb {
    /// A slot or key without an argument takes any text.
    pub fn arg<T: Send + Sync + 'static>(mut self, arg: Arg<T>) -> Self {
        self.args.push(Box::new(arg));
        self
    }

    /// [`Self::arg`] for each.
    pub fn args<T: Send + Sync + 'static>(self, args: impl IntoIterator<Item = Arg<T>>) -> Self {
        args.into_iter().fold(self, Self::arg)
    }

    /// Lets these values of `key` be written without `key=`.
    pub fn words(
        mut self,
        key: &'static str,
        words: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        self.words
            .extend(words.into_iter().map(|word| (word, key, word)));
        self
    }

    /// It also runs when its cutscene is skipped, and after a quit or a crash during a wait.
    pub fn lasts(self) -> Self {
        Self {
            lasts: true,
            ..self
        }
    }

    /// It changes stored state: it lasts, and what its chain shows waits for the commit.
    pub fn changes(self) -> Self {
        Self {
            changes: true,
            ..self.lasts()
        }
    }

    /// It takes or tests something, so an error ends the chain instead of skipping the step.
    pub fn gates(self) -> Self {
        Self {
            gates: true,
            ..self
        }
    }

    /// It may take money or items. A menu button asks `can_charge` before it gives anything.
    #[doc(hidden)]
    pub fn charges(self, can_charge: CanCharge) -> Self {
        Self {
            can_charge: Some(can_charge),
            ..self
        }
    }

    /// Its one argument is a command.
    #[doc(hidden)]
    pub fn runs_command(self) -> Self {
        Self {
            runs_command: true,
            ..self
        }
    }

    /// See [`Self::undrawn`].
    pub fn cannot_draw(self, undrawn: &'static [&'static str]) -> Self {
        Self { undrawn, ..self }
    }

    /// A test of the arguments together. At load, one that holds a placeholder has no value yet.
    pub fn check(self, check: fn(&World, &Arguments) -> Result<(), Fault>) -> Self {
        Self { check, ..self }
    }
}
