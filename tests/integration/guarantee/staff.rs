//! What staff may do, and to whom.

use super::*;
use crate::game::{assert_has, repository};

const STAFF: (&str, &str) = (
    GROUPS,
    "groups:
      vip: {weight: 10}
      mod: {weight: 50, permissions: [rungstone.command.ban, rungstone.command.tempban,
        rungstone.command.kick, rungstone.command.mute, rungstone.command.clear,
        rungstone.command.pardon, rungstone.command.deop, survivalcore.economy.admin]}
      owner: {weight: 100, parents: [mod]}",
);

fn with_staff() -> (Game, Player) {
    let mut game = Game::new(&[STAFF]);
    for (name, group) in [
        ("Alex", "mod"),
        ("Kim", "mod"),
        ("Sam", "owner"),
        ("Bob", "vip"),
    ] {
        game.join(name);
        game.console(&format!("lp user {name} parent add {group}"));
    }
    let alex = game.join("Alex");
    (game, alex)
}

#[test]
fn the_manuals_vip_cannot_give_money() {
    let page = std::fs::read_to_string(repository().join("docs/reference/permissions.md")).unwrap();
    let example = page
        .split("```yaml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let (mut game, alex) = with_alex(&[(GROUPS, example)]);
    game.console("lp user Alex parent add vip");
    assert_has(&game.run(alex, "eco give Alex 1m"), "permission");
}

#[test]
fn check_names_each_staff_command_that_a_wildcard_gives() {
    let said = |nodes: &str| {
        warnings(&[(
            GROUPS,
            &format!("groups: {{vip: {{permissions: [{nodes}]}}}}"),
        )])
    };
    assert_has(&said("survivalcore.economy.*"), "/eco");
    assert_has(
        &said("survivalcore.*"),
        "/boostersadmin, /eco, /farmingadmin",
    );
    assert_eq!(
        said("survivalcore.economy.*, -survivalcore.economy.admin"),
        ""
    );
    assert_eq!(
        said("survivalcore.economy.*, survivalcore.economy.admin"),
        ""
    );
    assert_eq!(said("exyliaarmorskin.skin.*"), "");
    assert_has(
        &warnings(&[(GROUPS, "groups: {default: {permissions: ['*']}}")]),
        "/op",
    );
}

#[test]
fn staff_punish_only_lighter_groups() {
    let (mut game, alex) = with_staff();
    for command in ["kick", "ban", "mute", "clear", "deop", "pardon"] {
        for name in ["Sam", "Kim"] {
            assert_has(&game.run(alex, &format!("{command} {name}")), "lighter");
        }
    }
    assert_has(&game.run(alex, "tempban Sam 1d"), "lighter");
    assert_has(&game.run(alex, "eco set Sam 0"), "lighter");
    assert_has(&game.run(alex, "eco give Kim 5"), "Gave");
    game.console("op Bob");
    assert_has(&game.run(alex, "ban Bob"), "lighter");
    game.console("deop Bob");
    assert_has(&game.run(alex, "ban Bob"), "Banned Bob");
    assert_has(&game.console("ban Sam"), "Banned Sam");
}

#[test]
fn a_heavier_player_is_as_safe_offline() {
    let (game, _) = with_staff();
    let mut game = game.crash(&[]);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "ban Sam"), "lighter");
    rungstone_core::commands::run(
        game.world(),
        rungstone_core::commands::Sender::Player(alex),
        "ban Sam",
    );
    game.quit(alex);
    game.join("Sam");
}

#[test]
fn the_longer_of_two_bans_or_mutes_stands() {
    for (first, second) in [
        ("ban Alex", "tempban Alex 1s"),
        ("tempban Alex 1d", "tempban Alex 1s"),
    ] {
        let mut game = Game::new(&[]);
        visit(&mut game, "Alex");
        game.console(first);
        assert_has(&game.console(second), "longer");
        game.pass("2s");
        assert_has(&game.try_join_as("Alex", "Alex").unwrap_err(), "banned");
    }
    let (mut game, alex) = with_alex(&[]);
    game.console("mute Alex");
    game.console("mute Alex 1s");
    game.pass("2s");
    assert_has(&game.say(alex, "hello"), "muted");
}

#[test]
fn a_wildcard_that_is_given_by_command_names_the_staff_commands_in_it() {
    let mut game = Game::new(&[]);
    assert_has(
        &game.console("lp group vip permission set survivalcore.economy.*"),
        "/eco",
    );
    assert!(
        !game
            .console("lp group vip permission set a.*")
            .contains("staff")
    );
}
