//! Adds to a list of plain values, or takes from it, and keeps the comments between its items.

use super::lines::{Keys, cannot_edit, has_key, indent, join_like, parse};
use crate::Folder;
use crate::node::{Node, same_key};

/// Adds or removes items of the list at `keys`, and replaces the file atomically. `change` is given
/// the items as the file has them now, or as they ship.
pub fn edit_list(
    folder: &Folder,
    path: &str,
    keys: Keys,
    change: impl FnOnce(&mut Vec<String>),
) -> Result<(), String> {
    let shipped = folder.shipped(path).unwrap_or_default();
    let own = folder.read(path)?;
    let text = own.as_deref().unwrap_or(shipped);
    let mut items = items_at(text, keys)?
        .or(items_at(shipped, keys)?)
        .unwrap_or_default();
    change(&mut items);
    let edited = edit(text, keys, &items, |lines, key_line| {
        write_items(lines, key_line, &items)
    })?;
    folder
        .replace(path, &edited)
        .map_err(|cause| cause.to_string())
}

fn items_at(text: &str, keys: Keys) -> Result<Option<Vec<String>>, String> {
    let text_of = |node: &Node| {
        if let Node::Scalar(text) = node {
            Some(text.clone())
        } else {
            None
        }
    };
    let root = parse(text)?;
    Ok(keys
        .iter()
        .try_fold(&root, |node, key| Some(node.entry(key)?.1))
        .map(|node| match node {
            Node::List(items) => items.iter().filter_map(text_of).collect(),
            one => text_of(one)
                .into_iter()
                .filter(|text| !text.is_empty())
                .collect(),
        }))
}

/// The tree without what is at `keys`, and without the sections that held nothing else.
fn all_but(node: Node, keys: Keys) -> Option<Node> {
    let (Node::Map(entries), [key, below @ ..]) = (node, keys) else {
        return None;
    };
    let pruned = |(name, node): (String, Node)| {
        let node = if same_key(&name, key) {
            all_but(node, below)?
        } else {
            node
        };
        Some((name, node))
    };
    let kept: Vec<_> = entries.into_iter().filter_map(pruned).collect();
    (!kept.is_empty()).then_some(Node::Map(kept))
}

/// The edit is made on lines, then read back. One that did anything but what was meant is refused.
fn edit(
    text: &str,
    keys: Keys,
    meant: &[String],
    write: impl FnOnce(&mut Vec<String>, usize),
) -> Result<String, String> {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let key_line = find_or_add(&mut lines, keys);
    write(&mut lines, key_line);
    let edited = join_like(text, &lines);
    let rest = |text| parse(text).map(|root| all_but(root, keys));
    if items_at(&edited, keys).ok().flatten().as_deref() != Some(meant)
        || rest(&edited) != rest(text)
    {
        return Err(cannot_edit(keys));
    }
    Ok(edited)
}

/// The line of the last key. A key that is missing is added at the end of its section.
fn find_or_add(lines: &mut Vec<String>, keys: Keys) -> usize {
    let mut parent: Option<usize> = None;
    for key in keys {
        let first = parent.map_or(0, |at| at + 1);
        let outer = parent.and_then(|at| indent(&lines[at]));
        let written = (first..lines.len()).filter_map(|at| Some((at, indent(&lines[at])?)));
        let inside: Vec<_> = written
            .take_while(|&(_, depth)| Some(depth) > outer)
            .collect();
        let depth = inside
            .first()
            .map_or(outer.map_or(0, |outer| outer + 2), |&(_, depth)| depth);
        let found = inside
            .iter()
            .find(|&&(at, own)| own == depth && has_key(&lines[at], key));
        parent = Some(found.map(|&(at, _)| at).unwrap_or_else(|| {
            let end = inside
                .last()
                .map(|&(at, _)| at)
                .or(parent)
                .map_or(lines.len(), |at| at + 1);
            lines.insert(end, format!("{}{key}:", " ".repeat(depth)));
            end
        }));
    }
    parent.unwrap_or(0)
}

