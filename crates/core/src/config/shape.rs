//! What the readers do with one place in a file. Fields note it while schemas are being made.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use super::node::Node;
use crate::clock::Random;

/// The name of the one entry of a made-up map whose keys the owner chooses.
const ANY_KEY: &str = "any";
/// A made-up value moves on through these until its reader takes one, and so reads what follows it.
const SAMPLES: [&str; 8] = [
    "1",
    "true",
    "STONE",
    "0,0,0",
    "COW",
    "gold",
    "AMBIENT_CAVE",
    "CRIT",
];

#[derive(Default)]
pub(super) struct Shape {
    keys: RefCell<IndexMap<String, Rc<Shape>>>,
    entry: OnceCell<Rc<Shape>>,
    item: OnceCell<Rc<Shape>>,
    choices: RefCell<IndexSet<String>>,
    pub(super) has_entries: Cell<bool>,
    pub(super) may_be_section: Cell<bool>,
    /// How often it was read as a value, and how often of those as a number or as a choice.
    reads: Cell<[u32; 3]>,
    sample: Cell<usize>,
    turn: Cell<usize>,
}

impl Shape {
    pub(super) fn key(&self, key: &str) -> Rc<Self> {
        if key == ANY_KEY {
            return self.entry();
        }
        self.keys
            .borrow_mut()
            .entry(key.to_owned())
            .or_default()
            .clone()
    }

    pub(super) fn entry(&self) -> Rc<Self> {
        self.entry.get_or_init(Rc::default).clone()
    }

    pub(super) fn item(&self) -> Rc<Self> {
        self.item.get_or_init(Rc::default).clone()
    }

    fn count(&self, kind: usize) {
        let mut reads = self.reads.get();
        reads[kind] += 1;
        self.reads.set(reads);
    }

    pub(super) fn note_text(&self) {
        self.count(0);
    }

    pub(super) fn note_number(&self) {
        self.count(1);
    }

    pub(super) fn note_choices<'a>(&self, choices: impl Iterator<Item = &'a str>) {
        self.count(2);
        self.choices.borrow_mut().extend(choices.map(str::to_owned));
    }

    pub(super) fn note_refusal(&self) {
        self.sample.set(self.sample.get() + 1);
        self.item
            .get()
            .into_iter()
            .for_each(|item| item.note_refusal());
    }

    fn is_value(&self) -> bool {
        self.reads.get()[0] > 0
    }

    fn is_section(&self) -> bool {
        self.has_entries.get() || !self.keys.borrow().is_empty()
    }

    /// Grows with all that is known.
    pub(super) fn size(&self) -> usize {
        let keys = self.keys.borrow();
        let below = keys
            .values()
            .chain(self.entry.get())
            .chain(self.item.get())
            .map(|it| it.size());
        let marks = [
            self.is_value(),
            self.has_entries.get(),
            self.may_be_section.get(),
        ];
        1 + below.sum::<usize>()
            + self.choices.borrow().len()
            + marks.iter().filter(|it| **it).count()
    }

    /// Makes up contents in one of the forms known so far, with each key by the chance `fullness`.
    pub(super) fn make_up(&self, random: &mut Random, fullness: f64) -> Node {
        let is_section = self.is_section() || self.may_be_section.get();
        let has_other_form =
            self.is_value() || self.item.get().is_some() || self.may_be_section.get();
        if is_section && (!has_other_form || random.fraction() < 0.7) {
            let (keys, entry) = (self.keys.borrow(), self.entry());
            let all = keys
                .iter()
                .map(|(key, shape)| (key.as_str(), shape))
                .chain([(ANY_KEY, &entry)]);
            let present: Vec<_> = all.filter(|_| random.fraction() < fullness).collect();
            let made_up =
                |(key, shape): (&str, &Rc<Self>)| (key.to_owned(), shape.make_up(random, fullness));
            return Node::Map(present.into_iter().map(made_up).collect());
        }
        if let Some(item) = self.item.get() {
            return Node::List(vec![item.make_up(random, fullness)]);
        }
        let (choices, turn) = (
            self.choices.borrow(),
            self.turn.replace(self.turn.get() + 1),
        );
        let choice = choices
            .get_index(turn % choices.len().max(1))
            .map(String::as_str);
        Node::Scalar(
            choice
                .unwrap_or(SAMPLES[self.sample.get() % SAMPLES.len()])
                .to_owned(),
        )
    }

    pub(super) fn schema(&self) -> Value {
        let mut forms = if self.is_value() {
            self.value_forms()
        } else {
            Vec::new()
        };
        if self.is_section() || self.entry.get().is_some_and(|entry| entry.size() > 1) {
            let keys = self.keys.borrow();
            let properties = keys
                .iter()
                .map(|(key, shape)| (key.clone(), shape.schema()));
            let entry = self.entry.get().filter(|entry| entry.size() > 1);
            let others = entry.map_or(self.has_entries.get().into(), |entry| entry.schema());
            let properties = Value::Object(properties.collect());
            forms.push(
                json!({"type": "object", "properties": properties, "additionalProperties": others}),
            );
        }
        if let Some(item) = self.item.get() {
            forms.extend([
                json!({"type": "array", "items": item.schema()}),
                item.schema(),
            ]);
        }
        if forms.is_empty() {
            return json!({});
        }
        forms.push(json!({"type": "null"}));
        json!({"anyOf": forms})
    }

    /// The readers ignore case and quotes, so each list of words is a pattern too.
    fn value_forms(&self) -> Vec<Value> {
        let ([texts, numbers, chosen], choices) = (self.reads.get(), self.choices.borrow());
        let either_case = |letter: char| match letter {
            '_' | '-' => "[-_]".to_owned(),
            _ if letter.is_alphabetic() => {
                format!("[{}{}]", letter.to_lowercase(), letter.to_uppercase())
            }
            _ => letter.to_string(),
        };
        let mut forms = Vec::new();
        if texts > numbers + chosen {
            forms.push(json!({"type": ["string", "number", "boolean"]}));
        }
        if numbers > 0 {
            forms.push(
                json!({"type": ["number", "string"], "pattern": "^ *[-+]?[0-9.,]+[kmbtKMBT]? *$"}),
            );
        }
        let numeric: Vec<i64> = choices
            .iter()
            .filter_map(|word| word.parse().ok())
            .collect();
        if !numeric.is_empty() {
            forms.push(json!({"enum": numeric}));
        }
        if choices.contains("true") {
            forms.push(json!({"type": "boolean"}));
        }
        if chosen > 0 {
            let words = choices
                .iter()
                .map(|word| word.chars().map(either_case).collect::<String>());
            let pattern = format!("^ *({}) *$", words.collect::<Vec<_>>().join("|"));
            let examples = Vec::from_iter(&*choices);
            forms.push(json!({"type": "string", "pattern": pattern, "examples": examples}));
        }
        forms
    }
}
