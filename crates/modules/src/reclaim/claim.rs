//! Claiming a kit. Everything is checked before anything changes, so a refusal costs nothing.

use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, Refusal, Terms, Wait};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::ClaimEvent;

use super::config::{Kit, Kits};
use super::progress;

/// A claim that has passed every check.
pub(super) struct Claim<'a> {
    kit: &'a Kit,
    bill: Bill,
}

/// Decides whether the player may claim now, and changes nothing.
///
/// Only the best kit counts: a VIP on cooldown does not fall back to the default kit.
pub(super) fn check<'a>(
    world: &World,
    player: Player,
    kits: &'a Kits,
) -> Result<Claim<'a>, Notice> {
    let Some(kit) = kits.best_for(world, player) else {
        return Err(notice("reclaim.no-section"));
    };
    let last_claim = progress::last_claim_of(&kit.id);
    let terms = Terms::with_cooldown(&last_claim);
    let bill = kit.gate.check(world, player, terms).map_err(explain)?;
    kit.reward.check(world)?;
    Ok(Claim { kit, bill })
}

/// Words a gate's refusal. The core's own wording serves where this module has none.
fn explain(refusal: Refusal) -> Notice {
    match refusal {
        Refusal::CoolingDown(left) => {
            notice("reclaim.cooling-down").with("time", duration::show_left(left))
        }
        Refusal::Used => notice("reclaim.already-claimed"),
        other => other.into(),
    }
}

/// Charges the player, which starts the cooldown, and gives them the kit.
pub(super) fn give(world: &mut World, player: Player, claim: Claim) -> Outcome {
    let Claim { kit, bill } = claim;
    let reason = format!("reclaim {}", kit.id);
    bill.charge(world, player, &reason)?;
    player.add(world, &progress::claims_of(&kit.id), 1);
    player.add(world, progress::TOTAL_CLAIMS, 1);

    let tokens = Tokens::new().with("section", &kit.name);
    notice("reclaim.claimed")
        .with_all(&tokens)
        .send(world, player);
    let cause = Cause::new(reason, tokens);
    kit.reward.run(world, player, cause);

    let event = ClaimEvent {
        player,
        module: "reclaim",
        id: kit.id.clone(),
    };
    emit(world, event);
    Ok(())
}

/// How long the player must wait for their best kit, or `None` if they have no kit.
pub(super) fn cooldown(world: &World, player: Player, kits: &Kits) -> Option<Wait> {
    let kit = kits.best_for(world, player)?;
    let last_claim = progress::last_claim_of(&kit.id);
    Some(kit.gate.wait(world, player, &last_claim))
}
