use std::collections::BTreeSet;

use rungstone_core::goods::inventory::{self, Click};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::rules::script;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::SneakEvent;
use rungstone_core::state::holder::Holder;

use super::{CHAINS, CUTSCENES, RULES, VARIABLES, chat};
use crate::game::{Game, assert_has};

#[test]
fn flags_are_set_appended_added_to_and_cleared() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    for (tokens, expected) in [
        ("SETFLAG:x", "true"),
        ("ADDVAL:x|2.5; ADDVAL:X|-1", "1.5"),
        ("CLEARFLAG:x", ""),
        ("SETVAL:x|a|b=c", "a|b=c"),
        ("SETVAL:x|", ""),
        (
            "APPENDVAL:x|12|4; APPENDVAL:x|3|4; APPENDVAL:x|4|4; APPENDVAL:x|5|4",
            "1234",
        ),
        ("setval: x | <{x}>", "<1234>"),
    ] {
        game.chain(tokens);
        assert_eq!(game.flag("x"), expected, "{tokens}");
    }
    game.chain("SETVAL:coins|5; MESSAGE:{success}{coins} coins{none}, $9.99 { } {a b}");
    assert_eq!(game.heard(alex), "5 coins, $9.99 { } {a b}");
}

#[test]
fn a_flag_with_a_variables_name_is_that_variable() {
    let mut game = Game::new(&[VARIABLES]);
    game.join("Alex");
    for (tokens, expected) in [
        ("CHANGEVAR:exp|add|10", ""),
        ("GIVEVAR:exp|7; GIVEVAR:exp|9", "7"),
        (
            "CHANGEVAR:exp|multiply|6; CHANGEVAR:exp|subtract|2; CHANGEVAR:exp|divide|3",
            "13",
        ),
        (
            "CHANGEVAR:exp|divide|0; CHANGEVAR:exp|add|9223372036854775807",
            "13",
        ),
        ("REMOVEVAR:exp", ""),
        ("SETVAL:exp|240; ADDVAL:exp|10", "250"),
    ] {
        game.chain(tokens);
        assert_eq!(
            game.console("papi parse Alex %rungstone_var_exp%"),
            expected,
            "{tokens}"
        );
    }
    game.chain("SETVAL:level|{exp.current_level}; SETFLAG:badge");
    assert_eq!(game.flag("level"), "3");
    assert_eq!(game.flag("badge"), "true");
}

#[test]
fn a_roll_is_in_range_and_a_crash_does_not_change_the_next() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    let rolls = "RANDVAL:die|1|6; APPENDVAL:rolls|{die};".repeat(100);
    game.chain(&rolls);
    let faces: BTreeSet<_> = game.flag("rolls").chars().collect();
    assert_eq!(String::from_iter(faces), "123456");

    game.set_store_away(true);
    game.chain("RANDVAL:big|-1000000000|1000000000");
    let lost = alex
        .text(game.world(), "scripts.flag.big")
        .unwrap()
        .to_owned();
    let mut game = game.crash(&[]);
    game.join("Alex");
    assert_eq!(game.flag("big"), "");
    game.chain("RANDVAL:big|-1000000000|1000000000");
    assert_eq!(game.flag("big"), lost);
}

#[test]
fn a_take_or_a_charge_that_fails_ends_the_chain() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    let sam = game.join("Sam");
    game.chain("GIVEITEM:WHEAT|amount=5; MONEY:10; GIVEITEM:wheat|Sam|amount=2");
    for failing in [
        "TAKEITEM:WHEAT|amount=4",
        "TAKEITEM:WHEAT|amount={unset}",
        "GIVEITEM:WHEAT|Sam|amount=4",
        "GIVEITEM:WHEAT|Nobody",
        "GIVEITEM:WHEAT|{unset}",
        "MONEY:-10.01",
        "MONEY:-{unset}",
    ] {
        game.chain(&format!("{failing}; SETFLAG:bought"));
        assert_eq!(game.flag("bought"), "", "{failing}");
    }
    assert_has(&game.heard(alex), "You need 4 × Wheat.");
    assert_eq!(game.count(alex, ItemKind::Wheat), 3);
    assert_eq!(game.count(sam, ItemKind::Wheat), 2);

    game.chain("TAKEITEM:WHEAT|amount=3; MONEY:-10; SETFLAG:bought");
    assert_eq!(game.flag("bought"), "true");
    assert_eq!(game.count(alex, ItemKind::Wheat), 0);
    assert_eq!(game.balance("Alex"), "0.00");
}

