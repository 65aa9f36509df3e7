//! `rungstone import server`, on the made-up server in `tests/old_server`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::command_line::rungstone;
use crate::game::{Files, Game, assert_has, files_of, folder_with, repository, walk};

fn import(folder: &Path, flags: &[&str]) -> (i32, String) {
    let old = repository().join("tests/old_server");
    let words = [&["import", "server", old.to_str().unwrap()], flags].concat();
    rungstone(folder, &words)
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let read = |path: PathBuf| (path.clone(), std::fs::read(path).unwrap());
    walk(folder, "").into_iter().map(read).collect()
}

#[test]
fn the_report_says_what_came_and_a_second_import_brings_no_money() {
    let folder = folder_with(&[]);
    let (code, dry_report) = import(folder.path(), &["--dry-run"]);
    assert_eq!(code, 0, "{dry_report}");
    assert!(!folder.path().join("server").exists());

    let (code, report) = import(folder.path(), &[]);
    assert_eq!(code, 0, "{report}");
    for line in [
        "On the old server: 1,194.569",
        "Debts that became 0: 40",
        "Rounded away: 0.009",
        "Imported: $1,234.56",
        "the rank lord is locked: `mcmmo-power-level 100`",
        "the crate pets is locked: prize 1: `pets give",
        "a click on the item pie of the menu bakery is locked",
        "the operator Alex, whose level is below 4",
        "1 home in other worlds",
        "userdata",
    ] {
        assert_has(&report, line);
        assert_has(&dry_report, line);
    }
    assert_eq!(report.matches("is locked:").count(), 3, "{report}");
    assert_eq!(rungstone(folder.path(), &["check"]).0, 0);
    for (path, bytes) in contents(folder.path()) {
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains("192.0.2.77"), "{}", path.display());
    }

    let (_, again) = import(folder.path(), &[]);
    assert_has(&again, "Imported: $0.00");
    assert_has(&again, "All balances here now: $1,234.56");
    assert!(!again.contains("replaced file"), "{again}");
}

#[test]
fn chances_and_prices_are_what_they_were() {
    let folder = folder_with(&[]);
    import(folder.path(), &[]);
    let read = |path: &str| -> serde_yaml::Value {
        let path = folder.path().join("server/modules").join(path);
        serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
    };
    let crates = &read("crates/crates.yml")["crates"];
    let weights = ["coins", "apples", "blade"].map(|id| &crates["oak"]["prizes"][id]["weight"]);
    assert_eq!(weights, [60, 30, 10]);
    assert_eq!(crates["pets"]["enabled"], false);

    let prices = &read("economy/prices.yml")["prices"];
    let prices = ["COD", "WHITE_WOOL", "RED_WOOL", "WHEAT"].map(|item| prices[item].as_f64());
    assert_eq!(prices, [Some(4.0), Some(1.55), Some(3.0), None]);
    assert_eq!(read("rankup/config.yml")["prestige"]["cost"], 9000);
}

#[test]
fn an_import_that_fails_leaves_the_folder_as_it_was() {
    let folder = folder_with(&[(
        "server/rungstone.db",
        "not a database, but a long enough text",
    )]);
    rungstone(folder.path(), &["init"]);
    std::fs::write(folder.path().join("server/rungstone.db.lock"), "").unwrap();
    let before = contents(folder.path());
    let (code, report) = import(folder.path(), &[]);
    assert_eq!(code, 1, "{report}");
    assert!(contents(folder.path()) == before);
}

#[test]
fn the_map_comes_without_players_files_and_the_old_folder_is_only_read() {
    let folder = folder_with(&[
        (
            "old/server.properties",
            "\u{feff}level-name=My Town\r\nmotd=Café\r\n",
        ),
        ("old/My Town/region/r.0.0.mca", "chunks"),
        ("old/My Town/playerdata/someone.dat", "an inventory"),
    ]);
    let old = folder.path().join("old");
    let before = contents(&old);
    let inside = rungstone(&old, &["import", "server", "."]);
    assert!(
        inside.0 == 1 && inside.1.contains("only read"),
        "{}",
        inside.1
    );
    let (code, report) = rungstone(folder.path(), &["import", "server", "old"]);
    assert_eq!(code, 0, "{report}");
    assert!(contents(&old) == before);

    let server = folder.path().join("server");
    let copy = server.join("imported-my_town");
    assert_eq!(walk(&copy, ""), [copy.join("region/r.0.0.mca")]);
    let read = |path| std::fs::read_to_string(server.join(path)).unwrap();
    assert_has(&read("modules/world/config.yml"), "base: imported-my_town");
    assert_has(&read("server.yml"), "Café");
}

