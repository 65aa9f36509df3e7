use rungstone_core::view::props::PropKind;

use crate::game::{Game, assert_has, problems};

const FILE: &str = "modules/leaderboards/panels.yml";
const VARIABLES: (&str, &str) = (
    "modules/variables/variables.yml",
    "variables:
      points: {texts: {10: Ten}, levels: {mode: linear, step: 100, max-level: 50}}
      team: {}
      winners: {scope: global}",
);

fn panel(keys: &str) -> String {
    format!("panels:\n  best: {{title: Best, variables: [points], {keys}}}")
}

/// Each player joins, is given their points a second after the last, and leaves.
fn game_with(keys: &str, points: &[(&str, i64)]) -> Game {
    let mut game = Game::new(&[VARIABLES, (FILE, &panel(keys))]);
    for (name, points) in points {
        let player = game.join(name);
        game.console(&format!("variables set {name} points {points}"));
        game.quit(player);
        game.pass("1s");
    }
    game
}

fn rows(game: &mut Game) -> Vec<String> {
    game.console("leaderboard best")
        .lines()
        .skip(1)
        .map(str::to_owned)
        .collect()
}

/// A player who is not on the hologram counts as 0.
fn points_on_hologram(game: &Game, name: &str) -> i32 {
    let PropKind::Text(text) = &game.props["leaderboards"][0].body else {
        panic!("no text")
    };
    match text.plain().lines().find(|line| line.contains(name)) {
        Some(row) => row.split_whitespace().last().unwrap().parse().unwrap(),
        None => 0,
    }
}

#[test]
fn offline_players_are_ranked_and_a_tie_goes_to_the_earlier_change() {
    let mut game = game_with(
        "columns: [username, value, text, level]",
        &[("Sam", 10), ("Alex", 10), ("Kim", 1_234_567)],
    );
    assert_eq!(
        rows(&mut game),
        [
            "1. Kim  1,234,567  -  50",
            "2. Sam  10  Ten  1",
            "3. Alex  10  Ten  1"
        ]
    );
    let text =
        "%rungstone_top_name_1_best% %rungstone_top_value_1_best% %rungstone_top_position_best%";
    assert_eq!(
        game.console(&format!("papi parse Alex {text}")),
        "Kim 1,234,567 3"
    );
    assert_has(&game.console("leaderboard best 2"), "No entries");
}

#[test]
fn a_date_is_shown_by_how_long_ago_it_was() {
    let mut game = game_with("columns: [username, updated]", &[("Sam", 1)]);
    for (later, shown) in [
        ("5m", "5 min. ago"),
        ("1h", "08:00"),
        ("1d", "Jan 15"),
        ("365d", "Jan 15, 2027"),
    ] {
        game.pass(later);
        assert_eq!(rows(&mut game), [format!("1. Sam  {shown}")]);
    }
}

#[test]
fn a_filter_follows_its_global_variable() {
    let mut game = game_with(
        "filter: {variable: team, equals: winners}",
        &[("Sam", 1), ("Alex", 2), ("Kim", 3)],
    );
    for line in ["Sam team 1", "Alex team 2", "global winners 1"] {
        game.console(&format!("variables set {line}"));
    }
    assert_eq!(rows(&mut game), ["1. Sam  1"]);
    game.console("variables set global winners 2");
    assert_eq!(rows(&mut game), ["1. Alex  2"]);
    game.reload(&[(FILE, &panel("filter: {variable: team}"))]);
    assert_eq!(rows(&mut game), ["1. Alex  2", "2. Sam  1"]);
}

#[test]
fn staff_are_left_out_of_every_ranking_even_when_offline() {
    let mut game = game_with("", &[("Sam", 1), ("Alex", 2)]);
    game.console("eco give Alex 5");
    game.console("lp user Alex permission set rungstone.leaderboards.hidden true");
    assert_eq!(rows(&mut game), ["1. Sam  1"]);
    assert!(!game.console("baltop").contains("Alex"));
    game.console("lp user Alex permission unset rungstone.leaderboards.hidden");
    assert_has(&game.console("baltop"), "1. Alex");
}

