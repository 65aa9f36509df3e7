//! One bad thing costs only itself.

use std::process::{Command, Stdio};

use rungstone_core::goods::inventory::{self, Click};
use rungstone_core::model::minecraft::ItemKind;

use super::*;
use crate::game::{assert_has, folder_with};

#[test]
fn no_placeholder_can_recurse() {
    let own = "%survivalcore_rankup_can_rankup%";
    let bar = "%survivalcore_rankup_progress_bar%";
    for files in [
        [(
            RANKS,
            format!(
                "ranks: {{a: {{order: 1, requirements: [{{type: money, amount: 1, \
                 display: '{own}'}}]}}}}"
            ),
        )],
        [(
            RANKS,
            format!(
                "ranks: {{a: {{order: 1, requirements: [{{type: placeholder, \
                 condition: '{own} == yes'}}]}}}}"
            ),
        )],
        [(
            "modules/core/messages.yml",
            format!("bar: {{filled: '{bar}', empty: '{bar}'}}"),
        )],
    ] {
        let (mut game, alex) = with_alex(&[(files[0].0, &files[0].1)]);
        assert_has(&game.run(alex, "rankup claim"), "cannot rank up");
        assert_eq!(game.papi("Alex", "rankup_can_rankup"), "no");
        assert_ne!(game.papi("Alex", "rankup_progress_bar"), "");
    }
}

#[test]
fn a_damaged_row_refuses_only_its_player_and_is_left_as_it_is() {
    for damage in [
        "number = 2500.5",
        "number = 'lots'",
        "number = x'00'",
        "created = 'today'",
        "number = NULL",
        "number = NULL, text = '2500'",
        "text = CAST(x'e9' AS TEXT)",
    ] {
        let (mut game, alex) = with_alex(&[]);
        visit(&mut game, "Bob");
        game.console("eco give Bob 25");
        game.console("eco give Alex 5");
        let row = "WHERE name = 'economy.dollars'
            AND holder IN (SELECT uuid FROM player WHERE name = 'Bob')";
        game.sql(&format!("UPDATE variable SET {damage} {row}"));

        assert_has(&game.run(alex, "balance Bob"), "cannot be read");
        assert_has(&game.run(alex, "pay Bob 1"), "cannot be read");
        assert_has(
            &game.try_join_as("Bob", "Bob").unwrap_err(),
            "could not be read",
        );
        assert_has(&game.console("eco give Bob 1"), "is kept");
        assert_has(&game.console("baltop"), "Alex - $5");

        game.sql(&format!(
            "UPDATE variable SET number = 2500, text = NULL, created = 1 {row}"
        ));
        game.join("Bob");
        assert_eq!(game.balance("Bob"), "26.00", "{damage}");
    }
}

#[test]
fn a_damaged_row_that_is_no_players_stops_nothing() {
    for damage in [
        "UPDATE shared SET number = 0.5, revision = 99; UPDATE network SET revision = 99",
        "UPDATE variable SET number = 0.5 WHERE holder LIKE 'server:%'",
        "UPDATE audit SET change = 0.5",
        "UPDATE audit SET reason = CAST(x'e9' AS TEXT)",
        "UPDATE variable SET text = CAST(x'e9' AS TEXT) WHERE holder LIKE 'server:%'",
        "INSERT INTO inbox SELECT 'x', uuid, CAST(x'e9' AS TEXT), '' FROM player",
        "INSERT INTO block VALUES ('main', 'starter', 0.5, 0, 0, 'stone')",
        "INSERT INTO inbox SELECT 'x', uuid, x'ff', '' FROM player",
        "INSERT INTO player VALUES ('junk', 'Bob', 'bob', 0, 0, NULL);
         INSERT INTO inbox VALUES ('x', 'junk', '{}', '')",
    ] {
        let (mut game, _) = with_alex(&[]);
        game.console("eco give Alex 5");
        game.pass("1s");
        game.sql(damage);
        assert_has(&game.console("balance Bob"), "Unknown player");
        game = game.crash(&[]);
        game.console("eco give Alex 5");
        assert_eq!(game.balance("Alex"), "10.00", "{damage}");
        assert_has(&game.console("eco history Alex"), "+$5");
    }
}

