//! Every shipped text has its translation.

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
    let is_allowed = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let is_name = |name: &&str| !name.is_empty() && name.chars().all(is_allowed);
    text.split('%').skip(1).step_by(2).filter(is_name).collect()
}

/// Whether a word is left once placeholders, colours, tags and commands are taken out.
fn has_words(written: &str) -> bool {
    let mut text = written.to_owned();
    for name in holes(written) {
        text = text.replace(&format!("%{name}%"), "");
    }
    text = text.replace("< ", "");
    for (open, close) in [('{', '}'), ('<', '>')] {
        while let Some(from) = text.find(open)
            && let Some(length) = text[from..].find(close)
        {
            text.replace_range(from..=from + length, "");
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
            for (key, value) in map {
                if key != "permissions" {
                    let is_text = TEXT_KEYS.split(' ').any(|known| key == known);
                    collect(value, is_text, is_messages, all);
                }
            }
        }
        Value::Sequence(list) => {
            for item in list {
                collect(item, is_text, is_messages, all);
            }
        }
        Value::String(text) => {
            let is_id = !text.contains(' ')
                && (text.to_lowercase() == *text || text.to_uppercase() == *text);
            let spoken = SPEECH.iter().find_map(|verb| text.strip_prefix(verb));
            if let Some(spoken) = spoken {
                all.insert(spoken.to_owned());
            } else if is_messages || (is_text && !is_id) {
                all.insert(text.clone());
            }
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
        .map(|pair| (pair["en"].as_str().unwrap(), pair["es"].as_str().unwrap()))
        .collect();

    let lacking = texts
        .iter()
        .filter(|text| has_words(text) && !spanish.contains_key(text.as_str()));
    assert_eq!(lacking.collect::<Vec<_>>(), [""; 0]);
    let left_over = spanish.keys().filter(|english| !texts.contains(**english));
    assert_eq!(left_over.collect::<Vec<_>>(), [&""; 0]);
    for (english, spanish) in spanish {
        assert_eq!(holes(english), holes(spanish));
    }
}
