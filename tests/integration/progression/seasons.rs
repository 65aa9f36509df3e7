use super::*;
use crate::game::assert_has;

const SEASON: (&str, &str) = (
    "modules/seasons/seasons.yml",
    "seasons: {cane: {counter: farming.harvested, period: daily,
      prizes: {1: {money: 100}, 2-3: {money: 10}}}}",
);

fn balances(game: &mut Game) -> [String; 2] {
    ["Alex", "Sam"].map(|name| game.balance(name))
}

#[test]
fn a_season_pays_its_places_once_even_to_a_winner_who_is_away() {
    let (mut game, alex) = with_alex(&[SEASON]);
    let sam = game.join("Sam");
    cut(&mut game, alex, 2);
    cut(&mut game, sam, 3);
    game.quit(sam);
    for _ in 0..2 {
        next_day(&mut game);
        assert_eq!(balances(&mut game), ["10.00", "100.00"]);
    }
    assert_has(&game.heard(alex), "You finished at place 2 in Cane");
}

#[test]
fn closing_early_pays_now_and_the_rest_of_the_day_is_a_season_of_its_own() {
    let (mut game, alex) = with_alex(&[SEASON]);
    let sam = game.join("Sam");
    cut(&mut game, alex, 5);
    game.console("seasonsadmin close cane");
    wait_a_moment(&mut game);
    assert_eq!(balances(&mut game), ["100.00", "0.00"]);
    cut(&mut game, sam, 1);
    assert_eq!(game.papi("Alex", "seasons_value_cane"), "0");
    next_day(&mut game);
    assert_eq!(balances(&mut game), ["100.00", "100.00"]);
}
