//! The boosters module.

use crate::game::{Game, assert_has};

#[test]
fn a_booster_waits_until_started_and_one_of_a_type_runs_at_a_time() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    for booster in ["money 2 1h", "money 3 1h", "xp 1.5 2h"] {
        game.console(&format!("boostersadmin give Alex {booster}"));
    }
    game.pass("1d");
    let state = "boosters_money boosters_xp boosters_active boosters_stored";
    assert_eq!(game.papi("Alex", state), "1 1 0 3");
    game.run(alex, "boosters start 1");
    assert_has(&game.run(alex, "boosters start 1"), "no such booster");
    assert_has(&game.run(alex, "boosters start 2"), "still has 1h to run");
    game.run(alex, "boosters start 3");
    assert_eq!(game.papi("Alex", state), "2 1.5 2 1");
    game.pass("1h");
    assert_eq!(game.papi("Alex", state), "1 1.5 1 1");
}

#[test]
fn boosted_money_is_rounded_down_and_grants_and_payments_are_never_boosted() {
    let mut game = Game::new(&[("modules/economy/prices.yml", "prices: {CARROT: 0.75}")]);
    let alex = game.join("Alex");
    let _ = game.join("Sam");
    game.console("boostersadmin global money 1.5 1h");
    assert_eq!(
        game.papi(
            "--null",
            "boosters_global_money boosters_global_xp boosters_global_left"
        ),
        "1.5 1 1h"
    );
    game.console("give Alex carrot");
    assert_has(&game.run(alex, "sell all"), "$1.12");
    game.console("eco give Alex 1");
    game.run(alex, "pay Sam 1");
    assert_eq!(
        [game.balance("Alex"), game.balance("Sam")],
        ["1.12", "1.00"]
    );
}

#[test]
fn a_multiplier_is_above_one_and_at_most_a_hundred() {
    let mut game = Game::new(&[]);
    for multiplier in ["1", "0.5", "100.1"] {
        assert_has(
            &game.console(&format!("boostersadmin global money {multiplier} 1h")),
            "above 1 and at most 100",
        );
    }
    game.console("boostersadmin global money 100 1h");
    assert_eq!(game.papi("--null", "boosters_global_money"), "5");
}