#[test]
fn a_period_ranks_gains_and_pays_once_even_if_it_ends_during_a_restart() {
    let mut game = game_with("", &[("Sam", 1000), ("Alex", 0), ("Kim", 0)]);
    game.reload(&[(
        FILE,
        &panel("period: weekly, rewards: {1: {money: 100}, 2-3: {money: 10}}"),
    )]);
    game.console("variables add Sam points 5");
    game.console("variables add Alex points 7");
    // It is Friday, 08:00.
    game.pass("2d15h");
    assert_eq!(rows(&mut game), ["1. Alex  7", "2. Sam  5"]);
    game.set_store_away(true);
    game.console("eco give Kim 0");
    game.pass("1h");
    for _ in 0..2 {
        game = game.crash(&[]);
        game.pass("1h");
        assert_eq!(
            ["Alex", "Sam", "Kim"].map(|name| game.balance(name)),
            ["100.00", "10.00", "0.00"]
        );
    }
    assert_eq!(rows(&mut game), ["No entries"]);
}

#[test]
fn placing_and_removing_change_only_their_own_lines_of_the_file() {
    let text = "# Mine\npanels:\n  best:\n    title: Best # kept\n    variables: [points]\n";
    let mut game = Game::new(&[VARIABLES, (FILE, text)]);
    let alex = game.join("Alex");
    game.console("op Alex");
    let file = |game: &Game| std::fs::read_to_string(game.folder.path().join(FILE)).unwrap();
    assert_has(
        &game.run(alex, "leaderboardadmin place best"),
        "now hangs at world,0,0,0",
    );
    assert_eq!(
        file(&game),
        format!("{text}    location: \"world,0,0,0\"\n    facing: north\n")
    );
    game.run(alex, "leaderboardadmin remove best");
    assert_has(&file(&game), "location: \"\"\n");
}

#[test]
fn each_refusal_is_a_load_error_with_its_cause() {
    let five_panels: String = (1..=5)
        .map(|n| format!("\n  p{n}: {{title: A, variables: [points], location: \"{n},66,3\"}}"))
        .collect();
    for (file, cause) in [
        (panel("").replace("title: Best,", ""), "title: is missing"),
        (
            panel("").replace("Best", &"a".repeat(51)),
            "1 to 50 characters",
        ),
        (
            panel("").replace("points", &["points"; 11].join(", ")),
            "1 to 10 variables",
        ),
        (
            panel("columns: [username, value, value]"),
            "can be used once",
        ),
        (panel("columns: [value]"), "must be `username`"),
        (
            panel("columns: [username, value, text, level, created]"),
            "at most 4 columns",
        ),
        (
            panel("columns: [{type: username, name: A}]"),
            "2 to 12 characters",
        ),
        (panel("filter: {equals: 2}"), "variable: is missing"),
        (
            panel("filter: {variable: team, equals: ''}"),
            "needs a number or a global variable",
        ),
        (panel("page-size: 12"), "page size"),
        (panel("offset: {side: 33}"), "from -32 to 32"),
        (panel("rewards: {1: {money: 1}}"), "needs a `period`"),
        (format!("panels:{five_panels}"), "holds 4 panels already"),
    ] {
        let errors: Vec<_> = problems(&[VARIABLES, (FILE, &file)])
            .into_iter()
            .filter(|problem| problem.starts_with("error"))
            .collect();
        assert_has(&errors.join("\n"), cause);
    }
}

#[test]
fn a_panel_shows_a_change_within_15_seconds_and_at_most_one_in_10() {
    let mut game = game_with("location: [0, 0, 0]", &[("Sam", 0)]);
    game.join("Alex");
    let mut changes = Vec::new();
    for second in 1..=60 {
        game.console(&format!("variables set Sam points {second}"));
        game.pass("1s");
        let shown = points_on_hologram(&game, "Sam");
        assert!(second - shown < 15, "{shown} at {second}");
        changes.push((second, shown));
    }
    changes.dedup_by_key(|(_, shown)| *shown);
    let seconds: Vec<_> = changes.iter().skip(1).map(|(second, _)| second).collect();
    for pair in seconds.windows(2) {
        assert!(pair[1] - pair[0] >= 10, "{changes:?}");
    }
}