/// Imports the files under `old`, and gives the report and a game with the new server's modules.
fn imported(files: Files) -> (String, Game) {
    let folder = folder_with(files);
    let (code, report) = rungstone(folder.path(), &["import", "server", "old"]);
    assert_eq!(code, 0, "{report}");
    let server = folder.path().join("server");
    let files = files_of(server.join("modules").to_str().unwrap(), "modules/");
    (report, Game::new(&files))
}

#[test]
fn after_a_prestige_a_player_has_its_group_and_can_climb_again() {
    let (report, mut game) = imported(&[
        ("old/plugins/LuckPerms/yaml-storage/groups/a.yml", "name: a"),
        ("old/plugins/LuckPerms/yaml-storage/groups/b.yml", "name: b"),
        (
            "old/plugins/LuckPerms/yaml-storage/groups/p1.yml",
            "name: p1",
        ),
        (
            "old/plugins/LuckPerms/yaml-storage/groups/p2.yml",
            "name: p2",
        ),
        ("old/plugins/Rankup/rankups.yml", "one: {rank: a, next: b}"),
        (
            "old/plugins/Rankup/prestiges.yml",
            "first: {from: b, to: a, next: second, requirements: {money: 5}}
second: {from: b, to: a, rank: P1, next: third, requirements: {money: 7}}
third: {rank: P2}",
        ),
    ]);
    assert_has(&report, "2 prestige levels at 7 each");
    let alex = game.join("Alex");
    game.console("lp user Alex parent add a");
    game.console("eco give Alex 14");
    for group in ["p1", "p2"] {
        assert_has(&game.run(alex, "rankup claim"), "You ranked up");
        game.run(alex, "rankup prestige confirm");
        let check = format!("lp user Alex permission check group.{group}");
        assert_has(&game.console(&check), ": true");
    }
    assert_eq!(game.balance("Alex"), "0.00");
}

#[test]
fn levels_cost_the_experience_that_they_do_in_the_game() {
    let ladder = "one: {rank: default, next: b, requirements: [xp-level 30]}
two: {rank: b, next: c, requirements: [xp-level 100]}";
    let (_, mut game) = imported(&[("old/plugins/Rankup/rankups.yml", ladder)]);
    let alex = game.join("Alex");
    for experience in [1395, 30_970] {
        game.console(&format!("variables set Alex exp {}", experience - 1));
        assert_has(&game.run(alex, "rankup claim"), "✘");
        game.console(&format!("variables set Alex exp {experience}"));
        assert_has(&game.run(alex, "rankup claim"), "You ranked up");
    }
}

#[test]
fn a_new_player_starts_as_before_and_what_is_lost_is_named() {
    let (report, mut game) = imported(&[
        (
            "old/plugins/Essentials/config.yml",
            "{starting-balance: 500, currency-symbol: €, newbies: {kit: tools}, teleport-delay: 3}",
        ),
        (
            "old/plugins/Essentials/kits.yml",
            "kits: {tools: {items: [$20, potion 1 effect:speed power:2]}}",
        ),
        (
            "old/plugins/Essentials/userdata/00000000-0000-4000-8000-000000000001.yml",
            "{lastAccountName: Sam, jailed: true}",
        ),
        (
            "old/plugins/CrazyCrates/Crates/Box.yml",
            "Crate: {Prizes: {1: {Weight: 1, DisplayItem: stone}}}",
        ),
        ("old/plugins/WorldGuard/config.yml", ""),
    ]);
    for line in [
        "Imported: €500.00",
        "Sam: being in jail",
        "`teleport-delay`",
        "effect:speed, power:2",
        "1 crate in",
        "the plugins WorldGuard",
    ] {
        assert_has(&report, line);
    }
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "balance"), "€520");
}
