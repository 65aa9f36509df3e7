//! Items in rewards, crates, the shop, kits and the owner's commands.

use rungstone_core::goods::inventory::item::{self, Piece};
use rungstone_core::goods::inventory::{self, HOTBAR};
use rungstone_core::model::minecraft::ItemKind;

use super::with_alex;
use crate::command_line::rungstone;
use crate::game::{Game, assert_has, files_of, folder_with, problems};

const CRATES: &str = "modules/crates/crates.yml";
const SHOPS: &str = "modules/shop/shops.yml";
const KITS: &str = "modules/kits/kits.yml";
const COMMANDS: &str = "modules/core/commands.yml";

#[test]
fn a_mistake_is_named_with_its_line_and_locks_only_what_it_is_in() {
    let files = [
        (
            CRATES,
            "crates:\n  good: {prizes: {a: {weight: 1, money: 1}}}\n  \
             bad: {prizes: {a: {weight: x}}}",
        ),
        (
            SHOPS,
            "shops: {s: {items: {\n good: {material: GLASS, price: 1},\n \
             bad: {material: GLASS, prise: 1}}}}",
        ),
        (
            KITS,
            "kits:\n  good: {money: 1}\n  bad: {commands: ['give %player% bred']}",
        ),
        (
            "modules/travel/warps.yml",
            "warps:\n  good: {at: '1,2,3'}\n  bad: {at: 'here'}",
        ),
        (
            COMMANDS,
            "commands:\n  good: {actions: ['[message] hi']}\n  \
             bad: {price: lots, actions: ['[message] hi']}",
        ),
    ];
    let found = problems(&files);
    for (path, _) in files {
        assert!(
            found.iter().any(|it| it.contains(&format!("{path}:3"))),
            "{path}: {found:#?}"
        );
    }
    let (mut game, alex) = with_alex(&files, 10);
    game.console("cratesadmin key virtual Alex good 1");
    game.console("cratesadmin key virtual Alex bad 1");
    for start in ["crates open ", "shop buy ", "kit ", "warp ", ""] {
        let locked = game.run(alex, &format!("{start}bad"));
        assert_has(&locked, "set up");
        assert_ne!(game.run(alex, &format!("{start}good")), locked);
    }
    assert_eq!(game.balance("Alex"), "11.00");
    assert_eq!(game.console("papi parse Alex %rungstone_keys_bad%"), "1");
}

#[test]
fn a_prize_is_given_with_the_draw_and_told_when_its_reel_stops() {
    let file =
        "crates: {a: {prizes: {cash: {weight: 1, money: 5, message: 'Got %money_formatted%'}}}}";
    let (mut game, alex) = with_alex(&[(CRATES, file)], 0);
    game.console("cratesadmin key virtual Alex a 1");
    assert_eq!(game.run(alex, "crates open a"), "");
    let mut game = game.crash(&[]);
    assert_eq!(game.balance("Alex"), "5.00");
    let alex = game.join("Alex");
    assert_has(&game.heard(alex), "Got $5");
}

#[test]
fn a_crate_that_runs_out_for_a_player_keeps_their_other_keys() {
    let file = "crates: {a: {opening: INSTANT, prizes: {
        x: {weight: 1, limit: 2, money: 1}, y: {weight: 0.01, limit: 1, money: 10}}}}";
    let (mut game, alex) = with_alex(&[(CRATES, file)], 0);
    game.console("cratesadmin key virtual Alex a 5");
    assert_has(&game.run(alex, "crates open a 4"), "at most 3");
    assert_eq!(
        game.run(alex, "crates open a all")
            .matches("You won")
            .count(),
        3
    );
    assert_has(&game.run(alex, "crates open a"), "nothing more");
    assert_eq!(game.balance("Alex"), "12.00");
    assert_eq!(game.console("papi parse Alex %rungstone_keys_a%"), "2");
}

#[test]
fn a_purchase_is_whole_or_nothing() {
    let file = "shops: {a: {items: {
        glass: {material: GLASS, amount: 16, price: 40},
        key: {price: 1, cooldown: 1d, keys: {skins: 2}}}},
        b: {items: {key: {material: DIRT, price: 1}}}}";
    let (mut game, alex) = with_alex(&[(SHOPS, file)], 100);
    game.run(alex, "shop buy glass 3");
    assert_eq!(game.count(alex, ItemKind::Glass), 0);
    assert_has(&game.run(alex, "shop buy glass 2"), "32 × Glass for $80");
    assert_eq!(game.count(alex, ItemKind::Glass), 32);
    assert_has(&game.run(alex, "shop buy key"), "a.key, b.key");
    assert_has(&game.run(alex, "shop buy a.key 2"), "one at a time");
    game.run(alex, "shop buy a.key");
    game.run(alex, "shop buy a.key");
    assert_eq!(game.console("papi parse Alex %rungstone_keys_skins%"), "2");
    assert_eq!(game.balance("Alex"), "19.00");
}

