//! The rankup module.

use rungstone_core::goods::inventory::{self, item};
use rungstone_core::model::minecraft::ItemKind;

use crate::game::{Game, assert_has, problems};

const RANKS: &str = "modules/rankup/ranks.yml";
const CONFIG: &str = "modules/rankup/config.yml";

const THREE_RANKS: &str = "
ranks:
  c: {order: 30, requirements: [{type: money, amount: 300}]}
  a:
    order: 10
    requirements: [{type: money, amount: 100}]
    reward: {commands: ['give %player% stick']}
    first-reward: {commands: ['give %player% diamond']}
  b: {order: 20, requirements: [{type: money, amount: 200}]}
";

fn one_rank(requirements: &str) -> String {
    format!("ranks: {{only: {{order: 1, requirements: [{requirements}]}}}}")
}

#[test]
fn max_climbs_as_far_as_the_player_can_pay() {
    let mut game = Game::new(&[(RANKS, THREE_RANKS)]);
    let alex = game.join("Alex");
    let standing =
        "rankup_rank_id rankup_rank_order rankup_next_rank_id rankup_can_rankup economy_raw";
    assert_eq!(game.papi("Alex", standing), "none 0 a no 0.00");
    game.console("eco give Alex 599.99");
    assert_eq!(game.papi("Alex", standing), "none 0 a yes 599.99");
    game.run(alex, "rankup max");
    assert_eq!(game.papi("Alex", standing), "b 20 c no 299.99");
}

#[test]
fn an_automatic_rank_is_charged_exactly_as_a_claimed_one() {
    let mut game = Game::new(&[
        (RANKS, THREE_RANKS),
        (CONFIG, "settings: {auto-rankup: true}"),
    ]);
    let alex = game.join("Alex");
    game.console("eco give Alex 350");
    game.pass("1s");
    assert_eq!(
        game.papi(
            "Alex",
            "rankup_rank_id economy_raw stats_counter_rankup.ranks"
        ),
        "b 50.00 2"
    );
    assert_eq!(game.count(alex, ItemKind::Stick), 1);
}

#[test]
fn one_automatic_rank_does_not_take_the_next_with_it() {
    let ranks = THREE_RANKS.replace("order: 10", "order: 10\n    auto-rankup: true");
    let mut game = Game::new(&[(RANKS, &ranks)]);
    let alex = game.join("Alex");
    game.console("eco give Alex 1000");
    game.pass("1s");
    assert_eq!(game.papi("Alex", "rankup_rank_id"), "a");
    game.quit(alex);
    let alex = game.join("Alex");
    assert_has(&game.heard(alex), "You can be B!");
}

#[test]
fn each_of_the_six_requirements_holds_the_rank_back() {
    let all = "{type: money, amount: 5, currency: gems}, {type: playtime, time: 1h},
        {type: permission, node: a.b}, {type: placeholder, condition: '%vault_eco_balance% > 0'},
        {type: counter, key: farming.wheat_farming.count, amount: 3, display: '%have% of %amount%'},
        {type: item, material: COAL, amount: 2}";
    let mut game = Game::new(&[(RANKS, &one_rank(all))]);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "rankup claim"), "✘ 0 of 3");
    let steps = [
        "eco give Alex 6 gems",
        "playtimeadmin set Alex 1h",
        "lp user Alex permission set a.*",
        "eco give Alex 1",
        "fa set Alex wheat_farming 3",
        "give Alex coal 3",
    ];
    for (met, step) in steps.into_iter().enumerate() {
        let progress = "rankup_requirements_met rankup_requirements_total rankup_can_rankup";
        assert_eq!(game.papi("Alex", progress), format!("{met} 6 no"));
        game.console(step);
    }
    assert_has(&game.run(alex, "rankup claim"), "You ranked up");
    assert_eq!(
        game.papi("Alex", "economy_raw_gems economy_raw playtime_hours"),
        "1 1.00 1"
    );
    assert_eq!(game.count(alex, ItemKind::Coal), 1);
}

