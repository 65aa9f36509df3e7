//! Which form some words are, and what its arguments then hold.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::form::{Force, Form, Part};
use super::{Call, Forms, Sender, Standing};
use crate::access::permissions;

use crate::runtime::manifest::Manifest;
use crate::text::messages::{Notice, notice};
use crate::text::{Styled, Tokens};

/// The command that `typed` is the name or an alias of.
pub(super) fn name_of(world: &World, typed: &str) -> String {
    let typed = typed.to_lowercase();
    let typed = typed.strip_prefix("minecraft:").unwrap_or(&typed);
    world
        .resource::<Manifest>()
        .aliases
        .get(typed)
        .map_or(typed, String::as_str)
        .to_owned()
}

/// The command's node in `plugin.yml`, and the form's own.
pub(super) fn nodes_of<'w>(
    world: &'w World,
    form: &Form,
) -> impl Iterator<Item = &'w str> + use<'w> {
    let entry = world.resource::<Manifest>().commands.get(form.name());
    entry
        .and_then(|entry| entry.permission.as_deref())
        .into_iter()
        .chain(form.permission)
}

/// Says whether `sender` may run a form.
pub(super) fn may_run(world: &World, sender: Sender) -> impl Fn(&Form) -> bool {
    let player = if let Sender::Player(player) = sender {
        Some(player)
    } else {
        None
    };
    let holds = player.map(|player| permissions::checker(world, player));
    move |form| {
        holds
            .as_ref()
            .is_none_or(|holds| nodes_of(world, form).all(holds))
    }
}

/// The forms of a command that `sender` may run.
pub(super) fn allowed<'w>(world: &'w World, sender: Sender, typed: &str) -> Vec<&'w Form> {
    let forms = world
        .resource::<Forms>()
        .0
        .get(name_of(world, typed).as_str());
    let may_run = may_run(world, sender);
    forms
        .into_iter()
        .flatten()
        .map(Arc::as_ref)
        .filter(|it| may_run(it))
        .collect()
}

/// The names of the commands that `sender` may run some form of.
pub(crate) fn available(world: &World, sender: Sender) -> Vec<&'static str> {
    let (all, may_run) = (world.resource::<Forms>().0.iter(), may_run(world, sender));
    let usable = all.filter(|(_, forms)| forms.iter().any(|form| may_run(form)));
    usable.map(|(name, _)| *name).collect()
}

pub(super) fn select(world: &World, sender: Sender, words: &[&str]) -> Result<Arc<Form>, Notice> {
    let name = name_of(world, words.first().unwrap_or(&""));
    let forms = world
        .resource::<Forms>()
        .0
        .get(name.as_str())
        .into_iter()
        .flatten();
    let fitting = forms.filter(|form| form.takes(words.len()));
    let best = fitting
        .rev()
        .filter_map(|form| Some((form.agreement(words)?, form)));
    match best.max_by_key(|(agreement, _)| *agreement) {
        Some((_, form)) if may_run(world, sender)(form) => Ok(form.clone()),
        Some(_) => Err(notice("core.command.denied")),
        None => Err(super::usage(world, sender, words)),
    }
}

/// Reads the arguments. `rest` gives the line from the word at an index on.
pub(super) fn bind(
    world: &World,
    sender: Sender,
    form: &Form,
    words: &[&str],
    rest: impl Fn(usize) -> (String, Styled),
) -> Result<Call, Notice> {
    let standing = match sender {
        Sender::Player(player) if form.force != Force::None => Some(Standing::of(world, player)),
        _ => None,
    };
    let mut call = Call {
        sender,
        reason: format!("/{} by {}", form.name(), sender.author(world)),
        standing,
        tokens: Tokens::new(),
        pattern: form.pattern,
        target: None,
        texts: Vec::new(),
        values: Vec::new(),
        message: Styled::default(),
    };
    for (index, (part, &word)) in form.parts.iter().zip(words).enumerate() {
        let Part::Slot {
            name, takes_rest, ..
        } = *part
        else {
            continue;
        };
        let mut text = word.to_owned();
        if takes_rest {
            (text, call.message) = rest(index);
        }
        if let Some(arg) = form.arg_of(name) {
            call.values.push((name, arg.parse(world, &text)?));
        }
        call.texts.push((name, text));
    }
    (form.check)(world, &call)?;
    Ok(call)
}

/// The `rest` of words that have no line behind them.
pub(super) fn joined(words: &[&str], from: usize) -> (String, Styled) {
    let text = words[from..].join(" ");
    (text.clone(), text.into())
}

/// Each word with where it starts. Item data in braces is one word, spaces and all.
pub(super) fn split(line: &str) -> Vec<(usize, &str)> {
    let (mut words, mut start, mut depth) = (Vec::new(), None, 0usize);
    for (at, letter) in line.char_indices() {
        match (letter, start) {
            (_, None) => start = Some(at).filter(|_| !letter.is_whitespace()),
            ('{', _) => depth += 1,
            ('}', _) => depth = depth.saturating_sub(1),
            (_, Some(from)) if letter.is_whitespace() && depth == 0 => {
                words.push((from, &line[from..at]));
                start = None;
            }
            _ => {}
        }
    }
    words.extend(start.map(|from| (from, &line[from..])));
    words
}

#[cfg(test)]
mod tests {
    #[test]
    fn item_data_stays_one_word() {
        let words = super::split(" give  é stick{display:{Name:'\"a b\"'}} 2");
        let words: Vec<_> = words.into_iter().map(|(_, word)| word).collect();
        assert_eq!(words, ["give", "é", "stick{display:{Name:'\"a b\"'}}", "2"]);
    }
}
