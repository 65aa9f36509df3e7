//! A gate never fails open.

use rungstone_core::menus;
use rungstone_core::model::minecraft::ItemKind;

use super::*;
use crate::game::assert_has;

/// Clicks the shop's button, and gives what Alex was told and how many diamonds they then have.
fn buy(game: &mut Game, alex: Player) -> (String, i64) {
    game.run(alex, "menu shop");
    let told = game.click(alex, 0);
    (told, game.count(alex, ItemKind::Diamond))
}

#[test]
fn a_button_says_what_is_lacking_until_its_gate_is_met() {
    let ladder = (
        RANKS,
        "ranks: {low: {order: 1}, mid: {order: 2}, top: {order: 3}}",
    );
    let groups = (
        GROUPS,
        "groups: {vip: {}, mvp: {parents: [vip]}, other: {weight: 9}}",
    );
    let curve = (
        VARIABLES,
        "variables: {exp: {levels: {mode: linear, step: 10, max-level: 9}}}",
    );
    for (gate, too_little, enough, lacking) in [
        (
            "price: 100",
            "eco set Alex 99",
            "eco set Alex 100",
            "You need $1 more",
        ),
        (
            "price: {amount: 5, currency: gems}",
            "eco set Alex 9",
            "eco set Alex 5 gems",
            "5 Gems",
        ),
        (
            "permission: a.b",
            "list",
            "lp user Alex permission set a.b",
            "permission",
        ),
        (
            "requirements: [{type: rank, rank: mid}]",
            "rankupadmin set Alex low",
            "rankupadmin set Alex top",
            "Mid",
        ),
        (
            "requirements: [{type: prestige, amount: 2}]",
            "rankupadmin prestige Alex 1",
            "rankupadmin prestige Alex 2",
            "1 / 2",
        ),
        (
            "requirements: [{type: group, group: vip}]",
            "lp user Alex parent add other",
            "lp user Alex parent add mvp",
            "vip",
        ),
        (
            "requirements: [{type: level, variable: exp, amount: 3}]",
            "variables set Alex exp 19",
            "variables set Alex exp 20",
            "2 / 3",
        ),
    ] {
        let menu = shop(gate);
        let files = [(SHOP, menu.as_str()), ladder, groups, curve];
        assert_eq!(warnings(&files), "");
        let (mut game, alex) = with_alex(&files);
        game.console(too_little);
        let (told, diamonds) = buy(&mut game, alex);
        assert_eq!(diamonds, 0, "{gate}");
        assert_has(&told, lacking);
        game.console(enough);
        assert_eq!(buy(&mut game, alex).1, 1, "{gate}");
    }
}

#[test]
fn a_gate_is_checked_whole_before_anything_is_charged() {
    let gate = "price: 60, cooldown: 1h,
        requirements: [{type: money, amount: 50}, {type: item, material: WHEAT, amount: 2}]";
    let (mut game, alex) = with_alex(&[(SHOP, &shop(gate))]);
    let step = |game: &mut Game, line: &str| {
        game.console(line);
        let diamonds = buy(game, alex).1;
        (
            diamonds,
            game.balance("Alex"),
            game.count(alex, ItemKind::Wheat),
        )
    };
    game.console("give Alex wheat 4");
    assert_eq!(
        step(&mut game, "eco set Alex 109"),
        (0, "109.00".to_owned(), 4)
    );
    assert_eq!(
        step(&mut game, "eco set Alex 220"),
        (1, "110.00".to_owned(), 2)
    );
    assert_eq!(
        step(&mut game, "rungstone reload"),
        (1, "110.00".to_owned(), 2)
    );
    assert_has(&buy(&mut game, alex).0, "1h");
    game.pass("1h");
    assert_eq!(step(&mut game, "list"), (2, "0.00".to_owned(), 0));
}

#[test]
fn a_button_neither_charges_nor_gives_during_a_stall() {
    for gate in ["price: 1", ""] {
        let (mut game, alex) = with_alex(&[(SHOP, &shop(gate))]);
        game.console("eco give Alex 5");
        game.run(alex, "menu shop");
        game.set_store_away(true);
        game.pass("1s");
        game.pass("6s");
        assert_has(&game.click(alex, 0), "Saving is paused");
        assert_eq!(game.count(alex, ItemKind::Diamond), 0);
        game.set_store_away(false);
        assert_eq!(game.balance("Alex"), "5.00");
    }
}

