use super::*;
use crate::game::assert_has;

const FILE: &str = "modules/rewards/rewards.yml";

#[test]
fn a_streak_grows_each_day_goes_round_its_cycle_and_ends_with_a_missed_day() {
    let file = "rewards: {daily: {money: 1, streaks: {2: {money: 100}}, streak-cycle: 2}}";
    let (mut game, alex) = with_alex(&[(FILE, file)]);
    for (streak, balance) in [(1, "1.00"), (2, "102.00"), (3, "103.00"), (4, "204.00")] {
        assert_has(
            &game.run(alex, "daily claim"),
            &format!("(streak: {streak})"),
        );
        assert_has(&game.run(alex, "rewards claim"), "claim it again in 16h.");
        assert_eq!(game.balance("Alex"), balance);
        game.pass("1d");
    }
    game.pass("1d");
    assert_has(&game.run(alex, "rewards claim"), "(streak: 1)");
}

/// The game starts on a Friday, the 15th.
#[test]
fn a_week_begins_on_monday_and_a_month_on_its_first_day() {
    let (mut game, alex) =
        with_alex(&[(FILE, "rewards: {weekly: {money: 1}, monthly: {money: 100}}")]);
    for (wait, balance) in [
        ("0s", "101.00"),
        ("2d", "101.00"),
        ("1d", "102.00"),
        ("13d", "103.00"),
        ("1d", "204.00"),
    ] {
        game.pass(wait);
        game.run(alex, "rewards claim");
        assert_eq!(game.balance("Alex"), balance);
    }
}

#[test]
fn a_level_pays_once_and_those_from_before_the_reward_do_not() {
    let levels = "variables: {exp: {levels: {mode: linear, step: 10, max-level: 50}}}";
    let (mut game, _) = with_alex(&[("modules/variables/variables.yml", levels)]);
    game.console("variables set Alex exp 10");
    game.reload(&[(
        FILE,
        "levels: {exp: {each: {money: 1}, every: {5: {money: 100}}}}",
    )]);
    for exp in [40, 0, 45] {
        game.console(&format!("variables set Alex exp {exp}"));
        assert_eq!(game.balance("Alex"), "103.00");
    }
}
