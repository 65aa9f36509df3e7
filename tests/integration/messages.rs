//! The messages that the code names agree with those that are shipped.

use std::collections::BTreeSet;
use std::fs::read_to_string;

use rungstone_core::Extend;
use rungstone_core::text::messages::notice;
use serde_yaml::Value;

use crate::game::{Game, repository, walk};

/// Many are for faults that a test can hardly bring about, so the code is searched instead.
fn keys_in_use() -> BTreeSet<String> {
    let mut keys = BTreeSet::from(["core.prefix".to_owned()]);
    for path in walk(&repository().join("crates"), ".rs") {
        let source = read_to_string(path).unwrap();
        let calls = source.split("notice(\"").skip(1);
        keys.extend(calls.filter_map(|call| Some(call.split_once('"')?.0.to_owned())));
    }
    keys
}

fn collect_keys(path: String, value: &Value, keys: &mut Vec<String>) {
    let Some(section) = value.as_mapping() else {
        return keys.push(path);
    };
    for (key, value) in section {
        collect_keys(format!("{path}.{}", key.as_str().unwrap()), value, keys);
    }
}

#[test]
fn every_message_is_worded_by_the_shipped_files_and_none_is_left_over() {
    let used = keys_in_use();
    let mut game = Game::new(&[]);
    game.app.add_messages("world");
    game.reload(&[]);
    for key in used.clone() {
        let key: &str = key.leak();
        assert_ne!(notice(key).bare(game.world()).plain(), key);
    }
    let mut shipped = Vec::new();
    for path in walk(&repository().join("modules"), "messages.yml") {
        let module = path
            .parent()
            .unwrap()
            .file_name()
            .unwrap()
            .to_str()
            .unwrap();
        let file = serde_yaml::from_str(&read_to_string(&path).unwrap()).unwrap();
        collect_keys(module.to_owned(), &file, &mut shipped);
    }
    shipped.retain(|key| !used.contains(key));
    assert_eq!(shipped, [""; 0]);
}
