//! One use of a command: who sent it, and its arguments.

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use super::args::{Arg, Parsed};
use super::seniority::Seniority;
use crate::saving::PlayerRef;
use crate::state::player::{self, Player};
use crate::text::messages::{Notice, notice};
use crate::text::{Styled, Tokens};
use crate::view::outbox;
use crate::view::output::{Output, To};

/// How a command ended. A refusal changes nothing, and its notice goes to the sender.
pub type Outcome = Result<(), Notice>;

/// Who ran a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    Console,
    /// A console elsewhere. The number is the request's, and is never used again.
    Remote(i64),
    Player(Player),
    /// A line in a file, run for this player: the console's rights, without its replies.
    Script(Option<Player>),
}

impl Sender {
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Console | Self::Remote(_) => None,
            Self::Player(player) => Some(player),
            Self::Script(actor) => actor,
        }
    }

    /// The player who typed the command. A line in a file has none.
    #[doc(hidden)]
    pub fn typist(self) -> Option<Player> {
        match self {
            Self::Player(player) => Some(player),
            _ => None,
        }
    }

    /// Who reads its replies.
    #[doc(hidden)]
    pub fn reader(self) -> Option<To> {
        match self {
            Self::Console => Some(To::Console),
            Self::Remote(id) => Some(To::Remote(id)),
            Self::Player(player) => Some(player.into()),
            Self::Script(_) => None,
        }
    }

    pub fn reply(self, world: &mut World, notice: Notice) {
        if let Some(to) = self.reader() {
            notice.send(world, to);
        }
    }

    /// A reply that is all value and no wording.
    pub fn show(self, world: &mut World, text: Styled) {
        if let Some(to) = self.reader() {
            outbox::send(world, to, Output::Chat(text));
        }
    }

    pub fn refuse(self, world: &mut World, notice: Notice) {
        match self.reader() {
            Some(to) => notice.refuse(world, to),
            None => tracing::warn!("a command in a file failed: {}", notice.bare(world).plain()),
        }
    }

    /// Tells a remote console that its command is done, even if that had nothing to say.
    pub(super) fn finish(self, world: &mut World) {
        if let Self::Remote(_) = self {
            self.show(world, Styled::default());
        }
    }

    /// As the audit trail has it.
    pub(super) fn author(self, world: &World) -> String {
        if let Self::Remote(_) = self {
            "RCON".to_owned()
        } else {
            self.name(world)
        }
    }

    pub fn name(self, world: &World) -> String {
        match self {
            Self::Player(player) => player.name(world).to_owned(),
            _ => notice("core.console").bare(world).plain(),
        }
    }
}

/// A [`Sender`] as an inbox entry stores it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Author {
    Console,
    Remote(i64),
    Player(String),
    Script,
}

impl Author {
    pub(super) fn of(world: &World, sender: Sender) -> Self {
        match sender {
            Sender::Console => Self::Console,
            Sender::Remote(id) => Self::Remote(id),
            Sender::Player(player) => Self::Player(player.name(world).to_owned()),
            Sender::Script(_) => Self::Script,
        }
    }

    pub(super) fn sender(&self, world: &World) -> Sender {
        match self {
            Self::Console => Sender::Console,
            Self::Remote(id) => Sender::Remote(*id),
            Self::Player(name) => player::find_online(world, &PlayerRef::from(name.as_str()))
                .map_or(Sender::Script(None), Sender::Player),
            Self::Script => Sender::Script(None),
        }
    }
}

/// One use of a command, with its arguments read.
#[derive(Clone)]
pub struct Call {
    pub sender: Sender,
    /// Who or what asked for this, for the audit trail.
    pub reason: String,
    /// The values of the reward or the chain that the command is part of.
    pub tokens: Tokens,
    pub(super) pattern: &'static str,
    pub(super) target: Option<Player>,
    /// The author's, if a player typed a form that acts on others.
    pub(super) seniority: Option<Seniority>,
    pub(super) texts: Vec<(&'static str, String)>,
    pub(super) values: Vec<(&'static str, Parsed)>,
    pub(super) message: Styled,
}

impl Call {
    /// The target, or without one the sender.
    pub fn player(&self) -> Result<Player, Notice> {
        self.target.map_or_else(|| self.sender(), Ok)
    }

    /// The player who typed it. The console is refused.
    pub fn sender(&self) -> Result<Player, Notice> {
        self.sender
            .player()
            .ok_or_else(|| notice("core.command.players-only"))
    }

    /// Whether a player stands higher among staff than the one who typed the command.
    #[doc(hidden)]
    pub fn is_outranked_by(&self, world: &World, player: Player) -> bool {
        self.seniority
            .is_some_and(|author| Seniority::of(world, player) > author)
    }

    /// The name of the command, whichever alias was typed.
    #[doc(hidden)]
    pub fn command(&self) -> &'static str {
        self.pattern.split(' ').next().unwrap_or_default()
    }

    /// The value of a required slot.
    pub fn get<T: Clone + 'static>(&self, arg: &Arg<T>) -> Result<T, Notice> {
        let usage = || notice("core.command.usage").with("usage", format!("/{}", self.pattern));
        self.optional(arg).ok_or_else(usage)
    }

    /// The value of a slot that may be left off.
    pub fn optional<T: Clone + 'static>(&self, arg: &Arg<T>) -> Option<T> {
        self.values
            .iter()
            .find(|(name, _)| *name == arg.name)?
            .1
            .downcast_ref()
            .cloned()
    }

    /// A slot as it was typed; empty if it was left off.
    pub fn text(&self, slot: &str) -> &str {
        self.texts
            .iter()
            .find(|(name, _)| *name == slot)
            .map_or("", |(_, text)| text)
    }

    /// The rest of the line, to be shown. It has colours if it came from a file or the console.
    pub fn message(&self) -> &Styled {
        &self.message
    }

    /// In the reply, `%player%` is the target.
    pub fn reply(&self, world: &mut World, notice: Notice) {
        let notice = self.target.into_iter().fold(notice, Notice::about);
        self.sender.reply(world, notice);
    }
}
