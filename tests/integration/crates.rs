use rungstone_core::goods::inventory;
use rungstone_core::menus;
use rungstone_core::state::player::Player;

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

fn skin_items(game: &mut Game, alex: Player) -> u8 {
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
            (standing(&mut game).as_str(), skin_items(&mut game, alex)),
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
        (standing(&mut game).as_str(), skin_items(&mut game, alex)),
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
    assert_eq!(skin_items(&mut game, alex), 1);
}

#[test]
fn bad_weights_are_errors_and_a_large_refund_is_a_warning() {
    for (tiers, cause) in [
        ("{a: {chance: -1}, b: {chance: 1}}", "must be from 0"),
        ("{a: {chance: 0}}", "above 0"),
    ] {
        let problems = problems(&[(CONFIG, &format!("crate: {{tiers: {tiers}}}"))]);
        assert_has(
            problems.iter().find(|it| it.starts_with("error")).unwrap(),
            cause,
        );
    }
    assert_has(
        &problems(&[(CONFIG, "crate: {duplicate-refund: 2}")])[0],
        "duplicates make keys",
    );
}
