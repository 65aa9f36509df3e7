//! The owner can see what happened, and `check` tells what will not work.

use super::*;
use crate::game::assert_has;

#[test]
fn a_staff_command_is_audited_with_its_author_and_a_players_is_not() {
    let (mut game, alex) = with_alex(&[]);
    visit(&mut game, "Bob");
    game.console("op Alex");
    for line in ["give Bob diamond 3", "say hello", "balance"] {
        game.run(alex, line);
    }
    let trail = game.console("rungstone audit Alex");
    assert_has(&trail, "/give Bob diamond 3");
    assert_has(&trail, "/say hello");
    assert!(!trail.contains("/balance"));
    assert_has(&game.console("rungstone audit console"), "/op Alex");
    assert_has(
        &game.console("rungstone audit Bob"),
        "+3 diamond (/give by Alex)",
    );
}

#[test]
fn rewarded_items_and_key_items_are_audited() {
    let kit = "sections: {default: {tokens: ['GIVEITEM:apple'],
        commands: ['give %player% bread 2', 'armorskinsadmin item key %player% 4']}}";
    let (mut game, alex) = with_alex(&[(RECLAIM, kit)]);
    game.run(alex, "reclaim");
    let trail = game.console("rungstone audit Alex");
    for row in [
        "+2 bread (reclaim default)",
        "+1 apple (reclaim default)",
        "+4 tripwire_hook",
    ] {
        assert_has(&trail, row);
    }
}

#[test]
fn a_misspelt_placeholder_is_a_warning_with_the_nearest_name_in_any_text() {
    for (written, meant) in [
        ("survivalcore_rankup_rnak", "%survivalcore_rankup_rank%"),
        ("survivalcor_rankup_rank", "%survivalcore_rankup_rank%"),
        ("survivalcore_farming_count_weat_farming", "`wheat_farming`"),
        ("survivalcore_economy_top_name_1_gem", "`gems`"),
        ("rungstone_var_epx", "`exp`"),
        ("survivalcore_stats_counter_crates.opend", "`crates.opened`"),
    ] {
        for (path, text) in [
            (
                "modules/sidebar/config.yml",
                "lines: ['Rank: %@%']".to_owned(),
            ),
            (
                "modules/chat/messages.yml",
                "joined: '<hover:show_text:%@%>Hello'".to_owned(),
            ),
            (SHOP, shop("when: '%@% == 1'")),
            (SHOP, shop("right-actions: ['say %@%']")),
            (
                RULES,
                "rules: {a: {trigger: join, tokens: ['SAY:%@%']}}".to_owned(),
            ),
        ] {
            assert_has(&warnings(&[(path, &text.replace('@', written))]), meant);
        }
    }
}

#[test]
fn a_file_that_is_empty_says_that_the_shipped_definitions_apply() {
    for text in ["", "# None yet.\n", "ranks:\n", "{}"] {
        assert_has(&warnings(&[(RANKS, text)]), "write `ranks: {}`");
    }
    assert_has(&warnings(&[(SKINS, "")]), "write `skins: {}`");
    assert_eq!(warnings(&[(RANKS, "ranks: {}")]), "");
    assert_eq!(warnings(&[(WORLD, "growth-time: 1m")]), "");
}

#[test]
fn a_setting_that_can_do_nothing_is_a_warning() {
    let pity =
        "crate: {tiers: {common: {chance: 1}, rare: {chance: 0}}, pity: {tier: rare, after: 5}}";
    assert_has(&warnings(&[(CRATE, pity), ONE_SKIN]), "pity");
    let no_skin = pity.replace("chance: 0", "chance: 1");
    assert_has(&warnings(&[(CRATE, &no_skin), ONE_SKIN]), "pity");
    let curve = "variables: {exp: {levels: {mode: manual, table: ['100=50']}}}";
    assert_has(&warnings(&[(VARIABLES, curve)]), "need no experience");
    let panel = "panels: {a: {title: A, variables: [economy.dollars], columns: [username, level]}}";
    assert_has(&warnings(&[(PANELS, panel)]), "has levels");
}

#[test]
fn a_grant_held_for_a_name_can_be_seen_and_cancelled() {
    let mut game = Game::new(&[(CORE, "hold-for-unknown-players: true")]);
    game.console("eco give Bbo 5");
    game.console("eco give Bbo 7");
    let list = game.console("rungstone inbox");
    let line = list
        .lines()
        .find(|line| line.contains("/eco give Bbo 5"))
        .expect(&list);
    let cancel = format!("rungstone inbox cancel {}", line.split(' ').next().unwrap());
    assert_has(&game.console(&cancel), "Cancelled");
    assert_has(&game.console(&cancel), "unknown");
    game = game.crash(&[]);
    game.join("Bbo");
    assert_eq!(game.balance("Bbo"), "7.00");
}
