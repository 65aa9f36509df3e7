//! The lines of a YAML file.

use crate::node::{Node, same_key};
use crate::yaml;

/// The way from the top of a file to a value.
pub(super) type Keys<'a> = &'a [&'a str];

pub(super) fn parse(text: &str) -> Result<Node, String> {
    yaml::parse(text.trim_start_matches('\u{feff}')).map_err(|error| error.cause)
}

/// The lines as one text, with the line ends that `original` has.
pub(super) fn join_like(original: &str, lines: &[String]) -> String {
    let newline = if original.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    lines.join(newline) + newline
}

pub(super) fn cannot_edit(keys: Keys) -> String {
    format!(
        "write each of `{}:` on a line of its own, or edit the file by hand",
        keys.join(":`, `")
    )
}

/// `None` for a blank line or a comment.
pub(super) fn indent(line: &str) -> Option<usize> {
    let line = line.trim_start_matches('\u{feff}');
    line.find(|letter| letter != ' ')
        .filter(|&at| !line[at..].starts_with('#'))
}

pub(super) fn has_key(line: &str, key: &str) -> bool {
    line.split_once(':')
        .is_some_and(|(name, _)| same_key(name.trim_matches(['\u{feff}', ' ', '"', '\'']), key))
}

/// What a line says, and then its comment with the spaces before that.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    let mut quote = None;
    let mut previous = ' ';
    let mut letters = line.char_indices();
    while let Some((at, letter)) = letters.next() {
        match (quote, letter) {
            (None, '#') if previous == ' ' => return line.split_at(line[..at].trim_end().len()),
            (None, '"' | '\'') if " [{,'".contains(previous) => quote = Some(letter),
            (Some('"'), '\\') => _ = letters.next(),
            (Some(open), _) if letter == open => quote = None,
            _ => {}
        }
        previous = letter;
    }
    (line, "")
}
