//! Reads NBT as the game does: a value of the wrong type counts as missing.

use super::{Compound, List, Tag};

/// The values of a compound, by their types.
pub trait Fields {
    fn compound(&self, key: &str) -> Option<&Compound>;
    fn compounds(&self, key: &str) -> &[Compound];
    fn string(&self, key: &str) -> Option<&str>;
    fn strings(&self, key: &str) -> &[String];
    fn bytes(&self, key: &str) -> &[i8];
    fn ints(&self, key: &str) -> &[i32];
    fn longs(&self, key: &str) -> &[i64];
    /// From a number of any type.
    fn int(&self, key: &str) -> Option<i32>;

    fn is_set(&self, key: &str) -> bool {
        self.int(key).is_some_and(|number| number != 0)
    }
}

impl Fields for Compound {
    fn compound(&self, key: &str) -> Option<&Compound> {
        match self.get(key)? {
            Tag::Compound(compound) => Some(compound),
            _ => None,
        }
    }

    fn compounds(&self, key: &str) -> &[Compound] {
        match self.get(key) {
            Some(Tag::List(List::Compound(compounds))) => compounds,
            _ => &[],
        }
    }

    fn string(&self, key: &str) -> Option<&str> {
        match self.get(key)? {
            Tag::String(string) => Some(string),
            _ => None,
        }
    }

    fn strings(&self, key: &str) -> &[String] {
        match self.get(key) {
            Some(Tag::List(List::String(strings))) => strings,
            _ => &[],
        }
    }

    fn bytes(&self, key: &str) -> &[i8] {
        match self.get(key) {
            Some(Tag::ByteArray(bytes)) => bytes,
            _ => &[],
        }
    }

    fn longs(&self, key: &str) -> &[i64] {
        match self.get(key) {
            Some(Tag::LongArray(longs)) => longs,
            _ => &[],
        }
    }

    fn ints(&self, key: &str) -> &[i32] {
        match self.get(key) {
            Some(Tag::IntArray(ints)) => ints,
            _ => &[],
        }
    }

    fn int(&self, key: &str) -> Option<i32> {
        match *self.get(key)? {
            Tag::Byte(number) => Some(number.into()),
            Tag::Short(number) => Some(number.into()),
            Tag::Int(number) => Some(number),
            Tag::Long(number) => Some(number as i32),
            Tag::Float(number) => Some(number as i32),
            Tag::Double(number) => Some(number as i32),
            _ => None,
        }
    }
}

/// Those of the keys that `from` has, with their values.
pub fn copy_of(from: &Compound, keys: &[&str]) -> Compound {
    keys.iter()
        .filter_map(|&key| Some((key.to_owned(), from.get(key)?.clone())))
        .collect()
}
