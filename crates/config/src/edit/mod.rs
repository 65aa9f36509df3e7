//! Changing values in an owner's file, and leaving every other line as it was. An edit is made on
//! lines and then read back. One that did anything but what was meant is refused.
//!
//! - `lines` reads the indent, the key and the comment of a line.
//! - `list` edits a list of plain values.
//! - `value` is something to be written, and `tree` writes one at any place in a file.
//! - `draft` is a file that a command is editing.

mod draft;
mod lines;
mod list;
mod tree;
mod value;

pub use self::draft::{Draft, EditError, edit_values};
pub use self::list::edit_list;
pub use self::value::Value;
