//! The modules that a server is launched with.

mod goods;
mod odds;
mod places;
mod staff;
mod votes;

use rungstone_core::prelude::*;

use crate::game::{Files, Game};

/// Alex, with so many dollars.
fn with_alex(files: Files, dollars: u32) -> (Game, Player) {
    let mut game = Game::new(files);
    let alex = game.join("Alex");
    game.console(&format!("eco set Alex {dollars}"));
    (game, alex)
}
