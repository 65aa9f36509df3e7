//! What the manuals of the plugins that Rungstone replaces promise, in their own spelling. Those
//! about scripts are in `scripts/manual.rs`.

use rungstone_core::goods::inventory;
use rungstone_core::menus;
use rungstone_core::view::props::PropKind;

use crate::game::{Game, assert_has, problems};

const VARIABLES: &str = "modules/variables/variables.yml";
const PANELS: &str = "modules/leaderboards/panels.yml";
const SKINS: &str = "modules/armorskin/skins.yml";
const EXP: (&str, &str) = (
    VARIABLES,
    "variables: {exp: {levels: {mode: linear, step: 100, max-level: 3}}}",
);

/// The ids of a panel's buttons.
const NEXT_PAGE: u32 = 2;
const SELECTOR: u32 = 3;
const SECOND_VARIABLE: u32 = 5;
const FIRST_NAME: u32 = 20;

/// Each player's experience is in their name.
fn ranked(panel: &str, amounts: &[u32]) -> Game {
    let mut game = Game::new(&[
        EXP,
        (
            PANELS,
            &format!("panels: {{best: {{title: Best, {panel}}}}}"),
        ),
    ]);
    for exp in amounts {
        let player = game.join(&format!("Has{exp}"));
        game.console(&format!("variables set Has{exp} exp {exp}"));
        game.quit(player);
    }
    game
}

fn panel_text(game: &mut Game) -> String {
    game.pass("11s");
    game.pass("11s");
    let PropKind::Text(text) = &game.props["leaderboards"][0].body else {
        panic!("no text")
    };
    text.plain()
}

#[test]
fn a_part_of_a_level_is_a_panels_filter() {
    for (filter, passed) in [
        (
            "{variable: exp.current_level, equals: 2}",
            [false, true, true, false],
        ),
        ("{variable: exp.is_maxed}", [false, false, false, true]),
    ] {
        let amounts = [99, 100, 199, 200];
        let mut game = ranked(&format!("variables: [exp], filter: {filter}"), &amounts);
        let rows = game.console("leaderboard best");
        assert_eq!(
            amounts.map(|exp| rows.contains(&format!("Has{exp}"))),
            passed,
            "{rows}"
        );
    }
}

#[test]
fn a_preview_shows_the_files_curve_before_a_reload() {
    let mut game = Game::new(&[EXP]);
    std::fs::write(
        game.folder.path().join(VARIABLES),
        EXP.1.replace("100", "777"),
    )
    .unwrap();
    let preview = game.console("variables preview exp");
    let (in_use, in_file) = preview.split_once("The file has this").unwrap();
    assert_has(in_use, "200");
    assert_has(in_file, "1,554");
}

#[test]
fn a_panel_has_heads_and_names_to_click_lists_its_variables_and_keeps_its_page() {
    let panel = "variables: [exp, economy.dollars], page-size: 10, location: [0, 0, 0]";
    let mut game = ranked(panel, &Vec::from_iter(1..=11));
    let alex = game.join("Alex");
    assert_has(&panel_text(&mut game), "Has11");
    let heads = game.props["leaderboards"]
        .iter()
        .filter(|prop| matches!(prop.body, PropKind::Item(_)));
    assert_eq!(heads.count(), 10);
    game.press(alex, "leaderboards", FIRST_NAME);
    game.settle();
    assert_eq!(menus::showing(game.world(), alex), Some("stats"));
    inventory::close(game.world(), alex);

    game.press(alex, "leaderboards", NEXT_PAGE);
    assert_has(&panel_text(&mut game), "Page 2");
    game.reload(&[]);
    assert_has(&panel_text(&mut game), "Page 2");

    game.press(alex, "leaderboards", SELECTOR);
    assert_has(&panel_text(&mut game), "Dollars");
    game.press(alex, "leaderboards", SECOND_VARIABLE);
    assert_has(&panel_text(&mut game), "No entries");
}

#[test]
fn the_prestige_star_always_shows_the_next_level_and_its_cost() {
    for (settings, rank) in [
        ("", "settler"),
        ("", "monarch"),
        ("enabled: false", "monarch"),
    ] {
        let config = format!("prestige: {{cost: 4321, {settings}}}");
        let mut game = Game::new(&[("modules/rankup/config.yml", &config)]);
        let alex = game.join("Alex");
        game.console(&format!("rankupadmin set Alex {rank}"));
        game.run(alex, "rankup");
        let menu = game.menu(alex);
        assert_has(&menu, "Prestige 0 → 1");
        assert_has(&menu, "$4,321");
    }
}

#[test]
fn the_skins_messages_word_a_purchase_and_a_late_delivery() {
    let messages = "rewards-claimed: late %count%
purchase: {confirm: sure?, done: yours, insufficient: poor, already-owned: twice}";
    let mut game = Game::new(&[
        (SKINS, "skins: {red: {price: 10}}"),
        ("modules/armorskin/messages.yml", messages),
    ]);
    let alex = game.join("Alex");
    game.run(alex, "wardrobe buy red");
    assert_has(&game.menu(alex), "sure?");
    assert_eq!(game.run(alex, "wardrobe buy red confirm"), "poor");
    game.console("eco give Alex 10");
    assert_eq!(game.run(alex, "wardrobe buy red confirm"), "yours");
    assert_eq!(game.run(alex, "wardrobe buy red confirm"), "twice");

    game.console("give Alex stone 2304");
    game.console("armorskinsadmin item key Alex 2");
    game.console("clear Alex");
    assert_eq!(game.run(alex, "deliveries"), "late 2");
}

#[test]
fn exylialib_resets_one_player_and_wipes_everyone() {
    let mut game = Game::new(&[]);
    for name in ["Alex", "Sam"] {
        game.join(name);
        game.console(&format!("armorskinsadmin unlocks grant {name} meadow"));
    }
    let unlocked = |game: &mut Game| {
        ["Alex", "Sam"]
            .map(|name| game.console(&format!("papi parse {name} %exyliaarmorskin_unlocked%")))
    };
    game.console("exylialib resetplayer Alex ExyliaArmorSkin");
    assert_has(
        &game.console("exylialib wipe ExyliaArmorSkin"),
        "add the word confirm",
    );
    assert_eq!(unlocked(&mut game), ["0", "1"]);
    game.console("exylialib wipe ExyliaArmorSkin confirm");
    assert_eq!(unlocked(&mut game), ["0", "0"]);
}

#[test]
fn the_skin_manuals_spellings_load() {
    let files = [
        (SKINS, "skins: {red: {tier: rare, price: '', animation: shine,
          effects: {ambient: {particle: SMOKE, radius: 32.0}, on-equip: {sound: {name: UI_BUTTON_CLICK, category: PLAYERS}}}}}"),
        ("modules/armorskin/animations.yml", "animations: {shine: {type: pulse, options: {materials: 'gold,iron'}}}"),
    ];
    assert_eq!(problems(&files), [""; 0]);
    let mut game = Game::new(&files);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "wardrobe buy red confirm"), "costs $1,500");
}
