use std::sync::Arc;

use bevy_ecs::prelude::Resource;
use rungstone_core::crates::{self, Crate, Payment, keys};
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::menus;
use rungstone_core::model::minecraft::{BlockPos, ItemKind};
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::bound_blocks::BoundBlockClickEvent;
use rungstone_core::state::events::PrizeEvent;

use crate::game::{Game, assert_has, problems};

const SKINS: &str = "modules/armorskin/skins.yml";
const CONFIG: &str = "modules/armorskin/config.yml";
const ONE_SKIN: (&str, &str) = (SKINS, "skins: {only: {}}");

fn with_keys(files: &[(&str, &str)], keys: u32) -> (Game, Player) {
    let mut game = Game::new(files);
    let alex = game.join("Alex");
    game.console(&format!("armorskinsadmin keys set Alex {keys}"));
    (game, alex)
}

/// Opens some, skips the reels, and gives what the player was told.
fn open(game: &mut Game, alex: Player, count: u32) -> String {
    let at_once = game.run(alex, &format!("wardrobe crate {count}"));
    inventory::close(game.world(), alex);
    at_once + &game.heard(alex)
}

/// Keys, unlocks, the counter and pity.
fn standing(game: &mut Game) -> String {
    let text = "%exyliaarmorskin_keys% %exyliaarmorskin_unlocked% \
        %survivalcore_stats_counter_crates.opened% %exyliaarmorskin_pity%";
    game.console(&format!("papi parse Alex {text}"))
}

fn item_count(game: &mut Game, alex: Player) -> u8 {
    inventory::slots(game.world(), alex)
        .iter()
        .flatten()
        .map(|stack| stack.count())
        .sum()
}

#[test]
fn the_same_new_skin_twice_in_one_opening_is_a_win_and_then_a_duplicate() {
    let modes = [
        ("UNLOCK", "2 1 1 0", 0),
        ("BOTH", "2 1 1 0", 1),
        ("ITEM", "0 0 3 0", 3),
    ];
    for (mode, expected, items) in modes {
        let (mut game, alex) = with_keys(
            &[ONE_SKIN, (CONFIG, &format!("crate: {{reward: {mode}}}"))],
            3,
        );
        let told = open(&mut game, alex, 3);
        assert_eq!(
            (standing(&mut game).as_str(), item_count(&mut game, alex)),
            (expected, items)
        );
        assert_eq!(
            told.matches("You already have").count(),
            if mode == "ITEM" { 0 } else { 2 }
        );
    }
}

#[test]
fn a_skin_held_only_by_a_node_is_a_duplicate() {
    let (mut game, alex) = with_keys(&[ONE_SKIN], 1);
    game.console("op Alex");
    assert_has(
        &open(&mut game, alex, 1),
        "You already have only: 1 key back",
    );
    assert_has(&game.run(alex, "wardrobe history"), "last 1 crate");
}

#[test]
fn each_refusal_has_its_message_and_spends_nothing() {
    let (mut game, alex) = with_keys(&[], 5);
    assert_has(&open(&mut game, alex, 5), "at most 4 at once");
    game.console("lp user Alex permission set exyliaarmorskin.crate.multi.7");
    assert_has(&open(&mut game, alex, 7), "You need 2 more keys");
    for (file, refusal) in [
        ((SKINS, "skins: {}"), "nothing in it"),
        ((CONFIG, "crate: {enabled: false}"), "closed"),
    ] {
        game.reload(&[file]);
        assert_has(&open(&mut game, alex, 1), refusal);
    }
    game.reload(&[ONE_SKIN, (CONFIG, "")]);
    game.run(alex, "wardrobe crate 1");
    assert_has(&game.run(alex, "wardrobe crate 1"), "still opening");
    game.console("lp user Alex permission set exyliaarmorskin.crate false");
    assert_has(&game.run(alex, "wardrobe crate"), "don't have access");
    assert_eq!(standing(&mut game), "4 1 1 0");
}

