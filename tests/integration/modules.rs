//! A module needs the core and nothing else.

use rungstone_core::commands::{self, Sender};
use rungstone_core::model::minecraft::BlockState;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{HarvestEvent, Harvested};
use serde_yaml::Value;

use crate::game::{Game, repository};

fn module_names() -> Vec<String> {
    let manifest = std::fs::read_to_string(repository().join("plugin.yml")).unwrap();
    let manifest: Value = serde_yaml::from_str(&manifest).unwrap();
    let names = manifest["modules"].as_mapping().unwrap().keys();
    names
        .map(|name| name.as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn each_module_loads_and_plays_with_every_other_one_off() {
    let names = module_names();
    for alone in &names {
        let switches: Vec<_> = names
            .iter()
            .map(|name| format!("{name}: {}", name == alone))
            .collect();
        let mut game = Game::new(&[(
            "plugin.yml",
            &format!("modules: {{{}}}", switches.join(", ")),
        )]);
        let alex = game.join("Alex");
        let block = Harvested {
            state: BlockState::MELON,
            was_placed: false,
        };
        let event = HarvestEvent {
            player: alex,
            block,
            fell_above: Vec::new(),
        };
        emit(game.world(), event);
        for command in commands::complete(game.world(), Sender::Player(alex), "") {
            let reply = game.run(alex, &command);
            assert!(!reply.contains("There is no command"), "{alone}: {reply}");
        }
        game.pass("1m");
        game.quit(alex);
        assert!(
            game.crash(&[]).try_join_as("Alex", "Alex").is_ok(),
            "{alone}"
        );
    }
}
