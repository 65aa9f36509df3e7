//! The log: on the console, and for a server, in a file a day.
//!
//! - `repeats` keeps one warning from filling the log.
//! - `setup` starts and finishes the log, and ends the program after a panic.

mod repeats;
mod setup;

pub(super) use self::setup::{finish, start};
