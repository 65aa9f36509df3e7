//! JSON Schemas, with which an editor completes and checks the files.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::folder::Folder;
use crate::keys::{Fallback, Key, Kind, Name, Shared};
use crate::node::Node;
use crate::report::Report;
use crate::yaml;

const SWITCH_WORDS: [&str; 6] = ["true", "false", "yes", "no", "on", "off"];
const NUMBER_PATTERN: &str = "^ *[-+]?[0-9.,]+[kmbtKMBT]? *$";

/// The schema of each file that a load read, by its path or pattern.
pub fn schemas(report: &Report, folder: &Folder) -> BTreeMap<String, Value> {
    let schema_of = |path: &str, keys| {
        let shipped = folder.shipped(path).and_then(|text| yaml::parse(text).ok());
        let mut writer = Writer::default();
        let mut schema = writer.kind(Kind::Section(keys), shipped.as_ref());
        schema["definitions"] = writer.definitions.into();
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        schema
    };
    report
        .files
        .iter()
        .map(|(path, keys)| (path.clone(), schema_of(path, keys)))
        .collect()
}

/// Writes one schema, and keeps the shared types that it refers to.
#[derive(Default)]
struct Writer {
    definitions: Map<String, Value>,
}

impl Writer {
    /// Any key may be left without a value.
    fn kind(&mut self, kind: Kind, shipped: Option<&Node>) -> Value {
        let mut forms = self.forms(kind, shipped);
        forms.push(json!({"type": "null"}));
        json!({"anyOf": forms})
    }

    fn forms(&mut self, kind: Kind, shipped: Option<&Node>) -> Vec<Value> {
        match kind {
            Kind::Any => vec![json!({})],
            Kind::Text | Kind::Duration => vec![json!({"type": ["string", "number", "boolean"]})],
            Kind::Whole | Kind::Number => {
                vec![json!({"type": ["number", "string"], "pattern": NUMBER_PATTERN})]
            }
            Kind::Position => self.forms(Kind::LINES, None),
            Kind::Switch => choice(&SWITCH_WORDS),
            Kind::Choice(words) => choice(&words()),
            Kind::List(item) => {
                let item = self.kind(*item, None);
                vec![json!({"type": "array", "items": item}), item]
            }
            Kind::Section(keys) => {
                let properties = self.properties(keys, "", shipped);
                let mut schema = section(properties);
                if let Some(others) = keys.iter().find(|key| matches!(key.name, Name::Chosen(_))) {
                    schema["additionalProperties"] = self.key(others, None);
                }
                vec![schema]
            }
            Kind::Entries(_, entry) => {
                vec![json!({"type": "object", "additionalProperties": self.kind(*entry, None)})]
            }
            Kind::Either(kinds) => kinds
                .iter()
                .flat_map(|kind| self.forms(*kind, shipped))
                .collect(),
            Kind::Shared(shared) => vec![self.reference(shared)],
        }
    }

    fn properties(
        &mut self,
        keys: &[Key],
        prefix: &str,
        shipped: Option<&Node>,
    ) -> Map<String, Value> {
        let mut properties = Map::new();
        for key in keys {
            match key.name {
                Name::Fixed(name) => {
                    let below = shipped
                        .and_then(|node| node.entry(name))
                        .map(|(_, node)| node);
                    // As for the reader, the first declaration of a name counts.
                    let schema = self.key(key, below);
                    properties
                        .entry(format!("{prefix}{name}"))
                        .or_insert(schema);
                }
                Name::Included { prefix: inner } => {
                    for form in key.kind.forms() {
                        let Kind::Section(keys) = form else { continue };
                        for (name, schema) in
                            self.properties(keys, &[prefix, inner].concat(), shipped)
                        {
                            properties.entry(name).or_insert(schema);
                        }
                    }
                }
                Name::Chosen(_) => {}
                Name::Shipped => {
                    for (name, schema) in self.shipped_properties(key, shipped) {
                        properties.entry(name).or_insert(schema);
                    }
                }
            }
        }
        properties
    }

    fn shipped_properties(&mut self, key: &Key, shipped: Option<&Node>) -> Map<String, Value> {
        let Some(Node::Map(entries)) = shipped else {
            return Map::new();
        };
        let mut properties = Map::new();
        for (name, node) in entries {
            let schema = match node {
                Node::Map(_) => section(self.shipped_properties(key, Some(node))),
                _ => self.key(key, None),
            };
            properties.insert(name.clone(), schema);
        }
        properties
    }

    fn key(&mut self, key: &Key, shipped: Option<&Node>) -> Value {
        let mut schema = self.kind(key.kind, shipped);
        schema["description"] = key.meaning.into();
        if let Fallback::Value(default) = key.fallback {
            schema["default"] = default.into();
        }
        schema
    }

    fn reference(&mut self, shared: &Shared) -> Value {
        let name = shared.name.replace(' ', "-");
        if !self.definitions.contains_key(&name) {
            // It may hold itself.
            self.definitions.insert(name.clone(), Value::Null);
            let schema = self.kind(shared.kind, None);
            self.definitions.insert(name.clone(), schema);
        }
        json!({"$ref": format!("#/definitions/{name}")})
    }
}

fn section(properties: Map<String, Value>) -> Value {
    json!({"type": ["object", "null"], "properties": properties, "additionalProperties": false})
}

/// The readers ignore letter case and quotes, so the words are a pattern and not an `enum`.
fn choice(words: &[&str]) -> Vec<Value> {
    let alternatives: Vec<String> = words
        .iter()
        .map(|word| word.chars().map(either_case).collect())
        .collect();
    let pattern = format!("^ *({}) *$", alternatives.join("|"));
    let mut forms = vec![json!({"type": "string", "pattern": pattern, "examples": words})];

    let numbers: Vec<i64> = words.iter().filter_map(|word| word.parse().ok()).collect();
    if !numbers.is_empty() {
        forms.push(json!({"enum": numbers}));
    }
    if words.contains(&"true") {
        forms.push(json!({"type": "boolean"}));
    }
    forms
}

fn either_case(letter: char) -> String {
    match letter {
        '_' | '-' => "[-_]".to_owned(),
        _ if letter.is_alphabetic() => {
            format!("[{}{}]", letter.to_lowercase(), letter.to_uppercase())
        }
        _ => letter.to_string(),
    }
}
