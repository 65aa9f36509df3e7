//! Changing one list in an owner's file, and leaving every other line as it was.

use super::node::{Node, same_key};
use super::{Folder, yaml};

/// Adds or removes items of the list at `keys`, and replaces the file atomically. `change` is given
/// the items as the file has them now, or as they ship.
pub fn edit_list(
    folder: &Folder,
    path: &str,
    keys: [&str; 2],
    change: impl FnOnce(&mut Vec<String>),
) -> Result<(), String> {
    let (own, shipped) = (folder.read(path)?, folder.shipped(path).unwrap_or_default());
    let text = own.as_deref().unwrap_or(shipped);
    let mut items = items_at(text, keys)?.or(items_at(shipped, keys)?).unwrap_or_default();
    change(&mut items);
    folder.replace(path, &with_list(text, keys, &items)?).map_err(|cause| cause.to_string())
}

fn parse(text: &str) -> Result<Node, String> {
    yaml::parse(text.trim_start_matches('\u{feff}')).map_err(|error| error.cause)
}

fn items_at(text: &str, [section, key]: [&str; 2]) -> Result<Option<Vec<String>>, String> {
    let text_of =
        |node: &Node| if let Node::Scalar(text) = node { Some(text.clone()) } else { None };
    Ok(parse(text)?.entry(section).and_then(|(_, it)| it.entry(key)).map(|(_, list)| match list {
        Node::List(items) => items.iter().filter_map(text_of).collect(),
        one => text_of(one).into_iter().filter(|text| !text.is_empty()).collect(),
    }))
}

/// The whole tree except the list.
fn all_but(text: &str, [section, key]: [&str; 2]) -> Result<Vec<(String, Node)>, String> {
    let Node::Map(mut entries) = parse(text)? else { return Ok(Vec::new()) };
    entries.retain_mut(|(name, node)| match node {
        Node::Map(inner) if same_key(name, section) => {
            inner.retain(|(name, _)| !same_key(name, key));
            !inner.is_empty()
        }
        _ => !same_key(name, section),
    });
    Ok(entries)
}

/// The edit is made on lines, then read back. One that did anything but what was meant is refused.
fn with_list(text: &str, keys: [&str; 2], items: &[String]) -> Result<String, String> {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let key_line = find_or_add(&mut lines, keys);
    write_items(&mut lines, key_line, items);
    let edited = lines.join(newline) + newline;
    if items_at(&edited, keys).ok().flatten().as_deref() != Some(items)
        || all_but(&edited, keys) != all_but(text, keys)
    {
        return Err(format!(
            "write `{}:` and `{}:` each on a line of its own, or edit the list by hand",
            keys[0], keys[1]
        ));
    }
    Ok(edited)
}

/// `None` for a blank line or a comment.
fn indent(line: &str) -> Option<usize> {
    let line = line.trim_start_matches('\u{feff}');
    line.find(|letter| letter != ' ').filter(|&at| !line[at..].starts_with('#'))
}

fn has_key(line: &str, key: &str) -> bool {
    line.split_once(':')
        .is_some_and(|(name, _)| same_key(name.trim_matches(['\u{feff}', ' ', '"', '\'']), key))
}

fn find_or_add(lines: &mut Vec<String>, [section, key]: [&str; 2]) -> usize {
    let top = lines.iter().position(|line| indent(line) == Some(0) && has_key(line, section));
    let top = top.unwrap_or_else(|| {
        lines.push(format!("{section}:"));
        lines.len() - 1
    });
    let mut inside = (top + 1..lines.len()).take_while(|&at| indent(&lines[at]) != Some(0));
    let depth = inside.clone().find_map(|at| indent(&lines[at])).unwrap_or(2);
    inside.find(|&at| indent(&lines[at]) == Some(depth) && has_key(&lines[at], key)).unwrap_or_else(
        || {
            lines.insert(top + 1, format!("{}{key}: []", " ".repeat(depth)));
            top + 1
        },
    )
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
        lines.splice(last + 1..=last, added.map(|item| format!("{margin}- {}", quoted(item))));
        for (&at, _) in written
            .iter()
            .zip(&values)
            .rev()
            .filter(|(_, value)| !items.iter().any(|it| scalar(it) == **value))
        {
            lines.remove(at);
        }
    }
    if written.is_empty() || items.is_empty() {
        let line = &lines[key_line];
        let value = line.find(':').map_or(0, |colon| colon + 1);
        let comment = line[..line.find(" #").unwrap_or(line.len())].trim_end().len().max(value);
        let list = format!(" [{}]", items.iter().map(quoted).collect::<Vec<_>>().join(", "));
        lines[key_line].replace_range(value..comment, &list);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, items: &[&str]) -> Result<String, String> {
        with_list(
            text,
            ["crate", "blocks"],
            &items.iter().map(|&it| it.to_owned()).collect::<Vec<_>>(),
        )
    }

    #[test]
    fn only_the_list_changes() {
        let text = "\u{feff}Crate: # mine\r\n\r\n    a: {blocks: 1}\r\n    blocks: []   # here\r\nz: 1\r\n";
        assert_eq!(edited(text, &["w,1", "w,2"]), Ok(text.replace("[]", r#"["w,1", "w,2"]"#)));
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
            "crate:\n    blocks: [\"a\"]\n    x: 1\n"
        );
        assert_eq!(edited("# empty\n", &["a"]).unwrap(), "# empty\ncrate:\n  blocks: [\"a\"]\n");
    }

    #[test]
    fn a_layout_that_cannot_be_edited_safely_is_refused() {
        for text in
            ["crate: {x: 1}", "crate:\n  blocks: [a,\n    b]", "crate:\n  blocks: &all []\nx: *all"]
        {
            assert!(edited(text, &["c"]).is_err(), "{text}");
        }
    }
}
