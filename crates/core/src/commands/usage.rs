//! Telling a player how a command is typed, in their language.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy_ecs::world::World;

use super::allowed::{allowed, available};
use super::call::Sender;
use super::form::{Form, Part};
use super::registry::{Forms, forms_of};
use crate::config::Configs;
use crate::model::spelling;
use crate::runtime::manifest::Manifest;
use crate::text::Styled;
use crate::text::messages::{Notice, notice};
use crate::text::translations::{Translations, translate_plain};

/// The forms nearest to what was typed, or why there are none.
pub(crate) fn usage(world: &World, sender: Sender, words: &[&str]) -> Notice {
    let typed = *words.first().unwrap_or(&"");
    let Some(name) = forms_of(world, typed).first().map(|form| form.name()) else {
        let refusal = match spelling::closest(typed, available(world, sender)) {
            Some(nearest) => notice("core.command.nearly").with("nearest", nearest),
            None => notice("core.command.unknown"),
        };
        return refusal.with("command", typed);
    };
    let forms = closest(allowed(world, sender, typed), words);
    if forms.is_empty() {
        return notice("core.command.denied");
    }
    let entry = world.resource::<Manifest>().commands.get(name);
    let lines = match entry.and_then(|entry| entry.usage.as_ref()) {
        Some(own) => vec![owners_usage(world, own, typed)],
        None => forms.iter().map(|form| usage_of(world, form)).collect(),
    };
    let message = match lines.len() {
        1 => notice("core.command.usage"),
        _ => notice("core.command.forms"),
    };
    message.with("usage", Styled::join(lines, "\n"))
}

/// Those of `forms` that agree with the most of the first words.
fn closest(mut forms: Vec<Arc<Form>>, words: &[&str]) -> Vec<Arc<Form>> {
    let closeness = |form: &Form| {
        let mut lengths = (1..=words.len()).rev();
        lengths
            .find_map(|length| form.agreement(&words[..length]))
            .unwrap_or(0)
    };
    let best = forms.iter().map(|form| closeness(form)).max();
    forms.retain(|form| Some(closeness(form)) == best);
    forms
}

/// As in Bukkit, `<command>` stands for the name or the alias that was typed.
fn owners_usage(world: &World, usage: &str, typed: &str) -> Styled {
    let wording = |text: &str, _| text.replace("<command>", typed).into();
    world
        .config::<Translations>()
        .translate(usage, wording, Styled::from_wordings)
}

/// The form as it is typed, with the names of its slots translated.
fn usage_of(world: &World, form: &Form) -> Styled {
    let word = |part: &Part| match *part {
        Part::Literal(literal) => literal.into(),
        Part::Slot {
            name,
            is_optional,
            takes_rest,
        } => {
            let open = if is_optional { "[" } else { "<" };
            let close = if is_optional { "]" } else { ">" };
            let dots = if takes_rest { "..." } else { "" };
            let name = translate_plain(world, name);
            Styled::join([open.into(), name, dots.into(), close.into()], "")
        }
    };
    let words = Styled::join(form.parts.iter().map(word), " ");
    Styled::join(["/".into(), words], "")
}

/// What a language can translate of the commands: their descriptions, the owner's own usage lines,
/// and the names of their slots.
pub fn translatable_texts(world: &World) -> Vec<String> {
    let manifest = world.resource::<Manifest>();
    let mut texts = Vec::new();
    let mut slots = BTreeSet::new();
    for (name, forms) in &world.resource::<Forms>().0 {
        if let Some(entry) = manifest.commands.get(*name) {
            texts.push(entry.description.clone());
            texts.extend(entry.usage.clone());
        }
        for part in forms.iter().flat_map(|form| &form.parts) {
            // `true|false` is what to type, and `x` is no word.
            if let Part::Slot { name, .. } = part
                && !name.contains('|')
                && name.chars().filter(char::is_ascii_alphabetic).count() > 1
            {
                slots.insert((*name).to_owned());
            }
        }
    }
    texts.retain(|text| !text.is_empty());
    texts.extend(slots);
    texts
}
