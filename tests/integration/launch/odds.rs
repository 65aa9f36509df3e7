//! A million draws of a crate, against what its odds screen shows.

use std::collections::BTreeMap;

use rungstone_core::crates;
use rungstone_core::prelude::*;

use super::with_alex;
use crate::game::Game;

const DRAWS: u32 = 1_000_000;
const CRATE: &str = "crates: {a: {pity: {tier: rare, after: 3}, prizes: {
    a: {weight: 70.25, money: 1}, b: {weight: 12.5, money: 2},
    c: {weight: 0.5, tier: rare, money: 3},
    d: {weight: 0.125, tier: epic, money: 4}, e: {weight: 2.75, tier: rare, limit: 1, money: 5}}}}";
const SCREEN: &str = "lists: {prizes: {item_template: {name: 'id=%id%=%chance%=', lore: []}}}";

fn shown_chances(game: &mut Game, player: Player) -> BTreeMap<String, f64> {
    game.run(player, "crates preview a");
    let text = game.menu(player);
    let chance = |part: &str| {
        let mut values = part.split('=');
        (
            values.next().unwrap().to_owned(),
            values.next().unwrap().parse().unwrap(),
        )
    };
    text.split("id=").skip(1).map(chance).collect()
}

/// A quarter of the draws are made in each state: with and without pity due and a limit reached.
#[test]
fn a_million_draws_match_the_odds_screen() {
    let files = [
        ("modules/crates/crates.yml", CRATE),
        ("modules/crates/menus/preview.yml", SCREEN),
    ];
    let (mut game, alex) = with_alex(&files, 0);
    let the_crate = crates::find(game.world(), "a").unwrap();
    for (misses, wins, possible) in [(0, 0, "abcde"), (0, 1, "abcd"), (2, 0, "cde"), (2, 1, "cd")] {
        alex.set(game.world(), "crate.a.pity", misses);
        alex.set(game.world(), "crate.a.wins.e", wins);
        let shown = shown_chances(&mut game, alex);
        assert_eq!(shown.keys().cloned().collect::<String>(), possible);

        let mut counts = [0.0_f64; 5];
        for _ in 0..DRAWS / 4 {
            let prize = crates::draw(game.world(), alex, &the_crate).unwrap();
            counts[usize::from(prize.id.as_bytes()[0] - b'a')] += 1.0;
        }
        for (count, id) in counts.into_iter().zip(["a", "b", "c", "d", "e"]) {
            let chance = shown.get(id).map_or(0.0, |percent| percent / 100.0);
            let expected = f64::from(DRAWS / 4) * chance;
            // A fair draw is further off than four deviations once in 16,000 times.
            assert!(
                (count - expected).abs() <= 4.0 * (expected * (1.0 - chance)).sqrt(),
                "{id}: {count}"
            );
        }
    }
}
