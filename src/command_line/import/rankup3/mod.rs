//! Rankup3's ladder. A rank that loses a requirement is locked, so that it is never cheaper.
//!
//! - `steps` reads Rankup3's file, and finds the ladder in it. `groups` has the server's groups.
//! - `rank` is one of our ranks, and writes it as YAML.
//! - `translate` puts one requirement or command into our words.
//! - `prestiges` reads `prestiges.yml`, and `convert` does the whole import.

mod convert;
mod groups;
mod prestiges;
mod rank;
mod steps;
mod translate;

pub(super) use self::convert::{Ladder, import};