#[test]
fn text_in_a_flag_never_becomes_an_argument_a_token_or_a_command() {
    let chains = r#"chains:
      paid: ["MONEY:1"]
      attempt:
        - "SETVAL:copy|{said}"
        - "GIVEITEM:{said}"
      commands:
        - "COMMAND:eco give {said} 1"
        - "COMMAND:eco give %player% {said}"
        - "COMMAND:script run %player% MESSAGE:{said}"
        - "IF:{said} == never|paid""#;
    let rules = "rules: {hear: {trigger: chat, tokens: ['SETVAL:said|%message%']}}";
    let mut game = Game::new(&[(CHAINS, chains), (RULES, rules)]);
    let alex = game.join("Alex");
    for text in [
        "STONE|amount=64",
        "x; MONEY:5",
        "Alex 5",
        "@a",
        "1 == 1 || 1",
        "{copy} %player% &c",
    ] {
        chat(&mut game, alex, text);
        game.chain("GOTOBLOCK:attempt");
        game.chain("GOTOBLOCK:commands");
        assert_eq!(game.flag("copy"), text);
        assert_eq!(game.heard(alex), text);
    }
    game.chain("CLEARFLAG:said; GOTOBLOCK:commands");
    assert_eq!(game.balance("Alex"), "0.00");
    assert_eq!(game.count(alex, ItemKind::Stone), 0);
}

#[test]
fn if_and_gotoblock_leave_the_rest_of_the_chain() {
    let mut game = Game::new(&[(
        CHAINS,
        "chains: {big: ['APPENDVAL:way|b'], small: ['APPENDVAL:way|s']}",
    )]);
    game.join("Alex");
    for number in [9, 1] {
        game.chain(&format!(
            "SETVAL:n|{number}; IF:{{n}} > 5 || {{n}} < 0|big; GOTOBLOCK:small; SETVAL:way|x"
        ));
    }
    game.chain("SETVAL:next|gone; GOTOBLOCK:{next}; SETVAL:next|big; GOTOBLOCK:{next}");
    assert_eq!(game.flag("way"), "bsb");
}

#[test]
fn every_kind_of_loop_is_cut_off() {
    let chains = "chains:
      jump: ['ADDVAL:jumps|1', 'GOTOBLOCK:jump']
      fork: ['ADDVAL:forks|1', 'COMMAND:script run %player% GOTOBLOCK:fork', 'GOTOBLOCK:fork']
      grow: ['APPENDVAL:long|x{long}', 'GOTOBLOCK:grow']";
    let rules = "rules: {echo: {trigger: {type: variable-change, variable: exp}, \
                 tokens: ['ADDVAL:exp|1']}}";
    let scenes = "cutscenes: {again: ['CUTSCENE:again']}";
    let mut game = Game::new(&[
        VARIABLES,
        (CHAINS, chains),
        (RULES, rules),
        (CUTSCENES, scenes),
    ]);
    let alex = game.join("Alex");
    game.chain("GOTOBLOCK:jump");
    game.chain("GIVEVAR:exp");
    game.chain("GOTOBLOCK:grow");
    game.chain("CUTSCENE:again");
    game.chain("GOTOBLOCK:fork");
    game.pass("1s");
    let forks = game.flag("forks");
    game.pass("1s");
    assert_eq!(game.flag("jumps"), "500");
    assert_eq!(game.flag("exp"), "7");
    assert_eq!(game.flag("forks"), forks);
    assert_eq!(game.flag("long").len(), 4095);
    assert!(!script::is_in_cutscene(game.world(), alex));
}

#[test]
fn a_waiting_chain_finishes_once_after_a_quit_or_a_crash_whatever_the_files_say_by_then() {
    let chains = "chains: {slow: ['MONEY:1', 'WAIT:30', 'MONEY:10', 'WAIT:30', 'MONEY:100']}";
    let mut game = Game::new(&[(CHAINS, chains)]);
    let alex = game.join("Alex");
    game.chain("GOTOBLOCK:slow");
    game.quit(alex);
    game.join("Alex");
    game.pass("29s");
    assert_eq!(game.balance("Alex"), "1.00");
    game.pass("1s");
    assert_eq!(game.balance("Alex"), "11.00");
    for _ in 0..2 {
        game = game.crash(&[(CHAINS, "chains: {}")]);
        game.join("Alex");
        game.pass("30s");
        assert_eq!(game.balance("Alex"), "111.00");
    }
}

#[test]
fn a_chain_for_an_absent_player_runs_through_and_a_reset_drops_a_waiting_one() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.quit(alex);
    game.chain("SAY:Hello; WAIT:60; MONEY:5");
    game.join("Alex");
    assert_eq!(game.balance("Alex"), "5.00");
    game.chain("WAIT:1; MONEY:5");
    game.console("rungstone resetplayer Alex scripts confirm");
    game.pass("2s");
    assert_eq!(game.balance("Alex"), "5.00");
}

