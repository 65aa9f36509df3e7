use std::collections::{BTreeMap, BTreeSet};

use serde_yaml::Value;

use crate::game::{repository, walk};

const DICTIONARY: &str = "modules/core/languages/es.yml";
/// Outside `messages.yml`, what players read is under these keys, or in these tokens.
const TEXT_KEYS: &str = "title name lore lines description display-name display message broadcast \
                         reward-broadcast text subtitle header footer label motd actionbar";
const SPEECH: [&str; 4] = ["MESSAGE:", "NARRATE:", "SETSENTENCE:", "NPCSAY:keeper|"];

fn parse(path: &std::path::Path) -> Value {
    serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn holes(text: &str) -> BTreeSet<&str> {
    let is_name = |it: &&str| {
        !it.is_empty()
            && it
                .chars()
                .all(|it| it.is_alphanumeric() || "_.".contains(it))
    };
    text.split('%').skip(1).step_by(2).filter(is_name).collect()
}

/// Whether a word is left once placeholders, colours, tags and commands are taken out.
fn has_words(text: &str) -> bool {
    let mut text = holes(text).into_iter().fold(text.to_owned(), |text, it| {
        text.replace(&format!("%{it}%"), "")
    });
    text = text.replace("< ", "");
    for (open, close) in [('{', '}'), ('<', '>')] {
        while let Some((from, to)) = text
            .find(open)
            .and_then(|from| Some((from, from + text[from..].find(close)?)))
        {
            text.replace_range(from..=to, "");
        }
    }
    let is_word = |word: &str| {
        word.chars().filter(char::is_ascii_alphabetic).count() > 1 + word.matches('&').count()
    };
    text.split(' ')
        .any(|word| !word.contains('/') && is_word(word))
}

fn collect(value: &Value, is_text: bool, is_messages: bool, all: &mut BTreeSet<String>) {
    match value {
        Value::Mapping(map) => {
            for (key, value) in map.iter().filter(|it| it.0 != "permissions") {
                collect(
                    value,
                    TEXT_KEYS.split(' ').any(|it| key == it),
                    is_messages,
                    all,
                );
            }
        }
        Value::Sequence(list) => list
            .iter()
            .for_each(|it| collect(it, is_text, is_messages, all)),
        Value::String(text) => {
            let is_id = !text.contains(' ')
                && (text.to_lowercase() == *text || text.to_uppercase() == *text);
            let spoken = SPEECH.iter().find_map(|verb| text.strip_prefix(verb));
            all.extend(
                spoken
                    .or((is_messages || is_text && !is_id).then_some(text))
                    .map(str::to_owned),
            );
        }
        _ => {}
    }
}

#[test]
fn every_shipped_text_has_its_spanish_with_the_same_placeholders_and_none_is_left_over() {
    let mut paths = walk(&repository().join("modules"), ".yml");
    paths.extend(["plugin.yml", "server.yml"].map(|name| repository().join(name)));
    let mut texts = BTreeSet::from(["Look", "Use", "Talk"].map(str::to_owned));
    for path in paths.iter().filter(|path| !path.ends_with(DICTIONARY)) {
        collect(
            &parse(path),
            false,
            path.ends_with("messages.yml"),
            &mut texts,
        );
    }
    let dictionary = parse(&repository().join(DICTIONARY));
    let pairs = dictionary["texts"].as_sequence().unwrap().iter();
    let spanish: BTreeMap<_, _> = pairs
        .map(|it| (it["en"].as_str().unwrap(), it["es"].as_str().unwrap()))
        .collect();

    let lacking = texts
        .iter()
        .filter(|text| has_words(text) && !spanish.contains_key(text.as_str()));
    assert_eq!(lacking.collect::<Vec<_>>(), [""; 0]);
    let left_over = spanish.keys().filter(|english| !texts.contains(**english));
    assert_eq!(left_over.collect::<Vec<_>>(), [&""; 0]);
    spanish
        .iter()
        .for_each(|(english, spanish)| assert_eq!(holes(english), holes(spanish)));
}