#[test]
fn nothing_of_the_draw_is_shown_before_it_is_stored() {
    let (mut game, alex) = with_keys(&[ONE_SKIN, (CONFIG, "crate: {spin-frames: 0}")], 1);
    game.set_store_away(true);
    assert_eq!(open(&mut game, alex, 1), "");
    game.pass("2s");
    assert_eq!(game.heard(alex), "");
    assert!(inventory::take_view(game.world(), alex).is_none());
    assert_eq!(standing(&mut game.crash(&[])), "1 0 0 0");
}

#[test]
fn a_quit_or_a_reload_in_mid_spin_changes_nothing_and_tells_once() {
    let (mut game, alex) = with_keys(&[ONE_SKIN, (CONFIG, "crate: {reward: ITEM}")], 2);
    game.run(alex, "wardrobe crate 1");
    game.quit(alex);
    let alex = game.join("Alex");
    assert_eq!(game.heard(alex).matches("You won").count(), 1);
    game.run(alex, "wardrobe crate 1");
    game.reload(&[]);
    assert_eq!(game.heard(alex).matches("You won").count(), 1);
    assert_eq!(menus::showing(game.world(), alex), None);
    let alex = game.join("Alex");
    assert!(!game.heard(alex).contains("You won"));
    assert_eq!(
        (standing(&mut game).as_str(), item_count(&mut game, alex)),
        ("0 0 2 0", 2)
    );
}

#[test]
fn the_length_of_the_animation_does_not_change_what_is_drawn() {
    let draws = ["0", "200"].map(|frames| {
        let config = format!("crate: {{reward: ITEM, spin-frames: {frames}}}");
        let (mut game, alex) = with_keys(&[(CONFIG, &config)], 12);
        let mut told = String::new();
        for _ in 0..3 {
            told += &game.run(alex, "wardrobe crate 4");
            game.pass("1s");
            inventory::take_view(game.world(), alex);
            inventory::close(game.world(), alex);
            told += &game.heard(alex);
        }
        told.replace('\n', "")
    });
    assert_eq!(draws[0].matches("You won").count(), 12);
    assert_eq!(draws[0], draws[1]);
}

#[test]
fn pity_gives_its_tier_by_the_nth_opening_and_a_free_spin_does_not_count() {
    let config = "
crate:
  reward: ITEM
  pity: {tier: rare, after: 3}
  tiers: {common: {chance: 1000000}, rare: {chance: 0}, epic: {chance: 0.000001}}
shop: {tier-prices: {}}";
    let skins = (SKINS, "skins: {plain: {}, fine: {tier: epic}}");
    let (mut game, alex) = with_keys(&[skins, (CONFIG, config)], 9);
    assert!(!open(&mut game, alex, 2).contains("fine"));
    assert_eq!(standing(&mut game), "7 0 2 2");
    assert_has(&open(&mut game, alex, 1), "You won fine");
    game.reload(&[(CONFIG, &config.replace("ITEM", "UNLOCK"))]);
    open(&mut game, alex, 4);
    assert_eq!(standing(&mut game), "5 1 4 1");
}

#[test]
fn start_keys_come_once_and_take_stops_at_zero() {
    let mut game = Game::new(&[(CONFIG, "crate: {start-keys: 2}")]);
    game.join("Alex");
    let alex = game.join("Alex");
    game.quit(alex);
    assert_has(
        &game.console("armorskinadmin keys give alex 3"),
        "has 5 keys",
    );
    assert_has(
        &game.console("armorskinadmin keys take alex 9"),
        "has 0 keys",
    );
    assert_has(&game.console("armorskinadmin history alex"), "-5 (account)");
}

#[test]
fn a_prize_that_does_not_fit_is_a_delivery() {
    let (mut game, alex) = with_keys(&[(CONFIG, "crate: {reward: ITEM}")], 1);
    game.console("give Alex stone_hoe 36");
    assert_has(&open(&mut game, alex, 1), "No room for 1");
    game.console("clear Alex");
    game.run(alex, "deliveries");
    assert_eq!(item_count(&mut game, alex), 1);
}

