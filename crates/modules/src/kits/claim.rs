//! Claiming a kit, and what is stored of that.

use std::time::Duration;

use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, Terms, Wait};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::ClaimEvent;
use rungstone_core::text::messages;

use super::config::{Kit, Kits, kit_ids};

const TOTAL: &str = "kits.claimed";

/// `what` is `last`, `uses` or `claimed`. A reset clears the first two.
fn variable(id: &str, what: &str) -> String {
    format!("kits.{id}.{what}")
}

pub(super) fn counters(world: &World) -> Vec<String> {
    let of_each = kit_ids(world)
        .into_iter()
        .map(|id| variable(&id, "claimed"));
    of_each.chain([TOTAL.to_owned()]).collect()
}

/// Changes nothing.
pub(super) fn check(world: &World, player: Player, kit: &Kit) -> Result<Bill, Notice> {
    let uses = player.count(world, &variable(&kit.offer.id, "uses"));
    if kit.max_uses.is_some_and(|most| uses >= most) {
        return Err(notice("kits.used-up"));
    }
    let last_claim = variable(&kit.offer.id, "last");
    let bill = kit
        .offer
        .gate
        .check(world, player, Terms::with_cooldown(&last_claim))?;
    kit.reward.check(world)?;
    Ok(bill)
}

pub(super) fn claim(world: &mut World, player: Player, kit: &Kit) -> Outcome {
    let id = &kit.offer.id;
    let reason = format!("kit {id}");
    check(world, player, kit)?.charge(world, player, &reason)?;
    for counter in [
        variable(id, "uses"),
        variable(id, "claimed"),
        TOTAL.to_owned(),
    ] {
        player.add(world, &counter, 1);
    }
    deliver(world, player, kit, &reason);
    let event = ClaimEvent {
        player,
        module: "kits",
        id: id.clone(),
    };
    emit(world, event);
    Ok(())
}

/// Gives what the kit holds, and neither asks nor counts.
pub(super) fn deliver(world: &mut World, player: Player, kit: &Kit, reason: &str) {
    let tokens = Tokens::new().with("kit", &kit.offer.card.name);
    notice("kits.claimed").with_all(&tokens).send(world, player);
    kit.reward.run(world, player, Cause::new(reason, tokens));
}

pub(super) fn reset(world: &mut World, player: Player, id: &str) {
    player.remove(world, &variable(id, "last"));
    player.remove(world, &variable(id, "uses"));
}

pub(super) fn placeholders() -> [Placeholder; 2] {
    let is_available = |world: &World, player, id: &str| {
        Some(check(world, player, world.config::<Kits>().get(id)?).is_ok())
    };
    [
        Placeholder::of_player(
            "rungstone_kit_available_<kit>",
            "Whether a kit can be claimed now",
            is_available,
        ),
        Placeholder::of_player(
            "rungstone_kit_cooldown_<kit>",
            "Time until a kit's next claim, or Now",
            cooldown,
        ),
    ]
    .map(|placeholder| placeholder.with_ids(kit_ids))
}

fn cooldown(world: &World, player: Player, id: &str) -> Option<Styled> {
    let kits = world.config::<Kits>();
    Some(
        match kits
            .get(id)?
            .offer
            .gate
            .wait(world, player, &variable(id, "last"))
        {
            Wait::Over => messages::time_left(world, Duration::ZERO),
            Wait::For(left) => messages::time_left(world, left),
            Wait::Forever => messages::dash(world),
        },
    )
}
