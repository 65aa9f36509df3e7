//! What the manual of the adventure engine, whose tokens these are, promises.

use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::state::presence::Presence;
use rungstone_core::view::overrides::{Atmosphere, ClientOverride};
use rungstone_core::view::props::PropKind;

use super::rooms::{in_the_hall, lay_floor};
use super::{CHAINS, CUTSCENES, HALL, RULES, position_of};
use crate::game::{Game, assert_has, problems};

fn problems_of(token: &str) -> String {
    problems(&[HALL, (CHAINS, &format!("chains: {{a: ['{token}']}}"))]).concat()
}

fn atmosphere_after(game: &mut Game, token: &str) -> Atmosphere {
    game.chain(token);
    game.pass("1s");
    let last = game.staged.iter().rev().find_map(|staged| match staged {
        ClientOverride::Atmosphere(atmosphere) => Some(*atmosphere),
        _ => None,
    });
    last.unwrap()
}

#[test]
fn an_item_goes_to_a_character_who_holds_it_and_can_give_it_back() {
    let (mut game, alex) = in_the_hall(&[]);
    game.chain("GIVEITEM:STICK; GIVEITEM:STICK|cat");
    game.pass("1s");
    assert_eq!(game.count(alex, ItemKind::Stick), 0);
    let is_holder = |body: &PropKind| {
        matches!(
            body,
            PropKind::Mob {
                held: Some(ItemKind::Stick),
                ..
            }
        )
    };
    assert!(
        game.props["scripts.room"]
            .iter()
            .any(|prop| is_holder(&prop.body))
    );
    game.chain("SWITCHCHAR:cat; GIVEITEM:STICK|player; GIVEITEM:STICK|player");
    assert_eq!(game.count(alex, ItemKind::Stick), 1);
}

#[test]
fn several_texts_are_shown_at_once_and_one_may_come_from_the_string_table() {
    let (mut game, alex) =
        in_the_hall(&[("modules/scripts/strings.yml", "strings: {bye: Farewell}")]);
    game.chain("SHOWTEXT:a|Hello; SHOWTEXT:b|#bye");
    assert_eq!(game.title, "Hello  Farewell");
    game.chain("CLEARTEXT:a");
    assert_eq!(game.title, "Farewell");
    game.chain("MODIFYWIDGET:mainBar.verb-look|text=#bye|bg=#a00; OPENGUI:mainBar");
    assert_has(&game.menu(alex), "Farewell");
}

#[test]
fn a_verb_from_the_main_bar_is_what_the_next_click_does() {
    let rule = "rules: {a: {trigger: {type: click, hotspot: gem}, tokens: ['SETVAL:did|%verb%']}}";
    let (mut game, alex) = in_the_hall(&[(RULES, rule)]);
    game.put(alex, [102.5, 65.0, 104.5]);
    game.chain("OPENGUI:mainBar");
    game.click(alex, 0);
    game.pass("1s");
    let is_gem_button = |prop: &&rungstone_core::view::props::Prop| {
        matches!(prop.body, PropKind::Button { .. }) && prop.position.z.floor() == 102.0
    };
    let gem = game.props["scripts.room"]
        .iter()
        .find(is_gem_button)
        .unwrap()
        .id;
    game.press(alex, "scripts.room", gem);
    assert_eq!(game.flag("did"), "look");
}

#[test]
fn the_manuals_own_examples_load() {
    let cutscene = "cutscenes: {a: ['WALKTO:120|340|left|block', 'CAMERAPAN:1500|400|dur=1200',
      'CAMERAPAN:0|0|at=player', 'WALKTO:588|816|up|block', HIDEPLAYER, 'NPCWALKTO:cat|102|103|down',
      'SETCURSOR:cursor=eye|visible=show|x=640|y=360', 'MOVEHOTSPOT:fan|102|103']}";
    assert_eq!(problems(&[HALL, (CUTSCENES, cutscene)]), [""; 0]);
}

#[test]
fn two_coordinates_are_x_and_z_and_left_is_west() {
    let (mut game, alex) = in_the_hall(&[]);
    lay_floor(&mut game);
    for (side, yaw) in [
        ("left", 90.0),
        ("up", 180.0),
        ("right", 270.0),
        ("down", 0.0),
    ] {
        game.put(alex, [105.5, 65.0, 105.5]);
        game.chain(&format!("WALKTO:107|108|{side}|block"));
        game.pass("5s");
        assert_eq!(position_of(&mut game, alex), [107.5, 65.0, 108.5]);
        assert_eq!(
            game.world().get::<Presence>(alex.entity()).unwrap().yaw,
            yaw
        );
    }
}

#[test]
fn an_effects_value_past_its_limit_counts_as_the_limit() {
    assert_eq!(
        problems_of("SETHOTSPOTFX:fan|brightness=99|glowsize=-5"),
        ""
    );
    let (mut game, _) = in_the_hall(&[]);
    assert_eq!(
        atmosphere_after(&mut game, "ADJUST:warm|vignette=7").vignette,
        1.0
    );
}

#[test]
fn an_unknown_clip_is_a_warning_and_the_chain_goes_on() {
    let warning = problems_of("STARTANIM:fan|whirl");
    assert!(warning.starts_with("warning"), "{warning}");
    assert_has(&warning, "The usual clip plays in its place");
    let (mut game, _) = in_the_hall(&[(
        CHAINS,
        "chains: {a: ['STARTANIM:fan|whirl', 'SETVAL:on|1']}",
    )]);
    game.chain("GOTOBLOCK:a");
    assert_eq!(game.flag("on"), "1");
}

#[test]
fn night_stays_night_at_any_brightness_and_strength_is_obeyed_or_warned_about() {
    let (mut game, _) = in_the_hall(&[]);
    let mut time = |token| atmosphere_after(&mut game, token).time_of_day;
    for token in [
        "ADJUST:night|brightness=0",
        "ADJUST:night|brightness=0.8",
        "ADJUST:night|brightness=1",
    ] {
        assert!((13_000..=18_000).contains(&time(token).unwrap()), "{token}");
    }
    assert_eq!(time("ADJUST:night|strength=0"), None);
    assert_has(
        &problems_of("ADJUST:dream|strength=0.5"),
        "cannot weaken the sway",
    );
}
