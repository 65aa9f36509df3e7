//! Sets, removes or renames the entry at any place in a file.

use std::ops::Range;

use super::lines::{Keys, cannot_edit, has_key, indent, join_like, parse, split_comment};
use super::value::{quoted, write, write_entry};
use crate::node::{Node, same_key};

pub(super) fn node_at<'a>(root: &'a Node, keys: Keys) -> Option<&'a Node> {
    keys.iter()
        .try_fold(root, |node, key| Some(node.entry(key)?.1))
}

/// The text with `value` at `keys`, or without that entry if there is no value.
pub(super) fn put(text: &str, keys: Keys, value: Option<Node>) -> Result<String, String> {
    let mut meant = parse(text)?;
    put_in_tree(&mut meant, keys, value);
    let mut lines = lines_of(text);
    rewrite(&mut lines, keys, &meant);
    verified(join_like(text, &lines), meant, keys)
}

/// The text with another name for the last of `keys`.
pub(super) fn rename(text: &str, keys: Keys, name: &str) -> Result<String, String> {
    let mut meant = parse(text)?;
    let section = &keys[..keys.len().saturating_sub(1)];
    let value = node_at(&meant, keys).cloned();
    put_in_tree(&mut meant, keys, None);
    put_in_tree(&mut meant, &[section, &[name]].concat(), value);

    let mut lines = lines_of(text);
    let entries = follow(&lines, keys);
    if let Some(entry) = entries.last().filter(|_| entries.len() == keys.len()) {
        let line = &mut lines[entry.start];
        let key = indent(line).unwrap_or(0)..line.find(':').unwrap_or(0);
        line.replace_range(key, &quoted(name));
    } else {
        rewrite(&mut lines, section, &meant);
    }
    verified(join_like(text, &lines), meant, keys)
}

