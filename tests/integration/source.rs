//! Rules about the source that the compiler cannot check.

use std::collections::BTreeSet;
use std::fs::read_to_string;

use rungstone_core::script;

use crate::game::{Game, repository, walk};

#[test]
fn a_module_names_no_other_module_no_packet_and_no_database() {
    let root = repository().join("crates/modules/src");
    for path in walk(&root, ".rs").into_iter().filter(|path| !path.ends_with("lib.rs")) {
        let inside = path.strip_prefix(&root).unwrap();
        let own = format!("crate::{}", inside.iter().next().unwrap().display());
        let source = read_to_string(&path).unwrap().replace("crate::seeded", "").replace(&own, "");
        let is_top = inside.iter().count() == 1 + usize::from(path.ends_with("mod.rs"));
        let reaches_up =
            source.contains("super::super") || (is_top && source.contains("\nuse super::"));
        let named =
            ["crate::", "sqlx", "valence", "S2c", "C2s"].into_iter().find(|it| source.contains(it));
        assert_eq!((named, reaches_up), (None, false), "{}", path.display());
    }
}

/// The dotted path of each message in a `messages.yml`, read by its indents.
fn message_keys(module: &str, text: &str) -> Vec<String> {
    let (mut keys, mut section) = (Vec::new(), "");
    for line in text.lines().filter(|line| !line.trim_start().starts_with(['#', '-'])) {
        let Some((key, value)) = line.split_once(':') else { continue };
        if key.starts_with(' ') {
            keys.retain(|known| *known != format!("{module}.{section}"));
            keys.push(format!("{module}.{section}.{}", key.trim()));
        } else {
            assert!(!value.trim().starts_with('{'), "write {module}.{key} as a block");
            section = key;
            keys.push(format!("{module}.{key}"));
        }
    }
    keys
}

#[test]
fn the_code_and_the_shipped_files_have_the_same_messages() {
    let mut used = BTreeSet::from(["core.prefix".to_owned()]);
    for path in walk(&repository().join("crates"), ".rs") {
        let source = read_to_string(path).unwrap();
        used.extend(
            source
                .split("notice(\"")
                .skip(1)
                .filter_map(|it| Some(it.split_once('"')?.0.to_owned())),
        );
    }
    let mut shipped = BTreeSet::new();
    for path in walk(&repository().join("modules"), "messages.yml") {
        let module = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
        shipped.extend(message_keys(module, &read_to_string(&path).unwrap()));
    }
    assert_eq!(used.symmetric_difference(&shipped).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_verb_is_used_by_a_real_client() {
    let source = read_to_string(repository().join("tests/scenarios/verbs.test.js")).unwrap();
    let words: BTreeSet<_> =
        source.split(|it: char| !it.is_ascii_uppercase() && it != '_').collect();
    let mut game = Game::new(&[]);
    let verbs = script::verbs(game.world()).filter_map(|verb| verb.pattern.split(':').next());
    assert_eq!(verbs.filter(|verb| !words.contains(verb)).collect::<Vec<_>>(), [""; 0]);
}
