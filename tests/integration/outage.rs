//! What happens while the database is away.

use rungstone_core::saving::{self, StopOutcome};
use rungstone_core::view::output::To;

use crate::game::{Game, assert_has};

#[test]
fn nothing_is_confirmed_until_it_is_stored_and_what_is_not_rolls_back_whole() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.console("eco give Alex 30");
    game.set_store_away(true);
    assert_eq!(game.run(alex, "rankup claim"), "");
    assert!(rungstone_core::goods::inventory::take_view(game.world(), alex).is_none());
    assert_eq!(
        game.crash(&[]).papi("Alex", "rankup_rank_id economy_raw"),
        "none 30.00"
    );
}

#[test]
fn while_the_store_is_away_value_stands_still_and_all_is_saved_on_its_return() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.console("eco give Alex 30");
    game.set_store_away(true);
    game.run(alex, "rankup claim");
    game.pass("6s");
    assert_has(&game.heard(To::Everyone), "The database is not answering");
    assert_has(&game.run(alex, "reclaim"), "Saving is paused");
    assert_has(
        &game.try_join_as("Sam", "Sam").unwrap_err(),
        "cannot reach its database",
    );
    game.set_store_away(false);
    assert_has(&game.heard(alex), "You ranked up");
    assert_eq!(
        game.crash(&[]).papi("Alex", "rankup_rank_id economy_raw"),
        "settler 5.00"
    );
}

#[test]
fn after_a_minute_players_are_disconnected_and_a_stop_gives_up() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.set_store_away(true);
    game.console("eco give Alex 1");
    game.pass("60s");
    assert_has(&game.heard(alex), "All that it confirmed to you is safe");
    game.console("stop");
    game.pass("59s");
    assert_eq!(saving::stop_outcome(game.world()), None);
    game.pass("1s");
    assert_eq!(
        saving::stop_outcome(game.world()),
        Some(StopOutcome::Unsaved)
    );
}
