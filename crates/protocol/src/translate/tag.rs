//! Reads NBT as the game does: a value of the wrong type counts as missing.

use valence_nbt::{Compound, List, Value};

pub(super) trait Fields {
    fn compound(&self, key: &str) -> Option<&Compound>;
    fn compounds(&self, key: &str) -> &[Compound];
    fn string(&self, key: &str) -> Option<&str>;
    fn strings(&self, key: &str) -> &[String];
    fn ints(&self, key: &str) -> &[i32];
    /// From a number of any type.
    fn int(&self, key: &str) -> Option<i32>;

    fn is_set(&self, key: &str) -> bool {
        self.int(key).is_some_and(|number| number != 0)
    }
}

impl Fields for Compound {
    fn compound(&self, key: &str) -> Option<&Compound> {
        match self.get(key)? {
            Value::Compound(compound) => Some(compound),
            _ => None,
        }
    }

    fn compounds(&self, key: &str) -> &[Compound] {
        match self.get(key) {
            Some(Value::List(List::Compound(compounds))) => compounds,
            _ => &[],
        }
    }

    fn string(&self, key: &str) -> Option<&str> {
        match self.get(key)? {
            Value::String(string) => Some(string),
            _ => None,
        }
    }

    fn strings(&self, key: &str) -> &[String] {
        match self.get(key) {
            Some(Value::List(List::String(strings))) => strings,
            _ => &[],
        }
    }

    fn ints(&self, key: &str) -> &[i32] {
        match self.get(key) {
            Some(Value::IntArray(ints)) => ints,
            _ => &[],
        }
    }

    fn int(&self, key: &str) -> Option<i32> {
        match *self.get(key)? {
            Value::Byte(number) => Some(number.into()),
            Value::Short(number) => Some(number.into()),
            Value::Int(number) => Some(number),
            Value::Long(number) => Some(number as i32),
            Value::Float(number) => Some(number as i32),
            Value::Double(number) => Some(number as i32),
            _ => None,
        }
    }
}

/// Those of the keys that `from` has, with their values.
pub(super) fn copy_of(from: &Compound, keys: &[&str]) -> Compound {
    keys.iter()
        .filter_map(|&key| Some((key.to_owned(), from.get(key)?.clone())))
        .collect()
}
