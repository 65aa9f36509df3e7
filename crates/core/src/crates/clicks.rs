//! Clicks in the world: on a bound block, and on the buttons of the 3D opening.

use bevy_ecs::component::Component;

use super::keys::{self, Payment};
use super::stage::{ANOTHER_BUTTON, DONE_BUTTON};
use super::{blocks, opening, playback, screens, show, spatial};
use crate::prelude::*;
use crate::runtime::clock;
use crate::state::bound_blocks::BoundBlockClickEvent;
use crate::view::props::PropEvent;

/// One click is up to three packets, and a held button repeats it every four ticks.
const CLICK_COOLDOWN_TICKS: u64 = 6;

/// When the player last clicked a crate's block.
#[derive(Component)]
struct LastClick {
    tick: u64,
}

/// A left click shows the odds. A right click spends the key in the hand, or without one asks how
/// many to open.
pub(super) fn click_block(world: &mut World, click: &BoundBlockClickEvent) {
    let player = click.player;
    let Some(the_crate) = blocks::crate_at(world, click.position) else {
        return;
    };
    let now = clock::tick(world);
    let is_repeat = world
        .get::<LastClick>(player.entity())
        .is_some_and(|last| now < last.tick + CLICK_COOLDOWN_TICKS);
    // Behind a 3D opening the block is still there, and a click meant for a button may land on it.
    if is_repeat || show::is_spatial(world, player) {
        return;
    }
    player.insert(world, LastClick { tick: now });

    let outcome = if !click.is_right {
        screens::show_odds(world, player, &the_crate)
    } else if let Some(hand) = keys::hand_with_key(world, player, &the_crate) {
        opening::open(world, player, &the_crate, Payment::HeldKey(hand))
    } else {
        screens::show_amounts(world, player, &the_crate)
    };
    if let Err(refusal) = outcome {
        refusal.refuse(world, player);
    }
}

pub(super) fn press_button(world: &mut World, click: &PropEvent) {
    let &PropEvent {
        player, group, id, ..
    } = click;
    if group != spatial::PROP_GROUP || show::is_spinning(world, player) {
        return;
    }
    match id {
        ANOTHER_BUTTON => open_another(world, player),
        DONE_BUTTON => playback::end(world, player),
        _ => {}
    }
}

fn open_another(world: &mut World, player: Player) {
    let Some(show) = show::current(world, player) else {
        return;
    };
    let the_crate = show.the_crate.clone();
    let Some(payment) = spatial::next_payment(world, player, &the_crate) else {
        return;
    };
    if let Err(refusal) = opening::open(world, player, &the_crate, payment) {
        refusal.send(world, player);
    }
}
