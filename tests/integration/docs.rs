//! The manual's examples and tables agree with the program.

use std::fs::read_to_string;

use rungstone_core::commands;

use crate::command_line::rungstone;
use crate::game::{Game, folder_with, problems, repository, walk};

fn manual() -> String {
    walk(&repository().join("docs"), ".md")
        .iter()
        .map(|page| read_to_string(page).unwrap())
        .collect()
}

/// An example's first line is a comment with the path of its file.
#[test]
fn every_yaml_example_loads_without_a_problem() {
    let manual = manual();
    let examples: Vec<_> = manual
        .split("```yaml\n")
        .skip(1)
        .map(|block| block.split_once("```").unwrap().0)
        .collect();
    assert!(!examples.is_empty());
    for example in examples {
        let path = example
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("# "))
            .unwrap_or_else(|| panic!("{example}"));
        assert!(
            path.starts_with("modules/core/menus/") || repository().join(path).exists(),
            "{path}"
        );
        let own: Vec<_> = problems(&[(path, example)])
            .into_iter()
            .filter(|problem| problem.contains(path))
            .collect();
        assert_eq!(own, [""; 0]);
    }
}

#[test]
fn the_reference_is_what_the_registries_say() {
    let (_, printed) = rungstone(folder_with(&[]).path(), &["reference"]);
    let page = read_to_string(repository().join("docs/reference.md")).unwrap();
    assert!(
        page == printed,
        "run: cargo run -- reference --dir none > docs/reference.md"
    );
}

#[test]
fn every_command_is_explained_on_its_own_page() {
    let manual = manual().replace("\\|", "|");
    let mut game = Game::new(&[]);
    let commands = commands::patterns(game.world())
        .into_iter()
        .map(|(pattern, _)| format!("`/{pattern}`"));
    let missing: Vec<_> = commands
        .filter(|name| manual.matches(name).count() < 2)
        .collect();
    assert_eq!(missing, [""; 0]);
}
