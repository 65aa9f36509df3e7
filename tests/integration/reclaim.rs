//! The reclaim module.

use rungstone_core::model::minecraft::ItemKind;

use crate::game::{Game, assert_has};

const FILE: &str = "modules/reclaim/config.yml";
const SECTIONS: &str = "
sections:
  default: {permission: exyliasurvivalcore.reclaim.default, each: '-1', money: 1}
  vip: {permission: exyliasurvivalcore.reclaim.vip, priority: 1, each: 7d, money: 10}
  twin: {permission: exyliasurvivalcore.reclaim.vip, priority: 1, each: 1s, money: 100}
";
const STATE: &str = "reclaim_available reclaim_cooldown economy_raw";

#[test]
fn a_vip_on_cooldown_gets_no_other_section() {
    let mut game = Game::new(&[(FILE, SECTIONS)]);
    let alex = game.join("Alex");
    game.console("lp user Alex parent addtemp vip 8d");
    assert_eq!(game.papi("Alex", STATE), "true Now 0.00");
    game.run(alex, "reclaim");
    game.pass("6d");
    assert_has(&game.run(alex, "reclaim"), "again in 1d");
    assert_eq!(game.papi("Alex", STATE), "false 1d 10.00");
    game.pass("1d");
    game.run(alex, "reclaim");
    game.pass("1d");
    game.run(alex, "reclaim");
    assert_eq!(game.papi("Alex", STATE), "false — 21.00");
    let counts = "stats_counter_reclaim.claimed stats_counter_reclaim.vip.claimed reclaim_sections";
    assert_eq!(game.papi("Alex", counts), "3 2 3");
}

#[test]
fn an_operator_is_not_a_vip() {
    let mut game = Game::new(&[(FILE, SECTIONS)]);
    let alex = game.join("Alex");
    game.console("op Alex");
    game.run(alex, "reclaim");
    assert_eq!(game.balance("Alex"), "1.00");
}

#[test]
fn a_line_runs_as_the_console_unless_it_says_player() {
    let commands = "
sections:
  default:
    commands:
      - give %player% stick
      - '[CONSOLE] /give %player% stick'
      - console: give %player% stick
      - 'player: give %player% stick'
      - '[player] balance'
";
    let mut game = Game::new(&[(FILE, commands)]);
    let alex = game.join("Alex");
    let replies = game.run(alex, "reclaim");
    assert_has(&replies, "don't have permission");
    assert_has(&replies, "Your balance");
    assert_eq!(game.count(alex, ItemKind::Stick), 3);
}

#[test]
fn a_reward_that_claims_itself_is_cut_off() {
    let looping = "sections: {default: {each: 0, money: 1, commands: ['[player] reclaim']}}";
    let mut game = Game::new(&[(FILE, looping)]);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "reclaim"), "cut off");
    assert_eq!(
        game.papi("Alex", "economy_raw stats_counter_reclaim.claimed"),
        "8.00 8"
    );
}

#[test]
fn a_reward_goes_to_the_acting_player_even_if_another_has_their_name() {
    let mut game = Game::new(&[(
        FILE,
        "sections: {default: {commands: ['give %player% stick']}}",
    )]);
    let first = game.try_join_as("Alex", "one").unwrap();
    let second = game.try_join_as("Alex", "two").unwrap();
    game.run(second, "reclaim");
    assert_eq!(
        [first, second].map(|player| game.count(player, ItemKind::Stick)),
        [0, 1]
    );
}