#[test]
fn waitfor_lasts_as_long_as_the_line_or_its_voice() {
    let audio = "sounds: {speech: {key: 'pack:speech', length: 9s}}";
    let mut game = Game::new(&[("modules/scripts/audio.yml", audio)]);
    game.join("Alex");
    game.chain(
        "WAITFOR:say; ADDVAL:n|1; NARRATE:Hi; WAITFOR:say; ADDVAL:n|1; \
         SAY:Hi; VOICE:speech; WAITFOR:say; ADDVAL:n|1",
    );
    for (time, expected) in [("1.9s", "1"), ("0.2s", "2"), ("8.8s", "2"), ("0.3s", "3")] {
        game.pass(time);
        assert_eq!(game.flag("n"), expected);
    }
}

#[test]
fn a_cutscene_changes_the_same_whether_watched_skipped_left_or_crashed() {
    let scenes = "cutscenes: {gift: [HIDEPLAYER, 'WAIT:5', 'SAY:Here', 'MONEY:5', 'WAIT:5']}";
    for ending in ["watch", "sneak", "quit", "crash"] {
        let mut game = Game::new(&[(CUTSCENES, scenes)]);
        let mut alex = game.join("Alex");
        game.chain("PLAYSCENE:gift; MONEY:100");
        assert!(alex.presence(game.world()).unwrap().is_hidden);
        match ending {
            "watch" => {
                game.pass("5s");
                game.pass("5s");
            }
            "sneak" => emit(game.world(), SneakEvent(alex)),
            "quit" => game.quit(alex),
            _ => game = game.crash(&[]),
        }
        if ["quit", "crash"].contains(&ending) {
            alex = game.join("Alex");
        }
        assert_eq!(game.balance("Alex"), "105.00", "{ending}");
        assert_eq!(game.heard(alex).contains("Here"), ending == "watch");
        assert!(!alex.presence(game.world()).unwrap().is_hidden, "{ending}");
        assert!(!script::is_in_cutscene(game.world(), alex), "{ending}");
    }
}

#[test]
fn reward_blocks_and_buttons_take_tokens_and_a_cutscene_only_shows_a_menu() {
    let mut game = Game::new(&[
        (
            "modules/rankup/ranks.yml",
            "ranks: {one: {order: 1, reward: {tokens: ['WAIT:1', 'SETVAL:rank|%rank_id%']}}}",
        ),
        (
            "modules/reclaim/config.yml",
            "sections: {default: {each: 1d, tokens: [SETFLAG:kit]}}",
        ),
        (
            "modules/core/menus/pad.yml",
            "items: {one: {slot: 0, material: STONE, tokens: ['APPENDVAL:code|1']}}",
        ),
        (CUTSCENES, "cutscenes: {show: ['WAIT:5']}"),
    ]);
    let alex = game.join("Alex");
    game.run(alex, "rankup claim");
    let mut game = game.crash(&[]);
    let alex = game.join("Alex");
    game.run(alex, "reclaim");
    game.pass("1s");
    for tokens in ["OPENGUI:pad", "CUTSCENE:show"] {
        game.chain(tokens);
        inventory::take_view(game.world(), alex);
        let click = Click::Pick {
            slot: 0,
            is_right: false,
        };
        inventory::click(game.world(), alex, 1, Some(click));
    }
    assert_eq!(game.flag("rank"), "one");
    assert_eq!(game.flag("kit"), "true");
    assert_eq!(game.flag("code"), "1");
}

#[test]
fn a_stored_chain_waits_for_a_chain_that_has_gone() {
    let chains = "chains: {pay: ['MONEY:100']}";
    let mut game = Game::new(&[(CHAINS, chains)]);
    game.join("Alex");
    game.chain("WAIT:3; GOTOBLOCK:pay");
    for (chains, balance) in [("chains: {}", "0.00"), (chains, "100.00")] {
        game = game.crash(&[(CHAINS, chains)]);
        game.join("Alex");
        game.pass("5s");
        assert_eq!(game.balance("Alex"), balance);
    }
}

#[test]
fn the_stored_form_of_a_waiting_chain_is_read() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    let stored = r#"{"reason":"rank one","due":0,"steps":["SETVAL:x|%rank%"],
        "after_scene":0,"values":[["rank","One"]]}"#;
    alex.set(game.world(), "scripts.waiting.0", stored);
    game.quit(alex);
    game.join("Alex");
    assert_eq!(game.flag("x"), "One");
}
