//! Which form some words are, and what its arguments then hold.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::allowed::may_run;
use super::call::{Call, Sender};
use super::form::{Form, Impact, Part};
use super::registry::forms_of;
use super::seniority::Seniority;
use super::usage::usage;
use crate::text::messages::{Notice, notice};
use crate::text::{Styled, Tokens};

/// The form that fits `words` best, if the sender may run it.
pub(super) fn select(world: &World, sender: Sender, words: &[&str]) -> Result<Arc<Form>, Notice> {
    let forms = forms_of(world, words.first().unwrap_or(&""));
    let fitting = forms.iter().filter(|form| form.takes(words.len()));
    let best = fitting
        .rev()
        .filter_map(|form| Some((form.agreement(words)?, form)));
    match best.max_by_key(|(agreement, _)| *agreement) {
        Some((_, form)) if may_run(world, sender)(form) => Ok(form.clone()),
        Some(_) => Err(notice("core.command.denied")),
        None => Err(usage(world, sender, words)),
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
    let seniority = match sender {
        Sender::Player(player) if form.impact != Impact::None => Some(Seniority::of(world, player)),
        _ => None,
    };
    let mut call = Call {
        sender,
        reason: format!("/{} by {}", form.name(), sender.author(world)),
        seniority,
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
    let mut words = Vec::new();
    let mut start = None;
    let mut depth = 0usize;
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