#[test]
fn bad_weights_are_errors_and_a_large_refund_is_a_warning() {
    for (tiers, cause) in [
        ("{a: {chance: -1}, b: {chance: 1}}", "must be from 0"),
        ("{a: {chance: 0}}", "above 0"),
    ] {
        let problems = problems(&[(CONFIG, &format!("crate: {{tiers: {tiers}}}"))]);
        assert_has(
            problems
                .iter()
                .find(|problem| problem.starts_with("error"))
                .unwrap(),
            cause,
        );
    }
    assert_has(
        &problems(&[(CONFIG, "crate: {duplicate-refund: 2}")])[0],
        "duplicates make keys",
    );
}

#[test]
fn an_owners_own_tiers_warn_only_of_the_owners_own_slips() {
    let tiers = "tiers: {bronze: {chance: 9}, gold: {chance: 1}}";
    let skins = (SKINS, "skins: {a: {tier: bronze}, b: {tier: gold}}");
    assert_eq!(
        problems(&[(CONFIG, &format!("crate: {{{tiers}}}")), skins]),
        [""; 0]
    );

    let config = format!("crate: {{pity: {{tier: gold}}, {tiers}}}");
    let found = problems(&[(CONFIG, &config), (SKINS, "skins: {a: {}}")]).join("\n");
    assert_has(&found, "crate.pity: has no `after`, so pity is off");
    assert_has(
        &found,
        "skins.a.tier: is missing, and no tier is called `common`",
    );
}

#[test]
fn the_odds_promise_pity_only_if_a_prize_can_meet_it() {
    for (tier, is_promised) in [("legendary", true), ("common", false)] {
        let mut game = Game::new(&[]);
        let alex = game.join("Alex");
        let skins = format!("skins: {{only: {{tier: {tier}}}}}");
        game.reload(&[
            (CONFIG, "crate: {pity: {tier: legendary, after: 4}}"),
            (SKINS, &skins),
        ]);
        game.run(alex, "wardrobe odds");
        inventory::resend(game.world(), alex);
        let shown = inventory::take_view(game.world(), alex).unwrap().slots;
        let has_totem = shown
            .iter()
            .flatten()
            .any(|item| item.item == ItemKind::TotemOfUndying);
        assert_eq!(has_totem, is_promised, "{tier}");
    }
}

#[test]
fn a_crate_menu_that_a_button_opens_by_its_id_is_filled_in() {
    let menu = "{size: 9, items: {go: {slot: 0, material: CHEST, actions: ['[open] crate']}}}";
    let (mut game, alex) = with_keys(&[ONE_SKIN, ("modules/core/menus/go.yml", menu)], 1);
    game.run(alex, "menu go");
    game.click(alex, 0);
    let open_one = 10;
    game.click(alex, open_one);
    assert_eq!(standing(&mut game), "0 1 1 0");
}

/// Only pity gives the diamond, in practice.
const VOTE_CRATE: (&str, &str) = (
    "modules/crates/crates.yml",
    "crates: {vote: {blocks: ['world,3,65,7'], pity: {tier: rare, after: 3}, prizes: {
      coal: {weight: 1000, items: [{material: COAL}]},
      diamond: {weight: 0.000001, tier: rare, items: [{material: DIAMOND}]}}}}",
);
const VOTE_BLOCK: BlockPos = BlockPos::new(3, 65, 7);
const SKIN_BLOCK: BlockPos = BlockPos::new(0, 65, 7);

/// Alex on a server with the vote crate beside the skin crate.
fn with_vote_crate(skin_config: &str) -> (Game, Player, Arc<Crate>) {
    let mut game = Game::new(&[ONE_SKIN, (CONFIG, skin_config), VOTE_CRATE]);
    let vote = crates::find(game.world(), "vote").unwrap();
    let alex = game.join("Alex");
    game.heard(alex);
    (game, alex, vote)
}

/// Skips the reels, and gives what the player was told.
fn skip_reels(game: &mut Game, alex: Player) -> String {
    game.settle();
    inventory::close(game.world(), alex);
    game.heard(alex)
}

