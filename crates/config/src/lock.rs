//! A mistake in a file must not make anything free. What it stands in is locked instead.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::node::Node;

/// The keys of a gate, and what other plugins call them.
const GATE_WORDS: [&str; 13] = [
    "permission",
    "permissions",
    "perm",
    "requirement",
    "requirements",
    "require",
    "requires",
    "required",
    "price",
    "cost",
    "cooldown",
    "condition",
    "conditions",
];
/// These ask for something only as a whole key, or after `min-`: `rank-format` does not.
const WHOLE_KEYS: [&str; 20] = [
    "rank", "group", "groups", "level", "prestige", "playtime", "money", "currency", "gems", "buy",
    "fee", "needs", "once", "each", "limit", "when", "if", "unless", "entry", "cooldown",
];
/// `no-permission-message` guards nothing.
const HARMLESS_WORDS: [&str; 7] = ["message", "msg", "format", "lore", "sound", "text", "prize"];

/// Held by something that pays or guards. It is shut once its whole file has been read, if a key
/// that looks like a gate stands unread beside or above that thing.
#[derive(Clone, Debug, Default)]
pub struct Lock(Arc<AtomicBool>);

impl Lock {
    pub fn is_locked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn shut(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Whether an unknown key was probably meant to guard something, as `permision` is.
pub(crate) fn looks_like_gate(key: &str, value: &Node) -> bool {
    let asks_nothing = match value {
        Node::Null => false,
        Node::Scalar(text) => ["", "0", "0s", "false"].contains(&text.trim()),
        Node::List(items) => items.is_empty(),
        Node::Map(entries) => entries.is_empty(),
    };
    let key = with_dashes(key);
    let words: Vec<_> = key.split(['-', '_', ' ']).collect();
    let whole = words.concat();
    let is_whole_key = WHOLE_KEYS.contains(&whole.strip_prefix("min").unwrap_or(&whole));
    let is_gate = |word: &&str| {
        let slips = |gate: &str| usize::from(gate.len() > 4) + usize::from(gate.len() > 8);
        GATE_WORDS
            .iter()
            .any(|gate| strsim::damerau_levenshtein(word, gate) <= slips(gate))
    };
    !asks_nothing
        && (is_whole_key || words.iter().any(is_gate))
        && !words.iter().any(|word| HARMLESS_WORDS.contains(word))
}

/// `buyPrice` becomes `buy-price`.
fn with_dashes(key: &str) -> String {
    let mut dashed = String::new();
    let mut last = ' ';
    for letter in key.chars() {
        if letter.is_uppercase() && last.is_lowercase() {
            dashed.push('-');
        }
        dashed.extend(letter.to_lowercase());
        last = letter;
    }
    dashed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_like_a_gate_only_if_it_would_ask_for_something() {
        let is_like = |key, value: &str| looks_like_gate(key, &Node::Scalar(value.to_owned()));
        for key in [
            "Price",
            "prise",
            "buy_cost",
            "permision",
            "required-rank",
            "cool_cooldown",
        ] {
            assert!(is_like(key, "5"), "{key}");
        }
        for key in [
            "prize",
            "post",
            "cooldown-message",
            "priority",
            "note",
            "rank-color",
        ] {
            assert!(!is_like(key, "5"), "{key}");
        }
        assert!(!is_like("price", "0") && !is_like("permission", ""));
    }
}
