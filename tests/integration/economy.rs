//! The economy module.

use rungstone_core::commands::{self, Sender};

use crate::game::{Game, assert_has};

const MOST: &str = "92233720368547758.07";

#[test]
fn the_placeholders_show_a_balance_each_way() {
    let mut game = Game::new(&[]);
    game.join("Alex");
    game.console("eco give Alex 1,512.5");
    game.console("eco give Alex 7 GEMS");
    let forms = "economy_balance economy_raw economy_compact economy_name \
                 economy_symbol economy_balance_gems";
    assert_eq!(
        game.papi("Alex", forms),
        "$1,512.50 1512.50 $1.5k Dollars $ 7 Gems"
    );
    let mut game = game.crash(&[]);
    game.settle();
    let top = "economy_top_name_1_gems economy_top_amount_1_dollars economy_top_name_2_gems";
    assert_eq!(game.papi("--null", top), "Alex $1,512.50 —");
    let stats =
        "stats_value_balance stats_rank_balance stats_top_name_1_balance stats_top_value_2_balance";
    assert_eq!(game.papi("Alex", stats), "$1,512.50 1 Alex —");
}

#[test]
fn take_stops_at_zero_and_a_bad_amount_changes_nothing() {
    let mut game = Game::new(&[]);
    game.join("Alex");
    game.console("eco give Alex 5");
    let refusals = [
        ("-1", "negative"),
        ("NaN", "not a number"),
        ("1,5", "ambiguous"),
        ("0.001", "too fine"),
    ];
    for (amount, cause) in refusals
        .into_iter()
        .chain([("1.5 gems", "too fine"), (MOST, "cannot hold")])
    {
        assert_has(&game.console(&format!("eco give Alex {amount}")), cause);
    }
    assert_has(
        &game.console("eco take Alex 9"),
        "Took $5 from Alex, who now has $0",
    );
}

#[test]
fn a_payment_that_its_receiver_cannot_hold_comes_back() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    let sam = game.join("Sam");
    game.console("eco give Alex 2");
    game.console("eco set Sam 92233720368547757.07");
    game.quit(sam);
    // Each fits when it is sent, and only the first when it arrives.
    commands::run(game.world(), Sender::Player(alex), "pay Sam 1");
    assert_has(
        &game.run(alex, "pay Sam 1"),
        "Sam could not hold your $1, so it came back",
    );
    assert_eq!([game.balance("Alex"), game.balance("Sam")], ["1.00", MOST]);
}

#[test]
fn the_decimals_of_a_currency_in_use_cannot_change() {
    let mut game = Game::new(&[]);
    game.join("Alex");
    game.console("eco give Alex 5");
    let report = game.reload(&[(
        "modules/economy/config.yml",
        "currencies: {dollars: {decimals: 3}}",
    )]);
    assert_has(&report, "balances are stored with 2 decimals");
    assert_eq!(game.balance("Alex"), "5.00");
}