#[test]
fn requirements_on_one_currency_or_material_add_up_and_a_refusal_takes_nothing() {
    let twice = "{type: money, amount: 10}, {type: item, material: COAL, amount: 2},".repeat(2);
    let mut game = Game::new(&[(RANKS, &one_rank(&twice))]);
    let alex = game.join("Alex");
    game.console("eco give Alex 19");
    game.console("give Alex coal 4");
    assert_has(&game.run(alex, "rankup claim"), "Pay $10 (you have $9)");
    game.console("eco give Alex 1");
    game.console("clear Alex coal 1");
    assert_has(
        &game.run(alex, "rankup claim"),
        "Hand in 2 Coal (you have 1)",
    );
    assert_eq!(
        (
            game.balance("Alex").as_str(),
            game.count(alex, ItemKind::Coal)
        ),
        ("20.00", 3)
    );
}

#[test]
fn an_item_that_the_server_marked_is_neither_handed_in_nor_sold() {
    let mut game = Game::new(&[(RANKS, &one_rank("{type: item, material: COAL, amount: 1}"))]);
    let alex = game.join("Alex");
    let mut key = item::one(ItemKind::Coal);
    item::set_mark(&mut key, "key", "1");
    inventory::give(game.world(), alex, &key, 1);
    assert_has(&game.run(alex, "rankup claim"), "cannot rank up");
    assert_has(&game.run(alex, "sell all"), "Nothing there");
}

#[test]
fn prestige_has_a_refusal_for_each_case_and_pays_first_rewards_once() {
    let mut game = Game::new(&[(RANKS, THREE_RANKS), (CONFIG, "prestige: {enabled: false}")]);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "rankup prestige"), "disabled");
    let commands = "reward-commands: ['give %player% apple %level%']";
    game.reload(&[(
        CONFIG,
        &format!("prestige: {{max-level: 1, cost: 5, cost-currency: gems, {commands}}}"),
    )]);
    assert_has(&game.run(alex, "rankup prestige"), "Reach the highest rank");
    game.console("eco give Alex 1500");
    game.run(alex, "rankup max");
    assert_has(&game.run(alex, "rankup prestige"), "You need 5 Gems more");
    game.console("eco give Alex 5 gems");
    assert_eq!(game.papi("Alex", "rankup_can_prestige"), "yes");
    assert_has(&game.run(alex, "rankup prestige"), "now prestige 1");
    game.run(alex, "rankup max");
    assert_has(&game.run(alex, "rankup prestige"), "highest prestige");
    assert_eq!(
        game.papi("Alex", "economy_raw economy_raw_gems rankup_can_prestige"),
        "0.00 0 no"
    );
    let items = [ItemKind::Stick, ItemKind::Diamond, ItemKind::Apple];
    assert_eq!(items.map(|kind| game.count(alex, kind)), [2, 1, 1]);
}

#[test]
fn without_an_economy_a_price_is_refused_and_never_free() {
    let mut game = Game::new(&[
        (RANKS, THREE_RANKS),
        ("plugin.yml", "modules: {economy: false}"),
    ]);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "rankup claim"), "Not set up correctly");
    game.console("rua set Alex c");
    assert_has(
        &game.run(alex, "rankup prestige"),
        "currency that this server does not have",
    );
}

#[test]
fn a_price_past_64_bits_is_unaffordable() {
    let mut game = Game::new(&[(RANKS, THREE_RANKS)]);
    let alex = game.join("Alex");
    game.console("eco set Alex 92233720368547758.07");
    game.console("rua prestige Alex 5000000000");
    assert_has(
        &game.run(alex, "rankup claim"),
        "More money than anyone can hold",
    );
}

