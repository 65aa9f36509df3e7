//! What keeps a game giving: missions, daily rewards, seasons, upgrades and multipliers, and the
//! report of its pace.

mod daily;
mod earning;
mod missions;
mod pace;
mod seasons;
mod upgrades;

use rungstone_core::model::minecraft::BlockState;
use rungstone_core::prelude::*;

use crate::game::{Files, Game};

/// Sugar cane is counted, sells for $1, and pays nothing else.
const CANE: Files = &[
    (
        "modules/farming/categories.yml",
        "categories: {cane: {tracked: [SUGAR_CANE]}}",
    ),
    (
        "modules/economy/prices.yml",
        "prices: {SUGAR_CANE: 1, COAL: 2}",
    ),
];

fn with_alex(files: Files) -> (Game, Player) {
    let mut game = Game::new(&[CANE, files].concat());
    let alex = game.join("Alex");
    (game, alex)
}

fn cut(game: &mut Game, player: Player, count: usize) {
    game.harvest(player, BlockState::SUGAR_CANE, count);
}

/// Lets whatever is checked every few seconds happen.
fn wait_a_moment(game: &mut Game) {
    for _ in 0..3 {
        game.pass("1s");
    }
}

fn next_day(game: &mut Game) {
    game.pass("1d");
    wait_a_moment(game);
}
