//! One opening, from the checks to the stored result.

use std::sync::Arc;

use super::definition::Crate;
use super::keys::{self, Payment};
use super::prize::{DrawnPrize, Prize};
use super::settings::{MOST_AT_ONCE, OpeningStyle};
use super::{playback, show};
use crate::access::permissions;
use crate::prelude::*;
use crate::rules::gate::Terms;
use crate::runtime::events::emit;
use crate::runtime::random::Random;
use crate::saving;
use crate::view::outbox;

/// The reason that audit rows give for an opening.
const REASON: &str = "crate";

/// A crate gave a player a prize. Their reels have yet to show it.
pub struct DrawEvent {
    pub player: Player,
    pub the_crate: Arc<Crate>,
    pub drawn: DrawnPrize,
}

/// Spends the keys, draws and gives a prize for each, and starts the animation.
pub fn open(
    world: &mut World,
    player: Player,
    the_crate: &Arc<Crate>,
    payment: Payment,
) -> Outcome {
    check_access(world, player, the_crate)?;
    for prize in &the_crate.prizes {
        prize.reward.check(world)?;
    }
    saving::refuse_if_stalled(world)?;
    let count = pay(world, player, the_crate, payment)?;
    outbox::confirm(world, player);

    let mut prizes = Vec::new();
    for _ in 0..count {
        prizes.extend(draw_and_give(world, player, the_crate));
    }
    let fits_reels = count <= most_at_once(world, player, the_crate);
    if fits_reels && the_crate.settings.opening != OpeningStyle::Instant {
        playback::begin(world, player, the_crate, prizes.clone());
    } else {
        playback::end(world, player);
        for drawn in &prizes {
            show::tell(world, player, the_crate, drawn);
        }
    }

    for drawn in prizes {
        let the_crate = the_crate.clone();
        emit(
            world,
            DrawEvent {
                player,
                the_crate,
                drawn,
            },
        );
    }
    Ok(())
}

/// Refuses a player who may not use the crate at all just now.
pub(super) fn check_access(world: &World, player: Player, the_crate: &Crate) -> Outcome {
    let Crate {
        messages, settings, ..
    } = the_crate;
    if !settings.is_enabled {
        return Err(messages.disabled.clone());
    }
    if !permissions::has(world, player, &the_crate.permission) {
        return Err(messages.no_permission.clone());
    }
    // A crate's gate has no price: keys are what it costs.
    let _bill = settings.gate.check(world, player, Terms::default())?;
    if show::is_spinning(world, player) {
        return Err(messages.busy.clone());
    }
    if the_crate.draws_left(world, player) == 0 {
        return Err(messages.empty.clone());
    }
    Ok(())
}

/// How many crates [`Payment::Keys`] could open for the player now, with all their keys.
pub fn most_openable(world: &World, player: Player, the_crate: &Crate) -> i64 {
    keys::available(world, player, the_crate).min(most_in_one_go(world, player, the_crate))
}

fn most_in_one_go(world: &World, player: Player, the_crate: &Crate) -> i64 {
    let most = most_at_once(world, player, the_crate).max(the_crate.settings.most_in_bulk);
    most.min(the_crate.draws_left(world, player))
}

/// Spends the keys, and says how many prizes they pay for.
fn pay(
    world: &mut World,
    player: Player,
    the_crate: &Crate,
    payment: Payment,
) -> Result<i64, Notice> {
    match payment {
        Payment::Keys(count) => {
            let most = most_in_one_go(world, player, the_crate);
            if count > most {
                return Err(the_crate.messages.too_many.clone().with("most", most));
            }
            keys::spend(world, player, the_crate, count, REASON)?;
            Ok(count)
        }
        Payment::HeldKey(hand) => {
            keys::spend_held(world, player, the_crate, hand, REASON)?;
            Ok(1)
        }
    }
}

/// The highest `multi` node that the player holds, or else the crate's `max-at-once`.
pub(super) fn most_at_once(world: &World, player: Player, the_crate: &Crate) -> i64 {
    let stem = format!("{}.multi", the_crate.permission);
    permissions::highest_number(world, player, &stem, MOST_AT_ONCE)
        .unwrap_or(the_crate.settings.max_at_once)
}

/// Picks a prize by the odds of the player's next opening. It gives and counts nothing.
pub fn draw(world: &mut World, player: Player, the_crate: &Crate) -> Option<Arc<Prize>> {
    let odds = the_crate.odds_for(world, player);
    odds.draw(&mut world.resource_mut::<Random>()).cloned()
}

/// Gives each prize as soon as it is drawn, so that the next draw sees it as owned.
fn draw_and_give(world: &mut World, player: Player, the_crate: &Crate) -> Option<DrawnPrize> {
    let prize = draw(world, player, the_crate)?;
    if prize.limit.is_some() {
        player.add(world, &the_crate.wins_variable(&prize), 1);
    }
    let award = prize.reward.give(world, player);
    keys::add(world, player, the_crate, award.refund(), "duplicate");

    let gained = if award.is_duplicate() { 0 } else { 1 };
    saving::audit(
        world,
        player,
        &the_crate.stored.draw_audit,
        &format!("{}{}", the_crate.stored.audit_prefix, prize.id),
        gained,
        REASON,
    );

    let drawn = DrawnPrize { prize, award };
    count_opening(world, player, the_crate, &drawn);
    Some(drawn)
}

/// Moves the counters and pity on.
fn count_opening(world: &mut World, player: Player, the_crate: &Crate, drawn: &DrawnPrize) {
    // A free spin counts for nothing, or a full collection would farm counters and pity.
    let step = if drawn.award.refund() == 0 { 1 } else { 0 };
    for counter in &the_crate.stored.opened {
        player.add(world, counter, step);
    }

    let Some(pity) = the_crate.settings.pity else {
        return;
    };
    if drawn.prize.tier.priority >= pity.priority {
        player.set(world, &the_crate.stored.pity, 0);
    } else {
        player.add(world, &the_crate.stored.pity, step);
    }
}
