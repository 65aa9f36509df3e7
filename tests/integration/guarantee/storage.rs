//! Nothing is shown before it is stored, and nothing stored is lost.

use std::fs;
use std::time::Duration;

use rungstone_core::commands;
use rungstone_core::model::duration::to_millis;
use rungstone_core::runtime::events::emit;
use rungstone_core::saving::login;
use rungstone_core::state::events::SneakEvent;
use rungstone_core::state::player;
use rungstone_core::view::output::To;

use super::*;
use crate::command_line::rungstone;
use crate::game::assert_has;
use crate::game::walk;

const YEAR: Duration = Duration::from_secs(365 * 86_400);

#[test]
fn a_prize_is_not_told_during_a_stall_however_its_show_is_cut_short() {
    let cuts: [fn(&mut Game, Player); 2] = [
        |game, alex| emit(game.world(), SneakEvent(alex)),
        |game, _| {
            game.reload(&[]);
        },
    ];
    for cut in cuts {
        let (mut game, alex) = with_alex(&[ONE_SKIN, (CRATE, "crate: {opening: SPATIAL}")]);
        game.console("armorskinsadmin keys set Alex 1");
        game.set_store_away(true);
        game.run(alex, "wardrobe crate 1");
        game.pass("6s");
        cut(&mut game, alex);
        assert_eq!(game.heard(alex), "");
        assert_has(&game.run(alex, "reclaim"), "Saving is paused");
        game.set_store_away(false);
        assert_has(&game.heard(alex), "You won Moss");
    }
}

#[test]
fn the_status_is_shown_during_a_stall_and_a_balance_is_not() {
    let (mut game, _) = with_alex(&[]);
    game.set_store_away(true);
    game.console("eco give Alex 5");
    game.pass("6s");
    assert_eq!(game.console("balance Alex"), "");
    assert_has(&game.console("rungstone status"), "no commit for");
}

fn panel_paying(reward: &str) -> String {
    format!(
        "panels: {{best: {{title: Best, variables: [economy.dollars], period: daily,
            rewards: {{1: {{money: 500, commands: [{reward}]}}}}}}}}"
    )
}

#[test]
fn a_grant_refused_for_a_wrong_file_is_listed_and_then_paid_once() {
    let mut game = Game::new(&[(PANELS, &panel_paying("nonsense"))]);
    visit(&mut game, "Bob");
    assert_has(
        &game.console("leaderboardadmin reward Bob best 1"),
        "is kept",
    );
    game = game.crash(&[]);
    assert_has(
        &game.console("rungstone inbox"),
        "leaderboardadmin reward Bob best 1",
    );
    assert_eq!(game.balance("Bob"), "0.00");
    for _ in 0..2 {
        game.reload(&[(PANELS, &panel_paying(""))]);
        game.pass("2s");
        assert_eq!(game.balance("Bob"), "500.00");
    }
    assert_has(&game.console("rungstone inbox"), "Nothing is waiting");
}

#[test]
fn a_command_with_nothing_to_do_is_not_kept_for_later() {
    let mut game = Game::new(&[]);
    visit(&mut game, "Bob");
    assert_has(&game.console("pardon Bob"), "not banned");
    game.console("ban Bob");
    game.reload(&[]);
    assert_has(&game.try_join_as("Bob", "Bob").unwrap_err(), "banned");
}

