//! The playtime module.

use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::ActivityEvent;

use crate::game::{Game, assert_has, problems};

const REWARDS: &str = "modules/playtime/rewards.yml";
const CONFIG: &str = "modules/playtime/config.yml";
const TWO: &str = "
rewards:
  later: {required-playtime: 1h, money: 2, auto-claim: true}
  soon: {required-playtime: 2m, money: 1}
";

#[test]
fn idle_time_and_time_away_are_not_play() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.pass("1h");
    emit(game.world(), ActivityEvent(alex));
    game.pass("63s");
    game.quit(alex);
    game.pass("1d");
    game.join("Alex");
    let time = "playtime playtime_seconds playtime_millis playtime_hours";
    assert_eq!(game.papi("Alex", time), "6m 3s 363 363000 0");
}

#[test]
fn rewards_unlock_in_order_and_each_pays_once() {
    let mut game = Game::new(&[(REWARDS, TWO), (CONFIG, "settings: {afk-after: 0}")]);
    let alex = game.join("Alex");
    let next =
        "playtime_next_reward playtime_next_reward_remaining playtime_rewards_claimed economy_raw";
    assert_eq!(game.papi("Alex", next), "Soon 2m 0 0.00");
    game.pass("1h");
    assert_has(&game.heard(alex), "You unlocked Soon");
    assert_eq!(game.papi("Alex", next), "Soon Now 1 2.00");

    let mut game = game.crash(&[]);
    let alex = game.join("Alex");
    assert_has(&game.heard(alex), "1 reward waits");
    game.run(alex, "playtime SOON");
    game.reload(&[(REWARDS, "rewards: {}")]);
    game.reload(&[(REWARDS, TWO)]);
    assert_has(&game.run(alex, "playtime soon"), "already claimed");
    assert_eq!(game.papi("Alex", next), "— — 2 3.00");
}

#[test]
fn the_settings_silence_the_notices_and_claim_for_everyone() {
    let quiet = "settings: {notify-on-login: false, notify-on-unlock: false}";
    let mut game = Game::new(&[(REWARDS, TWO), (CONFIG, quiet)]);
    let alex = game.join("Alex");
    game.pass("3m");
    assert!(!game.heard(alex).contains("unlocked"));
    let alex = game.join("Alex");
    assert!(!game.heard(alex).contains("wait"));
    game.reload(&[(CONFIG, "settings: {global-auto-claim: true}")]);
    game.pass("1s");
    assert_eq!(game.balance("Alex"), "1.00");
}

#[test]
fn a_bad_duration_is_an_error() {
    let problems = problems(&[(REWARDS, "rewards: {a: {required-playtime: 1 moon}}")]);
    assert_has(
        &problems[0],
        "error: modules/playtime/rewards.yml:1: rewards.a.required-playtime",
    );
}
