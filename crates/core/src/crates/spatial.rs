//! The 3D opening: for each prize a spin and a reveal, and then the choice to go again.

use super::definition::Crate;
use super::keys::{self, Payment};
use super::show::{self, Show, ShowStatus};
use super::stage::BoxState;
use crate::goods::inventory;
use crate::prelude::*;
use crate::view::outbox;
use crate::view::output::Output;
use crate::view::stage::Stage;

pub(super) const PROP_GROUP: &str = "crate-opening";

pub(super) fn begin(world: &mut World, player: Player) {
    inventory::close(world, player);
    outbox::send(world, player, Output::Isolate(true));
}

pub(super) fn end(world: &mut World, player: Player) {
    outbox::show_props(world, player, PROP_GROUP, Vec::new());
    outbox::send(world, player, Output::Isolate(false));
}

/// The show is over once the player has died, has been moved away, or has left the buttons alone
/// for too long.
pub(super) fn advance(world: &mut World, player: Player, show: &Show, stage: Stage) -> ShowStatus {
    let the_crate = &*show.the_crate;
    let scenery = &the_crate.scenery;
    let spin_ticks = show.spin.total_ticks();
    let ticks_per_prize = spin_ticks + scenery.reveal_ticks;
    let last_reel = show.prizes.len() - 1;
    let reel = last_reel.min((show.age / ticks_per_prize) as usize);
    let reel_age = show.age - reel as u32 * ticks_per_prize;

    let is_in_cutscene = player
        .presence(world)
        .is_some_and(|viewer| stage.is_watched_by(viewer));
    if !is_in_cutscene || reel_age > ticks_per_prize + scenery.close_after_ticks {
        return ShowStatus::Over;
    }

    let drawn = &show.prizes[reel];
    let has_stopped = reel_age >= spin_ticks;
    let box_state = BoxState {
        has_appeared: show.age > 1,
        is_open: has_stopped,
    };
    let mut scene = stage.box_props(scenery, box_state);
    if has_stopped {
        show::tell_up_to(world, player, reel + 1);
        scene.extend(stage.prize_props(world, the_crate, drawn, reel_age - spin_ticks));
    } else {
        let ticks_left = spin_ticks - reel_age;
        let frames_left = show.spin.frames_left(ticks_left);
        if frames_left != show.spin.frames_left(ticks_left + 1) {
            show::play_spin_effects(world, player, the_crate);
        }
        scene.extend(stage.reel_props(scenery, &show.spin, reel, &drawn.prize, frames_left));
    }

    if reel == last_reel && reel_age >= spin_ticks + scenery.grow_ticks {
        let can_pay = next_payment(world, player, the_crate).is_some();
        scene.extend(stage.button_props(world, &the_crate.messages, can_pay));
    }
    outbox::show_props(world, player, PROP_GROUP, scene);
    ShowStatus::Playing
}

/// What would pay for one more: a virtual key, or else a key in the hand.
pub(super) fn next_payment(world: &World, player: Player, the_crate: &Crate) -> Option<Payment> {
    if keys::balance(world, player, the_crate) > 0 {
        return Some(Payment::Keys(1));
    }
    keys::hand_with_key(world, player, the_crate).map(Payment::HeldKey)
}