fn lines_of(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

fn put_in_tree(node: &mut Node, keys: Keys, value: Option<Node>) {
    let [key, below @ ..] = keys else {
        return;
    };
    if value.is_some() && !matches!(node, Node::Map(_)) {
        *node = Node::Map(Vec::new());
    }
    let Node::Map(entries) = node else {
        return;
    };
    let mut found = entries.iter().position(|(name, _)| same_key(name, key));
    if found.is_none() && value.is_some() {
        found = Some(entries.len());
        entries.push(((*key).to_owned(), Node::Null));
    }
    match (found, value) {
        (None, _) => {}
        (Some(at), value) if !below.is_empty() => put_in_tree(&mut entries[at].1, below, value),
        (Some(at), Some(value)) => entries[at].1 = value,
        (Some(at), None) => _ = entries.remove(at),
    }
}

/// Makes the lines say what `meant` has at `keys`. It writes anew as few of them as it can.
fn rewrite(lines: &mut Vec<String>, keys: Keys, meant: &Node) {
    let entries = follow(lines, keys);
    let depth = entries.len();
    let section = &keys[..keys.len().saturating_sub(1)];
    let is_emptied = node_at(meant, section) == Some(&Node::Map(Vec::new()));
    if is_emptied && !section.is_empty() {
        return rewrite(lines, section, meant);
    }

    match entries.last().cloned() {
        Some(entry) if depth == keys.len() || !has_lines_of_keys(lines, &entry) => {
            match node_at(meant, &keys[..depth]) {
                Some(node) => replace_entry(lines, entry, node),
                None => _ = lines.drain(entry),
            }
        }
        parent => {
            let Some(node) = keys.get(..=depth).and_then(|keys| node_at(meant, keys)) else {
                return;
            };
            let inside = parent.map_or(0..lines.len(), |entry| entry.start + 1..entry.end);
            let margin = lines[inside.clone()].iter().find_map(|line| indent(line));
            let added = write_entry(keys[depth], node, margin.unwrap_or(0));
            lines.splice(inside.end..inside.end, added);
        }
    }
}

/// The lines of the entry for each of `keys`, as far down as each is on a line of its own.
fn follow(lines: &[String], keys: Keys) -> Vec<Range<usize>> {
    let mut entries = Vec::new();
    let mut section = 0..lines.len();
    for key in keys {
        let margin = lines[section.clone()].iter().find_map(|line| indent(line));
        let is_the_key = |&at: &usize| indent(&lines[at]) == margin && has_key(&lines[at], key);
        let Some(start) = section.clone().find(is_the_key) else {
            break;
        };
        // A list's dashes, and a closing bracket, may be as far left as their key.
        let belongs = |&at: &usize| {
            indent(&lines[at]) > margin || lines[at].trim_start().starts_with(['-', ']', '}'])
        };
        let written = (start + 1..section.end).filter(|&at| indent(&lines[at]).is_some());
        let end = written.take_while(belongs).last().unwrap_or(start) + 1;

        entries.push(start..end);
        if !has_lines_of_keys(lines, &(start..end)) {
            break;
        }
        section = start + 1..end;
    }
    entries
}

/// Whether an entry is a section with a line for each key, and not one in braces.
fn has_lines_of_keys(lines: &[String], entry: &Range<usize>) -> bool {
    let (said, _) = split_comment(&lines[entry.start]);
    let beside = said.split_once(':').map_or("", |(_, value)| value.trim());
    let has_only_an_anchor = beside.starts_with('&') && !beside.contains(' ');
    let mut below = lines[entry.clone()].iter().skip(1);
    let first = below.find(|line| indent(line).is_some());
    (beside.is_empty() || has_only_an_anchor)
        && first.is_some_and(|line| !line.trim_start().starts_with(['-', '{', '[']))
}

/// The key stays as it is spelt. Comments among the old value's lines go above the new ones.
fn replace_entry(lines: &mut Vec<String>, entry: Range<usize>, node: &Node) {
    let key_line = &lines[entry.start];
    let margin = indent(key_line).unwrap_or(0);
    let (said, comment) = split_comment(key_line);
    let key = said.split_inclusive(':').next().unwrap_or_default();
    let (beside, below) = write(node, margin);

    let mut written = vec![format!("{key}{beside}{comment}")];
    for line in &lines[entry.start + 1..entry.end] {
        let (_, comment) = split_comment(line);
        if !comment.is_empty() {
            written.push(" ".repeat(margin + 2) + comment.trim_start());
        }
    }
    written.extend(below);
    lines.splice(entry, written);
}

fn verified(edited: String, meant: Node, keys: Keys) -> Result<String, String> {
    if parse(&edited).map(sorted) == Ok(sorted(meant)) {
        Ok(edited)
    } else {
        Err(cannot_edit(keys))
    }
}

fn sorted(node: Node) -> Node {
    let Node::Map(entries) = node else {
        return node;
    };
    let entries = entries.into_iter().map(|(key, node)| (key, sorted(node)));
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by(|(one, _), (other, _)| one.cmp(other));
    Node::Map(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(text: &str, keys: &str, value: &str) -> String {
        let keys: Vec<_> = keys.split('.').collect();
        let value = (!value.is_empty()).then(|| parse(value).unwrap());
        put(text, &keys, value).unwrap()
    }

    #[test]
    fn a_value_is_replaced_or_added_in_its_own_section() {
        let text = "a:\n  one:\n    at: 1 # here\n\n  two:\n    x: 1\n# end\n";
        assert_eq!(
            set(text, "a.one.at", "''"),
            text.replace("at: 1", "at: \"\"")
        );
        assert_eq!(
            set(text, "a.two.at.x", "2"),
            text.replace("# end", "    at:\n      x: 2\n# end")
        );
    }

    #[test]
    fn a_section_in_braces_is_opened_out_and_keeps_its_comment() {
        let text = "\u{feff}A: # all\r\n    one: {x: \"1 # 2\"}  # mine\r\n    two: {}\r\n";
        assert_eq!(
            set(text, "a.one.y", "[b, c]"),
            "\u{feff}A: # all\r\n    one:  # mine\r\n      x: \"1 # 2\"\r\n      y: [b, c]\r\n    \
             two: {}\r\n"
        );
    }

    #[test]
    fn the_comments_in_a_list_that_is_replaced_stay() {
        let text = "a:\n- one # first\n# then\n- two\nb: 1\n";
        assert_eq!(set(text, "a", "[c]"), "a: [c]\n  # first\n  # then\nb: 1\n");
    }

    #[test]
    fn removing_the_last_entry_leaves_an_empty_section_and_not_a_blank_one() {
        let text = "# top\na:\n  one:\n    x: 1\n  # second\n  two: 2\n";
        let one_left = set(text, "a.one", "");
        assert_eq!(one_left, "# top\na:\n  # second\n  two: 2\n");
        assert_eq!(set(&one_left, "a.two", ""), "# top\na: {}\n  # second\n");
        assert_eq!(set(text, "a.three.x", ""), text);
    }

    #[test]
    fn any_text_reads_back_as_it_was_typed() {
        for typed in [
            "&6Hi: {a} # b",
            "null",
            "",
            "- x",
            "\"'\\",
            "*a",
            "%b%",
            "é 😀",
        ] {
            let value = Node::Scalar(typed.to_owned());
            let edited = put("# none\n", &["a", "b"], Some(value.clone())).unwrap();
            assert_eq!(node_at(&parse(&edited).unwrap(), &["a", "b"]), Some(&value));
        }
    }

    #[test]
    fn an_entry_is_renamed_where_it_stands() {
        let text = "a:\n  one: # first\n    x: 1\n  two: 2\n";
        assert_eq!(
            rename(text, &["a", "one"], "three"),
            Ok(text.replace("one", "three"))
        );
    }

    #[test]
    fn an_edit_that_would_change_another_entry_too_is_refused() {
        let text = "a: &shared\n  x: 1\nb: *shared\n";
        assert!(put(text, &["a", "x"], Some(Node::Scalar("2".to_owned()))).is_err());
    }
}