#[test]
fn a_name_that_cannot_be_read_stops_no_ranking_and_is_mended_by_a_visit() {
    let (mut game, _) = with_alex(&[]);
    visit(&mut game, "Bob");
    game.console("eco give Bob 25");
    game.console("eco give Alex 5");
    game.sql("UPDATE player SET name = CAST(x'e9' AS TEXT) WHERE name = 'Bob'");
    assert_has(&game.console("baltop"), "Alex - $5");
    visit(&mut game, "Bob");
    assert_has(&game.console("baltop"), "Bob - $25");
}

#[test]
fn a_damaged_switch_stays_shut_and_a_damaged_global_is_not_started_again() {
    let mut game = Game::new(&[(VARIABLES, "variables: {jackpot: {scope: global, start: 0}}")]);
    game.pass("1s");
    game.console("whitelist on");
    game.sql(
        "UPDATE variable SET number = 'true' WHERE name = 'moderation.whitelist';
         UPDATE shared SET number = 2500.5 WHERE name = 'global.jackpot'",
    );
    game = game.crash(&[]);
    assert_has(&game.try_join_as("Eve", "Eve").unwrap_err(), "whitelist");
    game.pass("2s");
    game.sql("UPDATE shared SET number = number - 0.5 WHERE name = 'global.jackpot'");
    assert_eq!(
        game.crash(&[])
            .console("papi parse --null %rungstone_var_jackpot%"),
        "2500"
    );
}

#[test]
fn a_tool_whose_output_is_closed_ends_quietly() {
    let folder = folder_with(&[("server/server.yml", "")]);
    for tool in ["reference", "check", "init"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_rungstone"));
        command
            .current_dir(folder.path())
            .arg(tool)
            .stdin(Stdio::null())
            .stdout(writer);
        let output = command.output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{tool}"
        );
    }
}

#[test]
fn a_menu_takes_two_clicks_a_tick() {
    let (mut game, alex) = with_alex(&[(SHOP, &shop(""))]);
    game.run(alex, "menu shop");
    let window = inventory::take_view(game.world(), alex)
        .unwrap()
        .frame
        .unwrap()
        .id;
    for _ in 0..50 {
        inventory::click(
            game.world(),
            alex,
            window,
            Some(Click::Pick {
                slot: 0,
                is_right: false,
            }),
        );
    }
    assert_eq!(game.count(alex, ItemKind::Diamond), 2);
}

#[test]
fn chat_is_limited_as_the_file_says_but_not_for_operators() {
    let (mut game, alex) = with_alex(&[(CORE, "chat-limit: {at-once: 3, then-one-every: 2s}")]);
    let delivered = |game: &mut Game| (0..9).filter(|_| game.say(alex, "hi").is_empty()).count();
    assert_eq!(delivered(&mut game), 3);
    assert_has(&game.say(alex, "/balance"), "too fast");
    game.pass("4s");
    assert_eq!(delivered(&mut game), 2);
    game.console("op Alex");
    assert_eq!(delivered(&mut game), 9);
}

#[test]
fn deep_brackets_are_refused_at_the_first_one_too_many() {
    for opening in ["[", "{a: ", "[\"]\", "] {
        let file = format!("ranks: {}", opening.repeat(80_000));
        assert_has(
            &problems(&[(RANKS, &file)]).join("\n"),
            "ranks.yml:1: nested more than 64",
        );
    }
    let text = "  - \"[ it's\" # [\n  - a [ b\n  - '['\n".repeat(200);
    assert_eq!(
        warnings(&[("modules/chat/messages.yml", &format!("joined:\n{text}"))]),
        ""
    );
}