#[test]
fn a_gate_that_cannot_be_read_is_a_warning_and_locks_its_button() {
    for gate in [
        "price: lots",
        "price: -5",
        "price: ",
        "price: {amount: 5, curency: gems}",
        "price: {amount: 5, currency: rubies}",
        "prise: 100",
        "cost: 100",
        "buyPrice: 100",
        "cool-down: 1d",
        "min-rank: settler",
        "once: true",
        "price: 10, currency: gems",
        "permision: a.b",
        "permission: [a.b, c.d]",
        "cooldown: soon",
        "requirements: [{type: monee, amount: 5}]",
        "requirements: [{type: rank, rank: nobody}]",
        "requirements: [{type: group, group: nobody}]",
        "requirements: [{type: level, variable: nothing, amount: 0}]",
        "requirements: [{type: playtime, time: 0s, permission: a.b}]",
        "left_click_requirement: {a: b}",
    ] {
        let menu = shop(gate);
        assert_ne!(warnings(&[(SHOP, &menu)]), "", "{gate}");
        let (mut game, alex) = with_alex(&[(SHOP, &menu)]);
        game.console("eco give Alex 5000");
        assert_eq!(buy(&mut game, alex).1, 0, "{gate}");
        assert_eq!(game.balance("Alex"), "5000.00");
    }
}

#[test]
fn a_key_like_a_gate_locks_whatever_it_stands_in() {
    let pays = "money: 5";
    for (path, text, claim) in [
        (
            RECLAIM,
            format!("sections: {{default: {{{pays}, price: 100}}}}"),
            "reclaim",
        ),
        (
            RECLAIM,
            format!("sections: {{default: {{{pays}, cooldown: 1d}}}}"),
            "reclaim",
        ),
        (
            RANKS,
            format!("ranks: {{a: {{order: 1, permission: x, reward: {{{pays}}}}}}}"),
            "rankup claim",
        ),
        (
            "modules/playtime/rewards.yml",
            format!("rewards: {{a: {{required-playtime: 0s, {pays}, permission: x}}}}"),
            "playtime a",
        ),
        (
            SKINS,
            "skins: {a: {price: 0, permission: x}}".to_owned(),
            "wardrobe buy a confirm",
        ),
        (
            CRATE,
            "crate: {start-keys: 1, price: 100}".to_owned(),
            "wardrobe crate 1",
        ),
        (SHOP, format!("price: 100\n{}", shop("")), "menu shop"),
    ] {
        assert_has(&warnings(&[(path, &text)]), "is locked");
        let (mut game, alex) = with_alex(&[(path, &text)]);
        let told = game.run(alex, claim) + &game.click(alex, 0);
        assert_has(&told, "not set up correctly");
        assert_eq!(game.balance("Alex"), "0.00");
    }
}

#[test]
fn a_rule_with_a_key_like_a_gate_does_not_run() {
    for (keys, paid) in [
        ("trigger: chat", "5.00"),
        ("trigger: chat, permission: x", "0.00"),
        ("trigger: chat, when: 1 == 2", "0.00"),
        ("trigger: {type: chat, permission: x}", "0.00"),
    ] {
        let rule = format!("rules: {{a: {{{keys}, tokens: ['MONEY:5']}}}}");
        let (mut game, alex) = with_alex(&[(RULES, &rule)]);
        game.say(alex, "hello");
        assert_eq!(game.balance("Alex"), paid, "{keys}");
    }
}

#[test]
fn a_take_is_no_price_so_check_names_price_and_the_button_is_not_free() {
    for (take, afford) in [
        ("eco take %player% 100", "eco give Alex 100"),
        (
            "armorskinsadmin keys take %player% 9",
            "armorskinsadmin keys set Alex 9",
        ),
        ("clear %player% wheat 3", "give Alex wheat 3"),
    ] {
        let menu = shop("").replace("actions: [", &format!("actions: ['{take}', "));
        assert_has(&warnings(&[(SHOP, &menu)]), "`price`");
        let (mut game, alex) = with_alex(&[(SHOP, &menu)]);
        assert_eq!(buy(&mut game, alex).1, 0, "{take}");
        game.console(afford);
        assert_eq!(
            [buy(&mut game, alex).1, buy(&mut game, alex).1],
            [1, 1],
            "{take}"
        );
    }
}

