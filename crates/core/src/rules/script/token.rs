//! One `VERB:arg|arg`. It is cut up before anything is filled in, so a value stays one argument.

use std::fmt;
use std::sync::Arc;

use bevy_ecs::world::World;

use super::cue::{Argument, Arguments};
use super::fault::Fault;
use super::registry::Verbs;
use super::verb::Verb;
use crate::commands::{CommandLine, args};
use crate::config::nearest;
use crate::text::messages::{Notice, notice};
use crate::text::{Template, with_flags};

pub(super) struct Token {
    pub(super) written: String,
    pub(super) verb: Arc<Verb>,
    /// Each with its slot or key. Those left empty are not here.
    arguments: Vec<(&'static str, String, Template)>,
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written)
    }
}

impl Token {
    pub(super) fn parse(world: &World, written: &str) -> Result<Self, Notice> {
        let (name, rest) = written.split_once(':').unwrap_or((written, ""));
        let name = name.trim();
        let verbs = &world.resource::<Verbs>().0;
        let Some(verb) = verbs.get(name.to_uppercase().as_str()).cloned() else {
            let refusal = match nearest(name, verbs.keys().map(|known| known.to_lowercase())) {
                Some(meant) => notice("core.script.nearly").with("nearest", meant.to_uppercase()),
                None => notice("core.script.unknown"),
            };
            return Err(refusal.with("verb", name));
        };
        let argument = |(name, text): (_, String)| {
            let text = with_flags(text.trim(), world);
            (!text.is_empty()).then(|| (name, text.clone(), Template::plain(&text)))
        };
        let arguments = assign(&verb, rest)?
            .into_iter()
            .filter_map(argument)
            .collect();
        Ok(Self {
            written: written.trim().to_owned(),
            verb,
            arguments,
        })
    }

    /// `fill` gives `None` for what cannot be known yet.
    pub(super) fn bind(
        &self,
        world: &World,
        fill: impl Fn(&Template) -> Option<String>,
    ) -> Result<Arguments<'_>, Notice> {
        let mut arguments = Vec::new();
        for (name, written, template) in &self.arguments {
            let filled = fill(template);
            let arg = self.verb.args.iter().find(|arg| arg.name() == *name);
            let value = arg
                .zip(filled.as_ref())
                .map(|(arg, text)| arg.parse(world, text.trim()));
            arguments.push(Argument {
                name,
                written,
                value: value.transpose()?,
                filled,
            });
        }
        Ok(Arguments(arguments))
    }

    /// What it shows to the player, which every verb that speaks has in its `text`.
    pub(super) fn shown_text(&self) -> Option<&str> {
        let (_, written, _) = self.arguments.iter().find(|(name, ..)| *name == "text")?;
        Some(written)
    }

    /// Whether it is a command that takes what there is, and goes on if that is too little.
    pub(super) fn is_take_command(&self, world: &World) -> bool {
        let command = self.arguments.first().filter(|_| self.verb.runs_command);
        command.is_some_and(|(_, written, _)| CommandLine::new(written, false, None).is_take(world))
    }

    pub(super) fn can_run(&self, world: &World) -> bool {
        matches!(self.check(world), Ok(()) | Err(Fault::Undrawn(_)))
    }

    /// As far as can be told without a player.
    pub(super) fn check(&self, world: &World) -> Result<(), Fault> {
        let fixed = |template: &Template| {
            template
                .holes()
                .next()
                .is_none()
                .then(|| template.fixed().plain())
        };
        let arguments = self.bind(world, fixed)?;
        (self.verb.check)(world, &arguments)?;
        let undrawn: Vec<_> = self
            .verb
            .undrawn
            .iter()
            .copied()
            .filter(|key| arguments.has(key))
            .collect();
        if undrawn.is_empty() {
            Ok(())
        } else {
            Err(Fault::undrawn(&undrawn.join(", ")))
        }
    }
}

/// Gives each part to a key, or else to the next slot. Optional slots take what is to spare.
fn assign(verb: &Verb, text: &str) -> Result<Vec<(&'static str, String)>, Notice> {
    let misuse = |cause: Notice| cause.with("usage", verb.pattern);
    let required = verb.slots.iter().filter(|slot| !slot.is_optional).count();
    let mut assigned: Vec<(_, String)> = Vec::new();
    let mut loose = Vec::new();
    for part in text.split('|') {
        match keyed(verb, part.trim(), loose.len() >= required)? {
            Some((key, _)) if assigned.iter().any(|(earlier, _)| *earlier == key) => {
                return Err(notice("core.script.repeated").with("key", key));
            }
            Some((key, value)) => assigned.push((key, value.to_owned())),
            None => loose.push(part),
        }
    }
    let mut spare = loose.len().saturating_sub(required);
    let mut loose = loose.into_iter();
    for slot in &verb.slots {
        let extra = if slot.takes_rest {
            spare
        } else {
            spare.min(slot.is_optional.into())
        };
        spare -= extra;
        let parts: Vec<_> = loose
            .by_ref()
            .take(usize::from(!slot.is_optional) + extra)
            .collect();
        let text = parts.join("|");
        if text.trim().is_empty() && !slot.is_optional {
            return Err(misuse(
                notice("core.script.missing").with("argument", slot.name),
            ));
        }
        assigned.push((slot.name, text));
    }
    match loose.find(|part| !part.trim().is_empty()) {
        Some(part) => Err(misuse(
            notice("core.script.surplus").with("argument", part.trim()),
        )),
        None => Ok(assigned),
    }
}

/// The key and the value of a part such as `speed=2`, or `None` if the part belongs in a slot.
fn keyed<'a>(
    verb: &Verb,
    part: &'a str,
    is_in_tail: bool,
) -> Result<Option<(&'static str, &'a str)>, Notice> {
    let is_key = |key: &str| {
        key.trim()
            .chars()
            .all(|letter| letter.is_ascii_alphabetic())
    };
    let Some((key, value)) = part
        .split_once('=')
        .filter(|(key, _)| is_key(key) && !verb.keys.is_empty())
    else {
        let word = verb
            .words
            .iter()
            .find(|(word, ..)| is_in_tail && word.eq_ignore_ascii_case(part));
        return Ok(word.map(|&(_, key, value)| (key, value)));
    };
    let keys = verb.keys.iter().chain(verb.undrawn);
    match keys
        .clone()
        .find(|known| known.eq_ignore_ascii_case(key.trim()))
    {
        Some(key) => Ok(Some((key, value))),
        // Text such as `Score = 5`.
        None if key.ends_with(' ') => Ok(None),
        None => Err(args::unknown(key.trim(), keys)),
    }
}
