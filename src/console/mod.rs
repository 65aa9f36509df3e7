//! Standard input, one command a line, and its replies on standard output.
//!
//! - `request` is what the input's thread asks of the tick.
//! - `terminal` is the prompt, for a console that is a terminal.
//! - `screen` is standard output, and prints replies on it.
//! - `input` reads lines, and runs them in the tick.

mod input;
mod request;
mod screen;
mod terminal;

pub(crate) use self::input::attach;
pub(crate) use self::screen::{Screen, TRANSCRIPT, print};
pub(crate) use self::terminal::restore as restore_terminal;
