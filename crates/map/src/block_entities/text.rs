//! One line of a sign, as JSON that holds only words and their looks.

use rungstone_model::minecraft::text_styles::{DECORATIONS, is_colour};
use rungstone_model::minecraft::{List, Tag};
use serde_json::{Map, Value, json};

/// For all the parts of a line together. A sign shows about 20 letters of one.
const MAX_LETTERS: usize = 256;
const MAX_PARTS: usize = 64;

type Part = Map<String, Value>;

#[derive(Default)]
struct Line {
    parts: Vec<Part>,
    letters: usize,
}

/// Until 1.21.4 a line was JSON. Before 1.9 it could also be bare words.
pub fn from_json(saved: &str) -> String {
    match serde_json::from_str(saved) {
        Ok(Value::Number(_) | Value::Bool(_)) | Err(_) => from_words(saved),
        Ok(component) => line(&component),
    }
}

pub fn from_nbt(saved: &Tag) -> String {
    line(&to_json(saved))
}

pub(super) fn from_words(words: &str) -> String {
    line(&words.into())
}

fn to_json(tag: &Tag) -> Value {
    match tag {
        Tag::String(text) => text.as_str().into(),
        Tag::Byte(flag) => (*flag != 0).into(),
        Tag::List(list) => items(list).iter().map(to_json).collect(),
        // In a list of compounds, anything else is wrapped in one, under an empty name.
        Tag::Compound(fields) => match fields.get("") {
            Some(wrapped) => to_json(wrapped),
            None => fields
                .iter()
                .map(|(key, tag)| (key.clone(), to_json(tag)))
                .collect(),
        },
        _ => Value::Null,
    }
}

/// The components in a list.
pub fn items(list: &List) -> Vec<Tag> {
    match list {
        List::String(texts) => texts.iter().cloned().map(Tag::String).collect(),
        List::Compound(parts) => parts.iter().cloned().map(Tag::Compound).collect(),
        _ => Vec::new(),
    }
}

fn line(component: &Value) -> String {
    let mut line = Line::default();
    flatten(component, &Part::new(), &mut line);
    match line.parts.as_slice() {
        [] => json!({"text": ""}),
        [only] => json!(only),
        several => json!({"text": "", "extra": several}),
    }
    .to_string()
}

/// Adds each run of words in a component, with the looks that it has and inherits.
fn flatten(component: &Value, inherited: &Part, line: &mut Line) {
    if let Value::Array(siblings) = component {
        for sibling in siblings {
            flatten(sibling, inherited, line);
        }
        return;
    }
    let looks = looks_of(component, inherited);
    let content = ["text", "translate", "keybind"]
        .into_iter()
        .find_map(|key| Some((key, component.get(key)?.as_str()?)))
        .or(component.as_str().map(|words| ("text", words)));
    if let Some((key, words)) = content
        && !words.is_empty()
        && line.letters < MAX_LETTERS
        && line.parts.len() < MAX_PARTS
    {
        let words: String = words.chars().take(MAX_LETTERS - line.letters).collect();
        line.letters += words.chars().count();
        let mut part = looks.clone();
        part.insert(key.to_owned(), words.into());
        line.parts.push(part);
    }
    if let Some(children) = component.get("extra") {
        flatten(children, &looks, line);
    }
}

fn looks_of(component: &Value, inherited: &Part) -> Part {
    let mut looks = inherited.clone();
    if let Some(colour) = component["color"].as_str().filter(|name| is_colour(name)) {
        looks.insert("color".to_owned(), colour.into());
    }
    for decoration in DECORATIONS {
        if let Some(is_on) = component[decoration].as_bool() {
            looks.insert(decoration.to_owned(), is_on.into());
        }
    }
    looks
}
