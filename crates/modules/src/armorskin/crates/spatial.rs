//! The 3D opening: for each prize a spin and a reveal, and then the choice to go again.

use rungstone_core::goods::inventory;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;
use rungstone_core::view::props::PropEvent;

use super::KEYS;
use super::opening::{self, Payment};
use super::show::{self, Show};
use super::stage::{ANOTHER, DONE, Scenery, Stage};

const GROUP: &str = "crate-opening";

pub(super) fn begin(world: &mut World, player: Player) {
    inventory::close(world, player);
    outbox::send(world, player, Output::Isolate(true));
}

pub(super) fn end(world: &mut World, player: Player) {
    outbox::show_props(world, player, GROUP, Vec::new());
    outbox::send(world, player, Output::Isolate(false));
}

/// What would pay for one more: the account, or else a key in the hand.
fn next_payment(world: &World, player: Player) -> Option<Payment> {
    let account = (player.count(world, KEYS) > 0).then_some(Payment::Count(1));
    account.or_else(|| opening::key_hand(world, player).map(Payment::Held))
}

/// False once the player has been moved away, or has left the buttons alone for too long.
pub(super) fn advance(world: &mut World, player: Player, show: &Show, stage: Stage) -> bool {
    let (scenery, spin) = (world.config::<Scenery>(), show.spin_ticks());
    let each = spin + scenery.reveal_ticks;
    let reel = ((show.age / each) as usize).min(show.prizes.len() - 1);
    let age = show.age - reel as u32 * each;
    if age > each + scenery.wait_ticks
        || !player
            .presence(world)
            .is_some_and(|it| stage.is_watched_by(it))
    {
        return false;
    }
    let mut all = stage.crate_box(&scenery, show.age > 1, age >= spin);
    if age < spin {
        let left = show.frames_left(spin - age);
        if left != show.frames_left(spin - age + 1) {
            show::play_spin(world, player);
        }
        all.extend(stage.reel(&scenery, show, reel, left));
    } else {
        show::tell_up_to(world, player, reel + 1);
        all.extend(stage.prize(
            world,
            &scenery,
            &show.prizes[reel],
            age - spin,
            clock::tick(world),
        ));
    }
    if age >= spin + scenery.grow_ticks && reel + 1 == show.prizes.len() {
        all.extend(stage.buttons(world, next_payment(world, player).is_some()));
    }
    outbox::show_props(world, player, GROUP, all);
    true
}

pub(super) fn press(world: &mut World, &PropEvent { player, group, id }: &PropEvent) {
    if group != GROUP || show::is_running(world, player) || show::current(world, player).is_none() {
        return;
    }
    match (id, next_payment(world, player)) {
        (ANOTHER, Some(payment)) => {
            opening::open(world, player, payment).unwrap_or_else(|it| it.send(world, player))
        }
        (DONE, _) => show::end(world, player),
        _ => {}
    }
}
