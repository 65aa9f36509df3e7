//! Rankup3's ladder. A rank that loses a requirement or a command is locked, so that it is never
//! cheaper or poorer than it was.
//!
//! - `steps` reads Rankup3's file, and finds the ladder in it.
//! - `translate` puts one requirement or command into our words.
//! - `rank` is one of our ranks, and writes it as YAML.
//! - `convert` does the whole import.

mod convert;
mod rank;
mod steps;
mod translate;

pub(super) use self::convert::import;