fn backups(game: &Game) -> Vec<String> {
    let entries = fs::read_dir(game.folder.path().join("backups"))
        .into_iter()
        .flatten();
    entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[test]
fn a_clock_that_is_a_year_ahead_for_two_seconds_costs_nothing() {
    let (mut game, alex) = with_alex(&[]);
    game.console("eco give Alex 5");
    game.console("lp user Alex parent addtemp vip 30d");
    game.console("boostersadmin global money 2 30d");
    game.pass("1s");
    game.with_clock_ahead(YEAR, |game| {
        game.run(alex, "reclaim");
        game.pass("2s");
    });
    game.pass("25h");
    assert_eq!(backups(&game).len(), 1);
    assert_has(&backups(&game)[0], "2027-01-16");
    assert_has(&game.console("lp user Alex info"), "vip (28d");
    assert_eq!(game.papi("Alex", "boosters_global_money"), "2");
    assert_has(&game.run(alex, "reclaim"), "5d 22h");
}

#[test]
fn a_start_with_the_clock_a_year_ahead_deletes_nothing() {
    let (mut game, _) = with_alex(&[]);
    game.console("eco give Alex 5");
    game.console("lp user Alex parent addtemp vip 30d");
    game.console("boostersadmin global money 2 30d");
    game.pass("1s");
    let mut game = game.crash_for(YEAR);
    game.join("Alex");
    game.pass("2s");
    game.set_clock_back(YEAR);
    game.pass("25h");
    assert_has(&game.console("eco history Alex"), "+$5");
    assert_has(&game.console("lp user Alex info"), "vip (28d");
    assert_eq!(game.papi("Alex", "boosters_global_money"), "2");
    assert_eq!(backups(&game).len(), 1);
    assert_has(&backups(&game)[0], "2027-01-16");
}

#[test]
fn backups_go_on_after_a_clock_that_was_wrong_for_long() {
    let mut game = Game::new(&[]);
    game.pass("1s");
    game.pass("10s");
    let mut game = game.crash_for(YEAR);
    game.pass("1h");
    game.set_clock_back(YEAR);
    game.pass("1h");
    game.pass("25h");
    assert_eq!(backups(&game).len(), 2);
}

#[test]
fn a_backup_clears_the_draft_of_one_that_was_killed() {
    let mut game = Game::new(&[("backups/test-daily-2027-01-01.db.part", "half")]);
    game.pass("1s");
    game.pass("25h");
    assert!(
        matches!(&backups(&game)[..], [only] if only.ends_with(".db")),
        "{:?}",
        backups(&game)
    );
}

#[test]
fn an_emptied_database_is_refused_beside_its_backups_and_one_can_be_restored() {
    for lose in [|path| fs::write(path, ""), fs::remove_file] {
        let (mut game, _) = with_alex(&[("server.yml", "database: sqlite:test.db")]);
        game.console("eco give Alex 5");
        game.pass("1s");
        game.pass("25h");
        let backup = format!("backups/{}", backups(&game)[0]);
        let folder = game.stop();
        let given_up = backup.replace("daily-", "before-restore-");
        std::fs::write(folder.path().join(given_up), "").unwrap();
        lose(folder.path().join("test.db")).unwrap();
        let run = |words: &[&str]| rungstone(folder.path(), &[words, &["--dir", "."]].concat());

        // The port is taken, so that a server which opens the database still ends.
        let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let address = taken.local_addr().unwrap().to_string();
        let (code, printed) = run(&["run", "--offline", "--bind", &address]);
        assert_eq!(code, 1);
        assert_has(&printed, "rungstone restore");
        assert_has(&printed, &backup);
        assert_has(&run(&["restore", "server.yml"]).1, "is not a backup");
        assert_eq!(run(&["restore", &backup]).0, 0);
        assert_eq!(Game::resume(folder).balance("Alex"), "5.00");
    }
}

#[test]
fn a_restore_keeps_the_database_that_it_replaces() {
    let (mut game, _) = with_alex(&[("server.yml", "database: sqlite:test.db")]);
    let path = game.folder.path().to_owned();
    let run = |words: &[&str]| rungstone(&path, &[words, &["--dir", "."]].concat());
    run(&["backup", "early.db"]);
    game.console("eco give Alex 5");
    assert_has(&run(&["restore", "early.db"]).1, "in use by a server");
    let folder = game.stop();
    assert_has(&run(&["restore", "early.db"]).1, "before-restore");
    let mut game = Game::resume(folder);
    assert_eq!(game.balance("Alex"), "0.00");
    let replaced = format!("backups/{}", backups(&game)[0]);
    let folder = game.stop();
    run(&["restore", &replaced]);
    assert_eq!(Game::resume(folder).balance("Alex"), "5.00");
}

#[test]
fn a_remote_command_gets_a_reply_even_when_its_messages_are_silent() {
    let silent = [
        (
            "modules/economy/messages.yml",
            "{admin: {gave: ''}, balance-of: ''}",
        ),
        (
            "modules/core/messages.yml",
            "{player: {unknown: ''}, ranking: {header: '', row: ''}}",
        ),
    ];
    let mut game = Game::new(&silent);
    visit(&mut game, "Bob");
    let lines = [
        "eco give Bob 5",
        "balance Bob",
        "eco give Nobody 5",
        "baltop",
        "rungstone reload",
    ];
    for (id, line) in (1..).zip(lines) {
        commands::run_remote(game.world(), id, line);
        assert!(game.was_told(To::Remote(id)), "{line}");
    }
    assert_eq!(game.balance("Bob"), "5.00");
}

#[test]
fn whatever_a_player_got_while_away_they_are_told_once_on_joining() {
    let (mut game, alex) = with_alex(&[]);
    visit(&mut game, "Bob");
    game.console("eco give Alex 20");
    game.run(alex, "pay Bob 20");
    for grant in [
        "eco give Bob 7",
        "give Bob diamond 3",
        "armorskinsadmin keys give Bob 2",
        "armorskinsadmin item key Bob 4",
        "lp user Bob parent add vip",
    ] {
        game.console(grant);
    }
    game = game.crash(&[]);
    let bob = game.join("Bob");
    let told = game.heard(bob);
    for news in [
        "Alex paid you $20",
        "$7",
        "3 × Diamond",
        "You got 2",
        "4 × Crate key",
        "vip",
    ] {
        assert_has(&told, news);
    }
    game.quit(bob);
    let bob = game.join("Bob");
    assert!(!game.heard(bob).contains("paid you"));
}

#[test]
fn a_flood_of_payments_to_someone_away_is_told_in_short() {
    let (mut game, alex) = with_alex(&[]);
    visit(&mut game, "Bob");
    game.console("eco give Alex 40");
    for _ in 0..40 {
        game.run(alex, "pay Bob 1");
    }
    let bob = game.join("Bob");
    let told = game.heard(bob);
    assert_eq!(told.matches("paid you").count(), 30);
    assert_has(&told, "10 more");
}

#[test]
fn nobody_is_shown_a_payment_before_it_is_stored() {
    let (mut game, alex) = with_alex(&[]);
    let [_, kim] = ["Bob", "Kim"].map(|name| game.join(name));
    game.console("eco give Alex 60");
    game.set_store_away(true);
    game.run(alex, "pay Bob 60");
    assert_eq!(
        [game.run(kim, "balance Bob"), game.console("balance Bob")],
        ["", ""]
    );
    game.set_store_away(false);
    assert_has(&game.heard(kim), "$60");
}

#[test]
fn a_start_with_the_clock_a_year_behind_does_not_shorten_what_is_bought() {
    let (mut game, _) = with_alex(&[]);
    game.pass("1s");
    game.pass("10s");
    let mut game = Game::resume_at(game.stop(), -to_millis(YEAR));
    game.console("lp user Alex parent addtemp vip 30d");
    assert_has(
        &Game::resume(game.stop()).console("lp user Alex info"),
        "vip (30d",
    );
}

#[test]
fn a_restore_needs_the_servers_folder_and_never_overwrites_what_an_earlier_one_kept() {
    let (game, _) = with_alex(&[("server.yml", "database: sqlite:test.db")]);
    let folder = game.stop();
    let run = |words: &[&str]| rungstone(folder.path(), words);
    run(&["backup", "early.db", "--dir", "."]);
    assert_has(&run(&["restore", "early.db"]).1, "--dir");
    for _ in 0..2 {
        assert_eq!(run(&["restore", "early.db", "--dir", "."]).0, 0);
    }
    // If the stopped game had yet to close its database, the first has its log beside it.
    assert_eq!(walk(&folder.path().join("backups"), ".db").len(), 2);

    fs::write(folder.path().join("test.db"), "").unwrap();
    assert_has(&run(&["backup", "empty.db", "--dir", "."]).1, "is empty");
}

#[test]
fn a_payment_whose_currency_is_removed_on_its_way_is_kept() {
    let (mut game, alex) = with_alex(&[]);
    visit(&mut game, "Bob");
    game.console("eco give Alex 4 gems");
    game.set_store_away(true);
    let ticket = game.world().spawn_empty().id();
    login::request_login(game.world(), ticket, player::offline_uuid("Bob"), "Bob");
    game.run(alex, "pay Bob 4 gems");
    game.reload(&[(
        "modules/economy/config.yml",
        "currencies: {dollars: {decimals: 2}}",
    )]);
    game.set_store_away(false);
    assert_has(&game.heard(alex), "You paid Bob");
    game.reload(&[("modules/economy/config.yml", "{}")]);
    assert_eq!(game.papi("Bob", "economy_raw_gems"), "4");
}