fn right_click(game: &mut Game, player: Player, position: BlockPos) {
    game.pass("1s");
    let is_right = true;
    emit(
        game.world(),
        BoundBlockClickEvent {
            player,
            position,
            is_right,
        },
    );
}

fn vote_standing(game: &mut Game, alex: Player) -> [i64; 3] {
    ["crate.vote.keys", "crates.vote.opened", "crate.vote.pity"]
        .map(|name| alex.count(game.world(), name))
}

#[derive(Resource, Default)]
struct SkinsDrawn(Vec<String>);

#[test]
fn a_second_crate_has_its_own_prizes_keys_and_pity() {
    let skin_config = "crate: {pity: {tier: legendary, after: 50}}";
    let (mut game, alex, vote) = with_vote_crate(skin_config);
    game.app
        .init_resource::<SkinsDrawn>()
        .on(|world, event: &PrizeEvent| {
            world
                .resource_mut::<SkinsDrawn>()
                .0
                .push(event.skin.clone());
        });
    game.console("armorskinsadmin keys set Alex 5");
    let refusal = crates::open(game.world(), alex, &vote, Payment::Keys(1)).unwrap_err();
    assert_eq!(refusal.key(), "crates.no-keys");

    keys::add(game.world(), alex, &vote, 4, "test");
    crates::open(game.world(), alex, &vote, Payment::Keys(2)).unwrap();
    assert_eq!(menus::showing(game.world(), alex), Some("crates.reels"));
    assert_has(&game.run(alex, "wardrobe crate 1"), "still opening");
    assert_eq!(
        skip_reels(&mut game, alex).matches("You won Coal").count(),
        2
    );
    assert_eq!(game.count(alex, ItemKind::Coal), 2);
    assert_eq!(standing(&mut game), "5 0 2 0");

    assert_has(&open(&mut game, alex, 1), "You won only");
    assert_eq!(vote_standing(&mut game, alex), [2, 2, 2]);

    crates::open(game.world(), alex, &vote, Payment::Keys(1)).unwrap();
    assert_eq!(game.count(alex, ItemKind::Diamond), 1);
    assert_eq!(vote_standing(&mut game, alex), [1, 3, 0]);
    assert_eq!(standing(&mut game), "4 1 4 1");
    assert_eq!(game.world().resource::<SkinsDrawn>().0, ["only"]);

    game.quit(alex);
    let alex = game.join("Alex");
    assert_eq!(game.heard(alex).matches("You won Diamond").count(), 1);
}

#[test]
fn a_key_item_opens_only_its_own_crate() {
    let (mut game, alex, vote) = with_vote_crate("");
    keys::give_items(game.world(), alex, &vote, 1, "test");
    assert_has(&open(&mut game, alex, 1), "You need 1 more key");
    let skins = crates::find(game.world(), "skins").unwrap();
    assert!(crates::open(game.world(), alex, &skins, Payment::HeldKey(Hand::Main)).is_err());
    right_click(&mut game, alex, SKIN_BLOCK);
    assert_eq!(menus::showing(game.world(), alex), Some("crate"));

    right_click(&mut game, alex, VOTE_BLOCK);
    assert_has(&skip_reels(&mut game, alex), "You won Coal");
    assert_eq!(game.count(alex, ItemKind::Coal), 1);
    assert_eq!(item_count(&mut game, alex), 1, "the key is gone");
    assert_eq!(standing(&mut game), "0 0 1 0");
}

#[test]
fn opening_another_crate_clears_a_3d_opening_that_waits_at_its_buttons() {
    let (mut game, alex, vote) = with_vote_crate("crate: {opening: SPATIAL, spin-frames: 0}");
    game.console("armorskinsadmin keys set Alex 1");
    game.run(alex, "wardrobe crate 1");
    game.pass("1s");
    assert!(!game.props["crate-opening"].is_empty());

    keys::add(game.world(), alex, &vote, 1, "test");
    crates::open(game.world(), alex, &vote, Payment::Keys(1)).unwrap();
    game.settle();
    assert!(game.props["crate-opening"].is_empty());
}