/// Replaces what stands between the key and the line's comment.
fn write_value(line: &mut String, written: &str) {
    let value = line.find(':').map_or(0, |colon| colon + 1);
    let comment = line[..line.find(" #").unwrap_or(line.len())]
        .trim_end()
        .len()
        .max(value);
    line.replace_range(value..comment, &format!(" {written}"));
}

/// A list of `- item` lines stays one, and its comments stay. Any other is written on one line.
fn write_items(lines: &mut Vec<String>, key_line: usize, items: &[String]) {
    let is_item = |line: &str| line.trim_start().starts_with("- ");
    let below = (key_line + 1..lines.len())
        .take_while(|&at| is_item(&lines[at]) || indent(&lines[at]).is_none());
    let written: Vec<_> = below.filter(|&at| is_item(&lines[at])).collect();
    let quoted = |item: &String| format!("{item:?}");
    if let Some(&last) = written.last() {
        let value = |line: &str| {
            parse(line).ok().and_then(|list| match list {
                Node::List(mut one) => one.pop(),
                _ => None,
            })
        };
        let values: Vec<_> = written.iter().map(|&at| value(&lines[at])).collect();
        let scalar = |item: &String| Some(Node::Scalar(item.clone()));
        let margin = " ".repeat(indent(&lines[last]).unwrap_or(0));
        let added = items.iter().filter(|item| !values.contains(&scalar(item)));
        lines.splice(
            last + 1..=last,
            added.map(|item| format!("{margin}- {}", quoted(item))),
        );
        for (&at, _) in written
            .iter()
            .zip(&values)
            .rev()
            .filter(|(_, value)| !items.iter().any(|item| scalar(item) == **value))
        {
            lines.remove(at);
        }
    }
    if written.is_empty() || items.is_empty() {
        let list = items.iter().map(quoted).collect::<Vec<_>>().join(", ");
        write_value(&mut lines[key_line], &format!("[{list}]"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, items: &[&str]) -> Result<String, String> {
        let items: Vec<_> = items.iter().map(|&item| item.to_owned()).collect();
        edit(text, &["crate", "blocks"], &items, |lines, at| {
            write_items(lines, at, &items)
        })
    }

    #[test]
    fn only_the_list_changes() {
        let text = "\u{feff}Crate: # mine\r\n\r\n    a: {blocks: 1}\r\n    blocks: []   # here\r\n\
                    z: 1\r\n";
        assert_eq!(
            edited(text, &["w,1", "w,2"]),
            Ok(text.replace("[]", r#"["w,1", "w,2"]"#))
        );
    }

    #[test]
    fn a_list_of_lines_keeps_its_form_and_its_comments() {
        let text = "crate:\n  blocks:\n  # first\n  - a # plaza\n  - 'b'\n\n  # other\n  x: 1\n";
        assert_eq!(edited(text, &["a", "c"]), Ok(text.replace("'b'", "\"c\"")));
        assert_eq!(
            edited(text, &[]).unwrap(),
            "crate:\n  blocks: []\n  # first\n\n  # other\n  x: 1\n"
        );
    }

    #[test]
    fn a_missing_key_or_section_is_added() {
        assert_eq!(
            edited("crate:\n    x: 1", &["a"]).unwrap(),
            "crate:\n    x: 1\n    blocks: [\"a\"]\n"
        );
        assert_eq!(
            edited("# empty\n", &["a"]).unwrap(),
            "# empty\ncrate:\n  blocks: [\"a\"]\n"
        );
    }

    #[test]
    fn a_layout_that_cannot_be_edited_safely_is_refused() {
        for text in [
            "crate: {x: 1}",
            "crate:\n  blocks: [a,\n    b]",
            "crate:\n  blocks: &all []\nx: *all",
        ] {
            assert!(edited(text, &["c"]).is_err(), "{text}");
        }
    }
}
