//! What a player owns and earns is what they would say it is.

use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::BlockState;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{HarvestEvent, Harvested};

use super::*;
use crate::game::assert_has;

fn carried(game: &mut Game, player: Player) -> u8 {
    inventory::slots(game.world(), player)
        .iter()
        .flatten()
        .map(|stack| stack.count())
        .sum()
}

#[test]
fn only_plain_items_are_taken_by_their_material() {
    let ranks =
        "ranks: {a: {order: 1, requirements: [{type: item, material: DIAMOND, amount: 1}]}}";
    let files = [
        (RANKS, ranks),
        ("modules/economy/prices.yml", "prices: {DIAMOND: 1}"),
    ];
    for take in [
        "sell all",
        "rankup claim",
        "clear Alex diamond",
        "script run Alex TAKEITEM:diamond",
    ] {
        let (mut game, alex) = with_alex(&files);
        game.console("op Alex");
        for data in [
            "display:{Name:'\"Luck\"'}",
            "Enchantments:[{id:mending,lvl:1}]",
            "CustomModelData:1",
        ] {
            game.console(&format!("give Alex diamond{{{data}}}"));
        }
        game.run(alex, take);
        assert_eq!(carried(&mut game, alex), 3, "{take}");
        game.console("give Alex diamond{Damage:0}");
        game.run(alex, take);
        assert_eq!(carried(&mut game, alex), 3, "{take}");
    }
}

#[test]
fn a_skin_owned_by_its_node_is_a_duplicate() {
    let (mut game, alex) = with_alex(&[ONE_SKIN]);
    game.console("armorskinsadmin keys set Alex 1");
    game.console("lp user Alex permission set exyliaarmorskin.skin.moss");
    game.run(alex, "wardrobe crate 1");
    inventory::close(game.world(), alex);
    assert_has(&game.heard(alex), "You already have");
    assert_eq!(game.console("papi parse Alex %exyliaarmorskin_keys%"), "1");
}

#[test]
fn carried_keys_are_spent_after_those_on_the_account() {
    let (mut game, alex) = with_alex(&[(CRATE, "crate: {duplicate-refund: 0}")]);
    game.console("armorskinsadmin keys set Alex 2");
    game.console("armorskinsadmin item key Alex 2");
    let mut open = |count: u8| {
        let told = game.run(alex, &format!("wardrobe crate {count}"));
        inventory::close(game.world(), alex);
        let account = game.console("papi parse Alex %exyliaarmorskin_keys%");
        (told, format!("{account} {}", carried(&mut game, alex)))
    };
    assert_eq!(open(1).1, "1 2");
    assert_has(&open(4).0, "You need 1 more");
    assert_eq!(open(2).1, "0 1");
}

#[test]
fn a_counted_harvest_keeps_playtime_running() {
    for (state, seconds) in [(BlockState::SUGAR_CANE, "480"), (BlockState::DIRT, "300")] {
        let (mut game, player) =
            with_alex(&[("modules/playtime/config.yml", "settings: {afk-after: 5m}")]);
        game.pass("4m");
        let block = Harvested {
            state,
            was_placed: false,
        };
        let event = HarvestEvent {
            player,
            block,
            fell_above: Vec::new(),
        };
        emit(game.world(), event);
        game.pass("4m");
        assert_eq!(game.papi("Alex", "playtime_seconds"), seconds);
    }
}

#[test]
fn durations_are_read_as_luckperms_reads_them() {
    // It is 1,800,000,000.
    for (typed, lasts) in [
        ("1mo", "(30d 10h 29m 6s)"),
        ("1y", "(365d 5h 49m 12s)"),
        ("1y1mo1d", "(396d 16h 18m 18s)"),
        ("1800086400", "(1d)"),
        ("3600", "(1h)"),
    ] {
        let (mut game, _) = with_alex(&[]);
        game.console(&format!("lp user Alex parent addtemp vip {typed}"));
        assert_has(&game.console("lp user Alex info"), lasts);
    }
    let (mut game, _) = with_alex(&[]);
    assert_has(
        &game.console("lp user Alex parent addtemp vip 1482694200"),
        "has passed",
    );
    for _ in 0..2 {
        assert_has(
            &game.console("lp user Alex parent addtemp vip 1800086400"),
            "1d",
        );
    }
}

#[test]
fn what_a_command_unset_on_a_group_is_held_once_the_file_gives_it() {
    let (mut game, _) = with_alex(&[(GROUPS, "groups: {default: {}, vip: {permissions: [c.d]}}")]);
    for change in [
        "permission set a.b",
        "permission unset a.b",
        "parent add vip",
        "parent remove vip",
    ] {
        game.console(&format!("lp group default {change}"));
    }
    let groups =
        "groups: {default: {permissions: [a.b], parents: [vip]}, vip: {permissions: [c.d]}}";
    game.reload(&[(GROUPS, groups)]);
    assert_has(&game.console("lp user Alex permission check a.b"), "true");
    assert_has(&game.console("lp user Alex permission check c.d"), "true");
    game.console("lp group default permission unset a.b");
    game.reload(&[]);
    assert_has(&game.console("lp user Alex permission check a.b"), "false");
}

#[test]
fn a_group_node_is_membership() {
    let (mut game, _) = with_alex(&[]);
    let holds = |game: &mut Game, node: &str| {
        game.console(&format!("lp user Alex permission check {node}"))
            .contains("true")
    };
    game.console("op Alex");
    assert_eq!(
        [
            holds(&mut game, "group.default"),
            holds(&mut game, "group.vip")
        ],
        [true, false]
    );
    game.console("lp user Alex permission set group.vip");
    assert!(holds(&mut game, "group.vip") && holds(&mut game, "survivalcore.reclaim.vip"));
    game.console("lp user Alex permission unset group.vip");
    assert!(!holds(&mut game, "survivalcore.reclaim.vip"));
    assert_has(
        &game.console("lp group default permission set group.admin"),
        "inherit",
    );
}

#[test]
fn a_pattern_is_refused_as_a_node() {
    let (mut game, _) = with_alex(&[]);
    for holder in ["user Alex", "group vip"] {
        assert_has(
            &game.console(&format!("lp {holder} permission set r=foo.*")),
            "pattern",
        );
    }
    let groups = "groups: {vip: {permissions: ['r=foo.*']}}";
    assert_has(&warnings(&[(GROUPS, groups)]), "pattern");
    let kit = "sections: {default: {commands: ['lp user %player% permission set r=foo.*']}}";
    assert_has(&warnings(&[(RECLAIM, kit)]), "pattern");
}

#[test]
fn a_floodgate_name_can_be_granted_to() {
    let mut game = Game::new(&[]);
    visit(&mut game, ".Steve");
    assert_has(
        &game.console("armorskinsadmin keys give .steve 1"),
        ".Steve",
    );
    assert_has(&game.console("whitelist add .Steve"), ".Steve");
    assert_has(&game.console("eco give .Steve 5"), "Gave $5");
}
