//! One opening, from the checks to the stored result.

use rungstone_core::access::permissions;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Terms;
use rungstone_core::runtime::events::emit;
use rungstone_core::runtime::random::Random;
use rungstone_core::saving;
use rungstone_core::state::events::PrizeEvent;
use rungstone_core::view::outbox;

use super::odds::Odds;
use super::settings::MOST_AT_ONCE;
use super::show::{self, Prize};
use super::{OPENED, PITY, keys};
use crate::armorskin::settings::Settings;
use crate::armorskin::{items, ownership};

#[derive(Clone, Copy)]
pub(super) enum Payment {
    /// So many keys, one for each crate.
    Count(i64),
    /// The key in this hand.
    Held(Hand),
}

/// The hand that holds a key, the main one first.
pub(super) fn key_hand(world: &World, player: Player) -> Option<Hand> {
    [Hand::Main, Hand::Off]
        .into_iter()
        .find(|&hand| inventory::held(world, player, hand).is_some_and(items::is_key))
}

pub(super) fn most_at_once(world: &World, player: Player) -> i64 {
    let is_held = |count: &i64| {
        permissions::has(
            world,
            player,
            &format!("exyliaarmorskin.crate.multi.{count}"),
        )
    };
    (1..=MOST_AT_ONCE)
        .rev()
        .find(is_held)
        .unwrap_or(world.config::<Settings>().crates.at_once)
}

/// Whether the player may use the crate at all just now.
pub(super) fn check(world: &World, player: Player) -> Outcome {
    if !world.config::<Settings>().crates.is_on {
        return Err(notice("armorskin.crate.disabled"));
    }
    ownership::check_feature(world, player, "crate")?;
    let _free = world
        .config::<Settings>()
        .crates
        .gate
        .check(world, player, Terms::default())?;
    if show::is_running(world, player) {
        return Err(notice("armorskin.crate.busy"));
    }
    if Odds::usual(world).is_empty() {
        Err(notice("armorskin.crate.empty"))
    } else {
        Ok(())
    }
}

pub(super) fn open(world: &mut World, player: Player, payment: Payment) -> Outcome {
    check(world, player)?;
    saving::refuse_if_stalled(world)?;
    let count = match payment {
        Payment::Count(count) => {
            let most = most_at_once(world, player);
            if count > most {
                return Err(notice("armorskin.crate.too-many").with("most", most));
            }
            keys::spend(world, player, count, "crate")?;
            count
        }
        Payment::Held(hand) => {
            inventory::take_held(world, player, hand, 1);
            keys::audit(world, player, "item", -1, "crate");
            1
        }
    };
    outbox::confirm(world, player);
    let prizes: Vec<_> = (0..count).filter_map(|_| draw(world, player)).collect();
    show::begin(world, player, prizes.clone());
    for Prize { skin, refund } in prizes {
        let (is_duplicate, refund) = (refund.is_some(), refund.unwrap_or(0));
        emit(
            world,
            PrizeEvent {
                player,
                skin: skin.id.clone(),
                is_duplicate,
                refund,
            },
        );
    }
    Ok(())
}

/// Draws one prize and gives it, so that the next draw sees it as owned.
fn draw(world: &mut World, player: Player) -> Option<Prize> {
    let settings = world.config::<Settings>();
    let (crates, odds) = (&settings.crates, Odds::next_for(world, player));
    let skin = odds.draw(&mut world.resource_mut::<Random>())?.clone();
    let is_duplicate = crates.gives_unlock && ownership::owns(world, player, &skin);
    if crates.gives_unlock && !is_duplicate {
        ownership::set_unlocked(world, player, &skin, true, "crate");
    }
    let refund = is_duplicate.then_some(crates.refund);
    if crates.gives_item && !is_duplicate {
        inventory::grant(
            world,
            player,
            &items::skin_item(world, &skin.id),
            1,
            "crate",
        );
    }
    keys::add(world, player, refund.unwrap_or(0), "duplicate");
    saving::audit(
        world,
        player,
        "crate",
        &skin.id,
        (!is_duplicate).into(),
        "crate",
    );

    // A free spin counts for nothing, or a full collection would farm counters and pity.
    let counts = refund.unwrap_or(0) == 0;
    player.add(world, OPENED, counts.into());
    match crates.pity {
        Some(pity) if skin.tier.priority >= pity.priority => player.set(world, PITY, 0),
        Some(_) => _ = player.add(world, PITY, counts.into()),
        None => {}
    }
    Some(Prize { skin, refund })
}
