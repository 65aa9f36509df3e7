use rungstone_core::model::minecraft::ItemKind;

use super::*;
use crate::game::assert_has;

const RULES: &str = "modules/core/gamerules.yml";
const RANKS: (&str, &str) = (
    "modules/rankup/ranks.yml",
    "ranks:
      low: {order: 1, multiplier: 1.5, requirements: [{type: money, amount: 5}]}
      top: {order: 2, requirements: [{type: item, material: COAL, amount: 4}]}",
);
const PRESTIGE: (&str, &str) = (
    "modules/rankup/config.yml",
    "prestige: {cost: 0, multiplier: 1.25}",
);

/// What a hundred dollars' worth of sugar cane fetches.
fn sale(game: &mut Game, alex: Player) -> String {
    game.console("eco set Alex 0");
    game.console("give Alex sugar_cane 100");
    game.run(alex, "sell all");
    game.balance("Alex")
}

#[test]
fn a_rank_a_group_prestige_and_a_booster_count_together() {
    let groups = (
        "modules/permissions/groups.yml",
        "groups: {vip: {multiplier: 1.1}}",
    );
    let (mut game, alex) = with_alex(&[RANKS, PRESTIGE, groups]);
    for (command, paid) in [
        ("rankupadmin reset Alex", "100.00"),
        ("rankupadmin set Alex top", "150.00"),
        ("rankupadmin prestige Alex 2", "200.00"),
        ("lp user Alex parent add vip", "210.00"),
        ("boostersadmin global money 2 1h", "310.00"),
    ] {
        game.console(command);
        assert_eq!(sale(&mut game, alex), paid, "{command}");
    }
    game.run(alex, "boosters");
    let menu = game.menu(alex);
    for origin in ["Top", "Prestige 2", "Group Vip"] {
        assert_has(&menu, origin);
    }
}

#[test]
fn sell_all_keeps_back_what_the_next_rank_needs_only_under_its_rule() {
    for (rules, kept) in [("keep-rank-items: true", 4), ("{}", 0)] {
        let (mut game, alex) = with_alex(&[RANKS, (RULES, rules)]);
        game.console("rankupadmin set Alex low");
        game.console("give Alex coal 10");
        let told = game.run(alex, "sell all");
        assert_eq!(told.contains("Kept 4 × Coal for your next rank"), kept > 0);
        assert_eq!(game.count(alex, ItemKind::Coal), kept);
    }
}

#[test]
fn a_rank_that_becomes_ready_is_announced_once_and_only_under_its_rule() {
    for (rules, times) in [("announce-ready-ranks: true", 1), ("{}", 0)] {
        let (mut game, alex) = with_alex(&[RANKS, (RULES, rules)]);
        for _ in 0..3 {
            game.console("eco give Alex 5");
            wait_a_moment(&mut game);
        }
        assert_eq!(game.heard(alex).matches("/rankup").count(), times);
    }
}

#[test]
fn prestige_first_shows_what_goes_and_what_comes() {
    let (mut game, alex) = with_alex(&[RANKS, PRESTIGE, (RULES, "confirm-prestige: true")]);
    game.console("rankupadmin set Alex top");
    game.run(alex, "rankup prestige");
    let menu = game.menu(alex);
    for words in ["What goes", "What comes", "1.25"] {
        assert_has(&menu, words);
    }
    assert_eq!(game.papi("Alex", "rankup_prestige"), "0");
    game.run(alex, "rankup prestige confirm");
    assert_has(&game.papi("Alex", "rankup_prestige_mark"), "1");
}