#[test]
fn a_rank_removed_from_the_file_is_kept_and_pays_nothing_again() {
    let mut game = Game::new(&[(RANKS, THREE_RANKS)]);
    let alex = game.join("Alex");
    game.console("eco give Alex 1000");
    game.console("rua set Alex b");
    game.reload(&[(RANKS, &THREE_RANKS.replace("  b:", "  renamed:"))]);
    assert_has(
        &game.run(alex, "rankup claim"),
        "'b' is no longer on the ladder",
    );
    assert_has(&game.console("rua info Alex"), "which ranks.yml lacks");
    let mut game = game.crash(&[(RANKS, THREE_RANKS)]);
    assert_eq!(game.papi("Alex", "rankup_rank_id economy_raw"), "b 1000.00");
}

#[test]
fn a_reward_that_names_something_missing_cannot_be_claimed() {
    for line in [
        "crate give %player% 1",
        "give %playr% stick",
        "eco give %player% 1 tokens",
        "lp user %player% parent add mvp",
    ] {
        let ranks = THREE_RANKS.replace("give %player% stick", line);
        let problems = problems(&[(RANKS, &ranks)]).concat();
        assert_has(
            &problems,
            "warning: modules/rankup/ranks.yml:7: ranks.a.reward.commands[0]",
        );
        let mut game = Game::new(&[(RANKS, &ranks)]);
        let alex = game.join("Alex");
        game.console("eco give Alex 100");
        assert_has(&game.run(alex, "rankup claim"), "not set up correctly");
        assert_eq!(
            game.papi("Alex", "rankup_rank_id economy_raw rankup_can_rankup"),
            "none 100.00 no"
        );
    }
}

#[test]
fn a_bad_requirement_is_an_error_that_names_its_key() {
    let cases = [
        (
            "{type: mony, amount: 1}",
            "requirements[0].type: unknown requirement type `mony`; did you mean `money`?",
        ),
        (
            "{type: money, amount: -5}",
            "requirements[0].amount: `-5` cannot be negative",
        ),
        (
            "{type: money, amount: 0.001}",
            "requirements[0].amount: `0.001` has more than",
        ),
        ("{type: money}", "requirements[0].amount: is missing"),
        (
            "{type: money, amount: 1, curency: gems}",
            "requirements[0].curency: unknown key",
        ),
        (
            "{type: playtime, time: soon}",
            "requirements[0].time: `soon` is not a duration",
        ),
        (
            "{type: item, material: COLE, amount: 1}",
            "requirements[0].material: unknown material",
        ),
        ("money 1000", "requirements[0]: expected a section"),
    ];
    for (requirement, expected) in cases {
        let problems = problems(&[(RANKS, &one_rank(requirement))]);
        assert_eq!(problems.len(), 1, "{problems:?}");
        assert_has(
            &problems[0],
            &format!("error: {RANKS}:1: ranks.only.{expected}"),
        );
    }
    assert_has(
        &problems(&[(RANKS, "ranks: {a: {order: 1, cost: 5}}")])[0],
        "belongs under",
    );
    assert_has(
        &problems(&[(RANKS, "ranks: {a: {order: 1}, b: {order: 1}}")])[0],
        "`a` has this order too",
    );
}

#[test]
fn no_lap_of_the_shipped_ladder_makes_a_profit() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.console("playtimeadmin set Alex 2h");
    game.console("eco give Alex 1m");
    for counter in ["farming.harvested", "kills.mobs"] {
        rungstone_core::state::holder::Holder::set(alex, game.world(), counter, 5000);
    }
    let lap = |game: &mut Game| {
        game.console("give Alex coal 8");
        game.console("give Alex raw_gold 16");
        game.run(alex, "rankup max");
        assert_has(&game.run(alex, "rankup prestige"), "You are now prestige");
        assert_has(&game.run(alex, "sell all"), "Nothing there");
        game.console("clear Alex");
        game.papi(
            "Alex",
            "economy_raw economy_raw_gems stats_counter_armorskin.keys",
        )
    };
    assert_eq!(lap(&mut game), "873775.00 50 3");
    assert_eq!(lap(&mut game), "696937.50 50 3");
}