#[test]
fn an_entrys_message_names_the_money_that_it_paid() {
    let file = "shops: {a: {items: {gems: {price: 9, money: {amount: 2, currency: gems},
        message: 'Got %money_formatted%'}}}}";
    let (mut game, alex) = with_alex(&[(SHOPS, file)], 9);
    assert_has(&game.run(alex, "shop buy gems"), "Got 2 Gems");
}

#[test]
fn what_could_be_sold_back_at_a_profit_cannot_be_bought() {
    // Wheat sells for 2, and boosters reach 5.
    let file = "shops: {a: {items: {
        cheap: {material: WHEAT, price: 9.99}, fair: {material: WHEAT, price: 10},
        named: {material: WHEAT, name: Golden, price: 1},
        gift: {material: WHEAT, requirements: [{type: money, amount: 1}]}}}}";
    let found = problems(&[(SHOPS, file)]);
    assert_eq!(found.len(), 2, "{found:?}");
    assert_has(&found[0], "cheap: could be sold back at a profit, for $10");
    let (mut game, alex) = with_alex(&[(SHOPS, file)], 100);
    for entry in ["cheap", "fair", "named", "gift"] {
        game.run(alex, &format!("shop buy {entry}"));
    }
    assert_eq!(game.balance("Alex"), "89.00");
}

#[test]
fn a_kit_keeps_its_cooldown_and_its_uses_and_can_be_made_from_an_inventory() {
    let file = "kits:\n  a: {cooldown: 1m, max-uses: 2, items: [
        {material: IRON_HELMET, equip: true},
        {material: IRON_PICKAXE, name: '%player%', enchantments: {DIG_SPEED: 5}}]}";
    let (mut game, alex) = with_alex(&[(KITS, file)], 0);
    assert_has(&game.run(alex, "kit a"), "You got the kit");
    let kit = inventory::slots(game.world(), alex).to_vec();
    assert!(kit[Piece::Helmet.slot()].is_some());
    assert_eq!(
        item::enchantment(kit[HOTBAR.start].as_ref().unwrap(), "efficiency"),
        5
    );

    game.console("armorskinsadmin item key Alex");
    game.console("op Alex");
    assert_has(&game.run(alex, "kitadmin create copy"), "from 2 stacks");
    let sam = game.join("Sam");
    game.console("kitadmin give Sam copy");
    assert_eq!(inventory::slots(game.world(), sam), kit);

    assert_has(&game.run(alex, "kit a"), "1m");
    game.pass("1m");
    assert_has(&game.run(alex, "kit claim a"), "You got the kit");
    game.pass("1m");
    assert_has(&game.run(alex, "kit a"), "as often as you can");
    game.console("kitadmin reset Alex a");
    assert_has(&game.run(alex, "kit a"), "You got the kit");
}

#[test]
fn what_is_typed_after_an_owners_command_stays_one_word_of_text() {
    let file = "commands: {feed: {aliases: [f], arguments: [who], price: 5,
        actions: ['give %arg1% bread', '[message] Fed %arg1%']}}";
    let (mut game, alex) = with_alex(&[(COMMANDS, file)], 10);
    assert_has(&game.run(alex, "feed"), "/feed <who>");
    game.run(alex, "feed @a");
    game.run(alex, "feed Nobody");
    assert_eq!(
        (game.count(alex, ItemKind::Bread), game.balance("Alex")),
        (0, "10.00".into())
    );
    assert_eq!(game.run(alex, "F Alex 64"), "Fed Alex");
    assert_eq!(
        (game.count(alex, ItemKind::Bread), game.balance("Alex")),
        (1, "5.00".into())
    );
}

#[test]
fn an_owners_alias_and_menu_keep_the_name_of_a_later_command() {
    let files = [
        ("plugin.yml", "commands: {balance: {aliases: [kit, r]}}"),
        ("modules/core/menus/shop.yml", "title: Mine"),
    ];
    assert_eq!(problems(&files), [""; 0]);
    let (mut game, alex) = with_alex(&files, 7);
    for alias in ["kit", "r"] {
        assert_has(&game.run(alex, alias), "$7");
    }
}

#[test]
fn the_prison_example_and_the_files_of_a_new_folder_have_no_problem() {
    for (folder, root) in [("examples/prison", ""), ("starter", "modules/")] {
        let files = files_of(folder, root);
        assert!(files.len() > 5);
        assert_eq!(problems(&files), [""; 0]);
    }
}

#[test]
fn the_prison_example_has_no_problem_once_the_server_has_written_the_other_files() {
    let files = files_of("examples/prison", "");
    let folder = folder_with(&files);
    rungstone(folder.path(), &["init", "--dir", "."]);
    let (_, printed) = rungstone(folder.path(), &["check", "--dir", "."]);
    assert_has(&printed, "no errors, 0 warnings");
}

#[test]
fn without_the_files_of_a_new_folder_nothing_new_is_in_play() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.join("Sam");
    for line in [
        "shop", "kit", "warp", "vote", "claim", "sethome", "tpa Sam", "back",
    ] {
        assert_has(&game.run(alex, line), "server");
    }
    assert_eq!(game.run(alex, "keys").lines().count(), 2);
}
