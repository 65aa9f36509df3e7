//! `/missions`

use rungstone_core::commands::Form;
use rungstone_core::menus;
use rungstone_core::prelude::*;

use super::menu::MENU;
use super::{claim, held, tracking};

pub(super) fn all() -> [Form; 2] {
    [
        command("missions", open),
        command("missions claim [mission]", collect).changes(),
    ]
}

fn open(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    tracking::update(world, player);
    if held::all(world, player).is_empty() {
        return Err(notice("missions.none"));
    }
    menus::open(world, player, MENU);
    Ok(())
}

fn collect(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let id = call.text("mission").to_lowercase();
    let mut due = held::all(world, player);
    due.retain(|held| (id.is_empty() || held.id == id) && held.is_claimable(world, player));

    let mut outcome = Err(notice("missions.nothing-finished"));
    for held in &mut due {
        outcome = outcome.or(claim::claim(world, player, held));
    }
    outcome
}
