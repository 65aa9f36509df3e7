//! Claiming a kit. Everything is checked before anything changes, so a refusal costs nothing.

use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, Refusal, Terms, Wait};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::ClaimEvent;

use super::config::{Section, Sections};
use super::progress;

/// A claim that has passed every check.
pub(super) struct Claim<'a> {
    section: &'a Section,
    bill: Bill,
}

/// Decides whether the player may claim now, and changes nothing.
///
/// Only the best section counts: a VIP on cooldown does not fall back to the default kit.
pub(super) fn check<'a>(
    world: &World,
    player: Player,
    sections: &'a Sections,
) -> Result<Claim<'a>, Notice> {
    let Some(section) = sections.best_for(world, player) else {
        return Err(notice("reclaim.no-section"));
    };
    let terms = Terms {
        record: &progress::last_claim_of(&section.id),
        ..Terms::default()
    };
    let bill = section.gate.check(world, player, terms).map_err(explain)?;
    section.reward.check(world)?;
    Ok(Claim { section, bill })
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
    let Claim { section, bill } = claim;
    let reason = format!("reclaim {}", section.id);
    bill.charge(world, player, &reason)?;
    player.add(world, &progress::claims_of(&section.id), 1);
    player.add(world, progress::TOTAL_CLAIMS, 1);

    let tokens = Tokens::new().with("section", &section.name);
    notice("reclaim.claimed")
        .with_all(&tokens)
        .send(world, player);
    let cause = Cause::new(reason, tokens);
    section.reward.run(world, player, cause);

    let event = ClaimEvent {
        player,
        module: "reclaim",
        id: section.id.clone(),
    };
    emit(world, event);
    Ok(())
}

/// How long the player must wait for their best section, or `None` if they have no section.
pub(super) fn cooldown(world: &World, player: Player, sections: &Sections) -> Option<Wait> {
    let section = sections.best_for(world, player)?;
    let last_claim = progress::last_claim_of(&section.id);
    Some(section.gate.wait(world, player, &last_claim))
}
