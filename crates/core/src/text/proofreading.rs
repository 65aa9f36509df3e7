//! Mistakes in a translation that players would see.

use std::collections::BTreeSet;

use bevy_ecs::world::World;

use crate::config::Configs;
use crate::model::text::{self, Locale, Markup, Syntax};
use crate::runtime::settings::Settings;

/// A translation may add or drop these, since every message has them.
const IN_EVERY_MESSAGE: [&str; 2] = ["prefix", "player"];

/// What is wrong with `wording` as a translation of `english`, if that can be told.
pub(super) fn mistake(world: &World, english: &str, wording: &str) -> Option<String> {
    let english = parse(world, english);
    let wording = parse(world, wording);
    let english_values = values_in(&english);
    let values = values_in(&wording);
    // A name with a `_` is a placeholder, which any text may have.
    if let Some(name) = values
        .difference(&english_values)
        .find(|name| !name.contains('_'))
    {
        return Some(format!(
            "the English has no `%{name}%`; the names of values are not translated"
        ));
    }
    if let Some(name) = english_values.difference(&values).next() {
        return Some(format!("leaves out the `%{name}%` that the English has"));
    }

    let shown = without_values(&wording);
    if shown.contains("<plural") {
        return Some("a plural is written like `<plural:count:key:keys>`".to_owned());
    }
    let (_, after_brace) = shown.split_once('{')?;
    let (name, _) = after_brace.split_once('}')?;
    let is_new = !without_values(&english).contains(&format!("{{{name}}}"));
    is_new.then(|| format!("`{{{name}}}` is not a colour; the names of colours are not translated"))
}

/// Whether a word is left once the colours, tags, placeholders and commands are taken out.
pub(super) fn has_words(world: &World, text: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    without_values(&parse(world, text))
        .split_whitespace()
        .any(|word| !word.starts_with('/') && is_word(word))
}

fn parse(world: &World, text: &str) -> Markup {
    let palette = &world.config::<Settings>().palette;
    text::parse(
        text,
        Syntax {
            palette,
            locale: Locale::ENGLISH,
        },
    )
}

fn values_in(markup: &Markup) -> BTreeSet<&str> {
    markup
        .holes()
        .into_iter()
        .filter(|name| !IN_EVERY_MESSAGE.contains(name))
        .collect()
}

fn without_values(markup: &Markup) -> String {
    markup.fill(&|_| Some(" ".into())).plain()
}
