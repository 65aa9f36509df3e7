//! The manual's examples and tables agree with the program.
//!
//! With `RUNGSTONE_WRITE_DOCS=1`, the tests write the generated parts of the manual again.

use std::collections::BTreeMap;
use std::fs::{read_to_string, write};
use std::path::{Path, PathBuf};

use rungstone::command_line::declared_keys;
use rungstone_core::{commands, config};

use crate::command_line::rungstone;
use crate::game::{Game, folder_with, problems, repository, walk};

const TABLE_START: &str = "<!-- keys: ";
const TABLE_END: &str = "<!-- end of keys -->";

fn pages() -> Vec<PathBuf> {
    walk(&repository().join("docs"), ".md")
}

fn manual() -> String {
    pages()
        .iter()
        .map(|page| read_to_string(page).unwrap())
        .collect()
}

/// Each YAML example with its path, which its first line gives in a comment.
fn examples(manual: &str) -> Vec<(&str, &str)> {
    let mut examples = Vec::new();
    for block in manual.split("```yaml\n").skip(1) {
        let (example, _) = block.split_once("```").unwrap();
        let path = example
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("# "));
        examples.push((path.unwrap_or_else(|| panic!("{example}")), example));
    }
    assert!(!examples.is_empty());
    examples
}

fn assert_is_current(page: &Path, expected: &str) {
    if std::env::var_os("RUNGSTONE_WRITE_DOCS").is_some() {
        write(page, expected).unwrap();
    }
    assert!(
        read_to_string(page).unwrap() == expected,
        "{} is out of date; run: RUNGSTONE_WRITE_DOCS=1 cargo test --workspace docs::",
        page.display()
    );
}

/// The page with each of its tables of keys filled in. Those are taken out of `tables`.
fn with_tables(page: &str, tables: &mut BTreeMap<String, String>) -> String {
    let mut parts = page.split(TABLE_START);
    let mut filled = parts.next().unwrap().to_owned();
    for part in parts {
        let (name, rest) = part.split_once(" -->").unwrap();
        let (_, after) = rest.split_once(TABLE_END).unwrap();
        let table = tables
            .remove(name)
            .unwrap_or_else(|| panic!("no table of keys for `{name}`"));
        filled += &format!("{TABLE_START}{name} -->\n{table}{TABLE_END}{after}");
    }
    filled
}

#[test]
fn every_yaml_example_loads_without_a_problem() {
    for (path, example) in examples(&manual()) {
        assert!(
            path.starts_with("modules/core/menus/") || repository().join(path).exists(),
            "{path}"
        );
        let mut own = problems(&[(path, example)]);
        own.retain(|problem| problem.contains(path));
        assert_eq!(own, [""; 0]);
    }
}

#[test]
fn the_list_of_commands_is_what_the_registries_say() {
    let (_, printed) = rungstone(folder_with(&[]).path(), &["reference"]);
    assert_is_current(&repository().join("docs/reference/commands.md"), &printed);
}

#[test]
fn every_declared_key_is_in_a_table_of_the_reference() {
    let (report, shipped) = declared_keys::load(folder_with(&[]).path());
    let mut tables = config::key_tables(&report, &shipped);
    tables.retain(|name, _| !name.ends_with("/messages.yml"));
    for page in pages() {
        let filled = with_tables(&read_to_string(&page).unwrap(), &mut tables);
        assert_is_current(&page, &filled);
    }
    assert_eq!(tables.into_keys().collect::<Vec<_>>(), [""; 0]);
}

/// A key that nothing reads would be offered to owners, and then do nothing.
#[test]
fn every_declared_key_is_read_from_a_shipped_file_or_an_example() {
    let (report, shipped) = declared_keys::load(folder_with(&[]).path());
    let mut reports = vec![report];
    for example in examples(&manual()) {
        reports.push(declared_keys::load(folder_with(&[example]).path()).0);
    }
    assert_eq!(config::unread_keys(&reports, &shipped), [""; 0]);
}

#[test]
fn every_command_is_explained_on_its_own_page() {
    let is_written_by_hand = |page: &PathBuf| !page.ends_with("commands.md");
    let pages = pages().into_iter().filter(is_written_by_hand);
    let manual: String = pages.map(|page| read_to_string(page).unwrap()).collect();
    let manual = manual.replace("\\|", "|");
    let mut game = Game::new(&[]);
    let missing: Vec<_> = commands::patterns(game.world())
        .into_iter()
        .map(|(pattern, _)| format!("`/{pattern}`"))
        .filter(|name| !manual.contains(name))
        .collect();
    assert_eq!(
        missing, [""; 0],
        "the module's page must have each of these exactly, with the backticks"
    );
}

#[test]
fn every_module_is_named_in_the_manual_and_in_its_crate() {
    let read = |path| read_to_string(repository().join(path)).unwrap();
    let manifest: serde_yaml::Value = serde_yaml::from_str(&read("plugin.yml")).unwrap();
    for name in manifest["modules"].as_mapping().unwrap().keys() {
        let name = format!("`{}`", name.as_str().unwrap());
        for path in ["docs/reference/server.md", "crates/modules/src/lib.rs"] {
            assert!(read(path).contains(&name), "{path} does not list {name}");
        }
    }
}

#[test]
fn every_link_between_pages_leads_to_a_file() {
    let mut pages = pages();
    pages.extend(["README.md", "CONTRIBUTING.md"].map(|name| repository().join(name)));
    let mut dead = Vec::new();
    for page in pages {
        for link in read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            if !target.starts_with("http") && !page.parent().unwrap().join(target).exists() {
                dead.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert_eq!(dead, [""; 0]);
}
