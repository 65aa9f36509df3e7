//! The farming module.

use rungstone_core::model::minecraft::BlockState;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{HarvestEvent, Harvested};
use rungstone_core::state::player::Player;

use crate::game::{Game, assert_has};

const FILE: &str = "modules/farming/categories.yml";

const CANE: &str = "
categories:
  sugar_cane:
    tracked: [SUGAR_CANE]
    count-above: true
    reward-every: 2
    reward: {money: 1}
    milestones:
      second: {required-count: 4, money: 100}
      first: {required-count: 3, money: 10}
    infinite-milestone: {enabled: true, interval: 3, money: 1000}
  stumps:
    tracked: [sugar_cane, 'minecraft:sugar_cane']
";

fn cut(game: &mut Game, player: Player, height: usize) -> String {
    let block = Harvested {
        state: BlockState::SUGAR_CANE,
        was_placed: false,
    };
    let event = HarvestEvent {
        player,
        block,
        fell_above: vec![block; height - 1],
    };
    emit(game.world(), event);
    game.papi(
        "Alex",
        "farming_count_sugar_cane farming_level_sugar_cane economy_raw",
    )
}

#[test]
fn one_break_pays_every_multiple_and_milestone_that_it_crosses() {
    let mut game = Game::new(&[(FILE, CANE)]);
    let alex = game.join("Alex");
    assert_eq!(cut(&mut game, alex, 6), "6 2 113.00");
    assert_eq!(cut(&mut game, alex, 4), "10 2 2115.00");
    let counts = "farming_count_stumps farming_total stats_counter_farming.harvested";
    assert_eq!(game.papi("Alex", counts), "2 12 10");
}

#[test]
fn set_pays_nothing_for_what_it_skips_and_a_milestone_pays_once() {
    let mut game = Game::new(&[(FILE, CANE)]);
    let alex = game.join("Alex");
    game.console("fa set Alex sugar_cane 3");
    assert_eq!(cut(&mut game, alex, 1), "4 2 101.00");
    game.console("fa set Alex sugar_cane 2");
    assert_eq!(cut(&mut game, alex, 2), "4 2 112.00");
    game.console("fa reset Alex sugar_cane");
    assert_eq!(cut(&mut game, alex, 3), "3 1 123.00");
    assert_eq!(
        game.papi("Alex", "stats_counter_farming.sugar_cane.harvested"),
        "6"
    );
}

#[test]
fn counts_do_not_stop_at_32_bits() {
    let mut game = Game::new(&[(FILE, CANE)]);
    let alex = game.join("Alex");
    game.console("fa set Alex sugar_cane 4294967295");
    assert_eq!(cut(&mut game, alex, 1), "4294967296 2 1001.00");
    assert_eq!(
        game.crash(&[]).papi("Alex", "farming_count_sugar_cane"),
        "4294967296"
    );
}

#[test]
fn a_milestone_that_could_not_be_paid_is_paid_once_it_is_mended() {
    let broken = CANE.replace("money: 10}", "money: 10, commands: [nothing]}");
    let mut game = Game::new(&[(FILE, &broken)]);
    let alex = game.join("Alex");
    assert_eq!(cut(&mut game, alex, 4), "4 2 102.00");
    game.reload(&[(FILE, CANE)]);
    assert_eq!(cut(&mut game, alex, 1), "5 2 112.00");
}

#[test]
fn a_category_removed_from_the_file_keeps_its_record() {
    let mut game = Game::new(&[(FILE, CANE)]);
    let alex = game.join("Alex");
    cut(&mut game, alex, 3);
    let mut game = game.crash(&[(FILE, "categories: {}")]);
    let alex = game.join("Alex");
    assert_has(
        &game.console("fa set Alex sugar_cane 1"),
        "'sugar_cane' is unknown",
    );
    game.reload(&[(FILE, CANE)]);
    assert_eq!(cut(&mut game, alex, 1), "4 2 112.00");
}
