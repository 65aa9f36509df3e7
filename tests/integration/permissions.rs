//! Groups and permission nodes.

use crate::game::{Game, assert_has};

const GROUPS: (&str, &str) = (
    "modules/permissions/groups.yml",
    "
groups:
  base: {permissions: [fly, -shop.secret], prefix: '[Base] '}
  light: {weight: 1, permissions: {fly: false, shop.*: true}}
  heavy: {weight: 5, parents: [base]}
",
);

fn holds(game: &mut Game, node: &str) -> bool {
    game.console(&format!("lp user Alex permission check {node}"))
        .ends_with("true")
}

#[test]
fn a_players_own_node_wins_and_then_groups_depth_first_by_weight() {
    let mut game = Game::new(&[GROUPS]);
    game.join("Alex");
    game.console("lp user Alex parent add light");
    assert_eq!(
        ["fly", "shop.secret"].map(|node| holds(&mut game, node)),
        [false, true]
    );
    game.console("lp user Alex parent add heavy");
    assert_eq!(
        ["FLY", "shop.secret", "shop.hat"].map(|node| holds(&mut game, node)),
        [true, false, true]
    );
    assert_eq!(
        game.console("papi parse Alex %luckperms_prefix%%luckperms_primary_group_name%"),
        "[Base] heavy"
    );
    game.console("lp user Alex permission set fly false");
    assert!(!holds(&mut game, "fly"));
    game.console("lp user Alex parent set base");
    assert_has(&game.console("lp user Alex info"), "Groups: base, default");
}

#[test]
fn a_renewal_adds_to_the_time_left() {
    let mut game = Game::new(&[GROUPS]);
    game.join("Alex");
    game.console("lp user Alex parent addtemp base 30d");
    game.pass("10d");
    assert_has(
        &game.console("lp user Alex parent addtemp base 30d"),
        "for 50d",
    );
    assert_has(
        &game.console("lp user Alex parent removetemp base 1d"),
        "for 49d",
    );
    game.console("lp user Alex permission settemp fly false 1d");
    assert!(!holds(&mut game, "fly"));
    game.pass("48d");
    assert!(holds(&mut game, "fly"));
    game.pass("1d");
    assert!(!holds(&mut game, "fly"));
}

#[test]
fn what_commands_do_to_groups_lies_over_the_file_and_lasts() {
    let mut game = Game::new(&[GROUPS]);
    game.join("Alex");
    for line in [
        "creategroup mvp",
        "group mvp parent add heavy",
        "group mvp meta setprefix 10 \"&6[MVP] \"",
        "group base permission unset fly",
        "group heavy permission set hat",
        "user Alex parent add mvp",
    ] {
        game.console(&format!("lp {line}"));
    }
    assert_has(
        &game.console("lp group base parent add mvp"),
        "would inherit from itself",
    );
    let mut game = game.crash(&[]);
    assert_eq!(
        ["hat", "fly"].map(|node| holds(&mut game, node)),
        [true, false]
    );
    assert_eq!(
        game.console("papi parse Alex %luckperms_prefix%!"),
        "[MVP] !"
    );
    assert_has(
        &game.console("lp listgroups"),
        "heavy, light, base, mvp, default",
    );
}

#[test]
fn a_node_is_the_same_under_both_prefixes_and_writing_needs_its_own() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "tell @a hello"), "don't have permission");
    game.console("lp user Alex permission set exyliasurvivalcore.farming.admin");
    assert_has(&game.run(alex, "fa info Alex"), "wheat_farming");
    assert_has(&game.run(alex, "fa resetall Alex"), "don't have permission");
    game.console("lp user Alex permission set survivalcore.farming.admin.set");
    assert_has(&game.run(alex, "fa resetall Alex"), "starts again");
}
