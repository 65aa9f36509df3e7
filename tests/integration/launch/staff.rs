//! The commands of staff, and those of habit.

use super::with_alex;
use crate::game::assert_has;

#[test]
fn the_history_says_who_gave_each_punishment() {
    let (mut game, alex) = with_alex(&[], 0);
    let sam = game.join("Sam");
    game.console("op Alex");
    game.run(alex, "warn Sam no spam");
    assert_has(&game.heard(sam), "no spam");
    game.console("tempban Sam 1h again");
    let history = game.run(alex, "history Sam");
    assert_has(&history, "/warn by Alex no spam");
    assert_has(&history, "/tempban by Server 1h again");
}

#[test]
fn a_vanished_player_is_offline_to_all_but_staff() {
    let (mut game, alex) = with_alex(&[], 0);
    let sam = game.join("Sam");
    game.console("op Alex");
    game.run(alex, "vanish");
    game.quit(alex);
    game.join("Alex");
    assert_has(&game.run(sam, "list"), "1 online: Sam");
    assert_has(&game.run(sam, "tell Alex hi"), "not online");
    assert_has(&game.run(sam, "seen Alex"), "last seen");
    assert_has(&game.console("list"), "2 online");
}

#[test]
fn money_may_be_typed_with_its_symbol_and_baltop_takes_a_currency() {
    let (mut game, alex) = with_alex(&[], 10);
    game.join("Sam");
    game.console("eco give Alex 3 gems");
    for line in ["pay Sam $5", "pay Sam 2✦", "pay Sam $1 gems"] {
        game.run(alex, line);
    }
    assert_has(&game.run(alex, "balance Sam"), "$5, 2 Gems");
    assert_has(&game.run(alex, "baltop gems"), "Top Gems");
}
