use rungstone_core::model::minecraft::ItemKind;

use super::*;
use crate::game::{assert_has, problems};

const FILE: &str = "modules/upgrades/upgrades.yml";

#[test]
fn each_level_costs_more_until_the_highest_and_outlasts_a_crash() {
    let file = "upgrades: {fortune: {max-level: 2, price: 10, price-multiplier: 3}}";
    let (mut game, alex) = with_alex(&[(FILE, file)]);
    game.console("eco set Alex 39");
    assert_has(
        &game.run(alex, "upgrades buy fortune"),
        "level 1: 20% more drops",
    );
    assert_has(&game.run(alex, "upgrades buy fortune"), "costs $30");
    game.console("eco give Alex 100");
    assert_has(
        &game.run(alex, "upgrades buy fortune"),
        "level 2: 40% more drops",
    );

    let mut game = game.crash(&[]);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "upgrades buy fortune"), "highest level");
    assert_eq!(game.balance("Alex"), "99.00");
}

#[test]
fn a_chance_pays_its_share_of_harvests_and_not_while_it_is_switched_off() {
    let file = "upgrades: {luck: {type: chance, max-level: 5, percent: 5, reward: {money: 1}}}";
    let (mut game, alex) = with_alex(&[(FILE, file)]);
    game.console("upgradesadmin set Alex luck 5");
    cut(&mut game, alex, 1000);
    let paid = game.balance("Alex");
    // A quarter, within four standard deviations.
    assert!(
        (195.0..305.0).contains(&paid.parse::<f64>().unwrap()),
        "{paid}"
    );
    game.run(alex, "upgrades toggle luck");
    cut(&mut game, alex, 100);
    assert_eq!(game.balance("Alex"), paid);
}

#[test]
fn autosell_sells_only_while_its_owner_works() {
    let (mut game, alex) = with_alex(&[(FILE, "upgrades: {autosell: {}}")]);
    game.run(alex, "upgrades buy autosell");
    game.console("give Alex sugar_cane 7");
    wait_a_moment(&mut game);
    assert_eq!(game.count(alex, ItemKind::SugarCane), 7);
    cut(&mut game, alex, 1);
    wait_a_moment(&mut game);
    assert_eq!(game.balance("Alex"), "7.00");
}

#[test]
fn an_upgrade_that_could_not_work_is_named() {
    for (upgrade, cause) in [
        ("area: {max-level: 4}", "at most 3"),
        ("luck: {type: chance, percent: 1}", "needs a `reward`"),
        ("speed: {}", "upgrades.speed"),
    ] {
        assert_has(
            &problems(&[(FILE, &format!("upgrades: {{{upgrade}}}"))]).concat(),
            cause,
        );
    }
}
