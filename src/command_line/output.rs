//! What a command other than `run` prints.

use std::fmt::Display;
use std::io::Write;

/// Unlike `println!`, this does not panic when the reader has gone, as `head` does.
pub(super) fn say(line: impl Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}