#[test]
fn every_charge_of_a_button_is_met_together_before_it_gives() {
    for (keys, takes, half) in [
        ("tokens: ['MONEY:-100']", "", "eco give Alex 50"),
        (
            "tokens: ['SOUND:UI_BUTTON_CLICK', 'TAKEITEM:WHEAT|amount=20']",
            "",
            "give Alex wheat 10",
        ),
        ("price: 50, tokens: ['MONEY:-50']", "", "eco give Alex 50"),
        ("price: 50", "'eco take %player% 50', ", "eco give Alex 50"),
        (
            "",
            "'clear %player% wheat 10', 'clear %player% wheat 10', ",
            "give Alex wheat 10",
        ),
    ] {
        let menu = shop(keys).replace("actions: [", &format!("actions: [{takes}"));
        let (mut game, alex) = with_alex(&[(SHOP, &menu)]);
        for diamonds in [0, 1] {
            game.console(half);
            assert_eq!(buy(&mut game, alex).1, diamonds, "{keys}{takes}");
        }
    }
}

#[test]
fn a_button_that_could_not_deliver_charges_nothing() {
    let vip = ("modules/core/menus/vip.yml", "permission: a.b");
    for action in [
        "give {player} diamond",
        "give %playr% diamond",
        "[player] give %player% diamond",
        "[open] vip",
    ] {
        let menu = shop("price: 10").replace("give %player% diamond", action);
        let (mut game, alex) = with_alex(&[(SHOP, &menu), vip]);
        game.console("eco give Alex 10");
        assert_ne!(buy(&mut game, alex).0, "", "{action}");
        assert_eq!(game.balance("Alex"), "10.00", "{action}");
    }
}

#[test]
fn check_names_what_looks_like_a_price_or_a_gate_and_is_none() {
    let paying = |actions: &str| shop("").replace("actions: [", &format!("actions: [{actions}, "));
    let chain = "['COMMAND:eco take %player% 100', 'GIVEITEM:DIAMOND']";
    for (path, text, hint) in [
        (SHOP, paying("'[player] pay Bank 100'"), "`price`"),
        (SHOP, paying("'give {player} stick'"), "%player%"),
        (
            SHOP,
            shop("price: 5").replace("give %player% diamond", "[open] main"),
            "/menu main",
        ),
        (
            RULES,
            format!("rules: {{a: {{trigger: chat, tokens: {chain}}}}}"),
            "MONEY:-100",
        ),
    ] {
        assert_has(&warnings(&[(path, &text)]), hint);
    }
}

#[test]
fn the_permission_of_a_menu_holds_however_it_is_opened_and_while_it_is_open() {
    let door = "items: {door: {slot: 0, material: OAK_DOOR, actions: ['[open] shop']}}";
    let menu = format!("permission: a.b\n{}", shop(""));
    let (mut game, alex) = with_alex(&[(SHOP, &menu), ("modules/core/menus/hall.yml", door)]);
    game.run(alex, "menu hall");
    assert_has(&game.click(alex, 0), "permission");
    game.console("script run Alex OPENGUI:shop");
    assert_eq!(menus::showing(game.world(), alex), Some("hall"));
    game.console("lp user Alex permission set a.b");
    game.click(alex, 0);
    assert_eq!(menus::showing(game.world(), alex), Some("shop"));
    game.console("lp user Alex permission unset a.b");
    game.click(alex, 0);
    assert_eq!(game.count(alex, ItemKind::Diamond), 0);
}

#[test]
fn a_muted_player_fires_no_rule() {
    let rule = "rules: {a: {trigger: {type: chat, keyword: please}, tokens: ['MONEY:5']}}";
    let (mut game, alex) = with_alex(&[(RULES, rule)]);
    game.say(alex, "please");
    game.console("mute Alex");
    game.say(alex, "please");
    assert_eq!(game.balance("Alex"), "5.00");
}

#[test]
fn a_region_takes_a_permission_and_requirements_but_no_price() {
    let region = |keys: &str| format!("regions: {{a: {{from: '0,0,0', to: '1,1,1', {keys}}}}}");
    let gated =
        region("permission: a.b, requirements: [{type: prestige, amount: 1}], enter: false");
    assert_eq!(warnings(&[(WORLD, &gated)]), "");
    assert_has(&warnings(&[(WORLD, &region("price: 5"))]), "is locked");
}
