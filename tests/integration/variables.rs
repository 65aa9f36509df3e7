//! The variables module.

use bevy_ecs::system::Resource;
use rungstone_core::Extend;
use rungstone_core::model::minecraft::{BlockState, PropName, PropValue};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{HarvestEvent, Harvested, VariableEvent};

use crate::game::{Game, assert_has, problems};

const FILE: &str = "modules/variables/variables.yml";
const DECLARED: &str = "
variables:
  exp:
    texts: {0: Rookie}
    fallback-text: Veteran
    levels: {mode: linear, step: 100, max-level: 50}
  badge: {has-value: false}
  visit: {permanent: false}
  jackpot: {scope: global}
  fixed: {read-only: true, start: 7}
";

/// `names` are placeholders after `rungstone_`.
fn read(game: &mut Game, player: &str, names: &str) -> String {
    let text: Vec<_> = names
        .split(' ')
        .map(|name| format!("%rungstone_{name}%"))
        .collect();
    game.console(&format!("papi parse {player} {}", text.join("|")))
}

#[test]
fn give_keeps_a_value_and_set_and_add_give_it_first() {
    let mut game = Game::new(&[(FILE, DECLARED)]);
    let alex = game.join("Alex");
    assert_eq!(
        read(&mut game, "Alex", "var_exp has_exp var_fixed"),
        "|false|7"
    );
    game.console("variables give Alex exp");
    assert_eq!(
        read(&mut game, "Alex", "var_exp has_exp text_exp"),
        "0|true|Rookie"
    );
    game.quit(alex);
    for line in [
        "add Alex exp 480",
        "give Alex exp 1",
        "add Alex exp.current_xp 20",
        "add global jackpot -5",
        "give Alex badge",
    ] {
        game.console(&format!("variables {line}"));
    }
    let mut game = game.crash(&[]);
    let names = "var_exp.current_level var_exp.xp_required text_exp has_exp.is_maxed \
                 var_jackpot has_badge var_badge";
    assert_eq!(
        read(&mut game, "Alex", names),
        "6|100|Veteran|false|-5|true|"
    );
    assert_has(&game.console("variables remove Alex exp"), "not held");
}

#[test]
fn a_write_that_cannot_be_made_says_why_and_changes_nothing() {
    let mut game = Game::new(&[(FILE, DECLARED)]);
    game.join("Alex");
    game.console("variables set Alex exp 9223372036854775807");
    for (line, cause) in [
        ("add Alex exp 1", "more than a variable can hold"),
        ("set Alex exp.current_level 1", "read-only"),
        ("set Alex fixed 1", "read-only"),
        ("set Alex economy.dollars 1", "read-only"),
        ("set Alex badge 1", "has no value"),
        ("set Alex jackpot 1", "is global"),
        ("set global exp 1", "belongs to players"),
        ("set Alex epx 1", "exp"),
    ] {
        assert_has(&game.console(&format!("variables {line}")), cause);
    }
    assert_eq!(
        read(&mut game, "Alex", "var_exp has_exp.is_maxed"),
        "9223372036854775807|true"
    );
}

#[test]
fn a_temporary_variable_ends_with_a_quit_or_a_crash() {
    let mut game = Game::new(&[(FILE, DECLARED)]);
    let alex = game.join("Alex");
    game.console("variables set Alex visit 1");
    game.quit(alex);
    assert_has(&game.console("variables set Alex visit 1"), "offline");
    game.join("Alex");
    assert_eq!(read(&mut game, "Alex", "has_visit"), "false");
    game.console("variables set Alex visit 1");
    let mut game = game.crash(&[]);
    game.join("Alex");
    assert_eq!(read(&mut game, "Alex", "has_visit"), "false");
}

#[test]
fn a_new_curve_moves_everyone_and_only_a_purge_deletes() {
    let mut game = Game::new(&[(FILE, DECLARED)]);
    let _ = game.join("Alex");
    let sam = game.join("Sam");
    game.console("variables set @a exp 500");
    game.quit(sam);
    game.reload(&[(FILE, "variables: {}")]);
    let mut game = game.crash(&[(FILE, &DECLARED.replace("step: 100", "step: 250"))]);
    game.join("Alex");
    assert_eq!(
        ["Alex", "Sam"].map(|name| read(&mut game, name, "var_exp.current_level")),
        ["3", "3"]
    );
    assert_has(&game.console("variables preview exp"), "Level 3: 500");
    game.console("variables purge exp confirm");
    assert_eq!(
        ["Alex", "Sam"].map(|name| read(&mut game, name, "has_exp")),
        ["false", "false"]
    );
}

#[derive(Resource, Default)]
struct Heard(Vec<String>);

#[test]
fn a_change_of_experience_is_announced_for_each_exposed_part() {
    let file = DECLARED.replace(
        "max-level: 50",
        "max-level: 50, expose: [current_level, xp_remaining]",
    );
    let mut game = Game::new(&[(FILE, &file)]);
    game.join("Alex");
    game.console("variables set Alex exp 90");
    game.app
        .init_resource::<Heard>()
        .on(|world, it: &VariableEvent| {
            world
                .resource_mut::<Heard>()
                .0
                .push(format!("{} {:?} {:?}", it.name, it.before, it.after));
        });
    game.console("variables add Alex exp 30");
    let expected = [
        "exp Some(90) Some(120)",
        "exp.current_level Some(1) Some(2)",
        "exp.xp_remaining Some(10) Some(80)",
    ];
    assert_eq!(game.world().resource::<Heard>().0, expected);
    assert_eq!(
        read(&mut game, "Alex", "var_exp.progress"),
        "%rungstone_var_exp.progress%"
    );
}

#[test]
fn shipped_farming_gives_experience_and_an_xp_booster_multiplies_it() {
    let mut game = Game::new(&[]);
    let player = game.join("Alex");
    let harvest = |game: &mut Game| {
        for _ in 0..10 {
            let block = Harvested {
                state: BlockState::WHEAT.set(PropName::Age, PropValue::_7),
                was_placed: false,
            };
            let event = HarvestEvent {
                player,
                block,
                fell_above: Vec::new(),
            };
            emit(game.world(), event);
        }
        read(game, "Alex", "var_exp var_exp.current_level")
    };
    assert_eq!(harvest(&mut game), "20|1");
    game.console("boostersadmin global xp 2 1h");
    assert_eq!(harvest(&mut game), "60|2");
    assert_has(&game.heard(player), "You reached level 2!");
}

#[test]
fn a_bad_curve_is_an_error_with_its_cause() {
    for (levels, cause) in [
        (
            "mode: manual, table: {5: 100, 10: 90}",
            "must both rise, but 10=90 follows 5=100",
        ),
        ("mode: manual, table: \"5=100\\n4=500\"", "must both rise"),
        (
            "mode: linear, step: 0, max-level: 5",
            "step: must be from 1 to 100000",
        ),
        (
            "mode: linear, step: 1, max-level: 1",
            "max-level: must be from 2 to 100000",
        ),
        (
            "mode: exponential, base: 1, factor: 100001, max-level: 5",
            "factor: must be from 1",
        ),
        ("mode: linear, max-level: 5", "step: is missing"),
    ] {
        let found = problems(&[(
            FILE,
            &format!("variables:\n  exp:\n    levels: {{{levels}}}"),
        )]);
        assert_has(&found[0], cause);
        assert!(found[0].starts_with("error"), "{found:?}");
    }
}
