//! What a verb's handler is given: the player, and the token's arguments.

use std::ops::Deref;

use bevy_ecs::world::World;

use crate::commands::Arg;
use crate::commands::args::Parsed;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};
use crate::text::{Styled, Template, Tokens};

/// A token's arguments, by the names of its verb's slots and keys.
pub struct Arguments<'a>(pub(super) Vec<Argument<'a>>);

pub(super) struct Argument<'a> {
    pub(super) name: &'static str,
    pub(super) written: &'a str,
    pub(super) filled: Option<String>,
    pub(super) value: Option<Parsed>,
}

/// One run of a token. It gives its [`Arguments`] too.
pub struct Cue<'a> {
    /// Whom the chain runs for.
    pub player: Player,
    /// What started the chain, for the audit trail.
    pub reason: &'a str,
    /// The values of whatever started the chain, such as `%rank%`.
    pub tokens: &'a Tokens,
    /// Whether the token is part of a cutscene.
    pub is_in_scene: bool,
    /// Nobody is watching, so whatever takes time should jump to its end.
    pub is_skipping: bool,
    pub(super) arguments: Arguments<'a>,
}

impl<'a> Deref for Cue<'a> {
    type Target = Arguments<'a>;

    fn deref(&self) -> &Self::Target {
        &self.arguments
    }
}

impl Cue<'_> {
    /// An argument as text to show. The owner's colours count, and those in a value do not.
    pub fn styled(&self, world: &World, name: &str) -> Styled {
        Template::translated(self.written(name), world).render(
            world,
            Some(self.player),
            self.tokens,
        )
    }
}

impl Arguments<'_> {
    fn find(&self, name: &str) -> Option<&Argument<'_>> {
        self.0.iter().find(|argument| argument.name == name)
    }

    /// Whether it was written.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The value of a required argument.
    pub fn get<T: Clone + 'static>(&self, arg: &Arg<T>) -> Result<T, Notice> {
        self.optional(arg)
            .ok_or_else(|| notice("core.script.empty").with("argument", arg.name()))
    }

    /// The value of an argument that may be left out.
    pub fn optional<T: Clone + 'static>(&self, arg: &Arg<T>) -> Option<T> {
        self.find(arg.name())?
            .value
            .as_ref()?
            .downcast_ref()
            .cloned()
    }

    /// With its flags and placeholders filled; empty if it was left out.
    pub fn text(&self, name: &str) -> &str {
        self.find(name)
            .and_then(|argument| argument.filled.as_deref())
            .unwrap_or_default()
    }

    /// With its placeholders still in it, for a verb that parses it before anything is filled.
    pub fn written(&self, name: &str) -> &str {
        self.find(name).map_or("", |argument| argument.written)
    }
}
