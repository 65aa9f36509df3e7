//! Giving up the top rank for a prestige level.

use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{self, Bill, Terms};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::PrestigeEvent;
use rungstone_core::view::outbox;

use super::config::{Ladder, Prestige};
use super::{PRESTIGE, PRESTIGES_TAKEN, RANK, climb};

/// The states of the menu's star: one for each refusal, and `ready`.
pub(super) const STATES: &[&str] = &[
    "ready",
    "disabled",
    "not_top",
    "maxed",
    "short",
    "unavailable",
];

pub(super) struct Refusal {
    pub(super) state: &'static str,
    pub(super) notice: Notice,
}

pub(super) fn check<'a>(
    world: &World,
    player: Player,
    ladder: &'a Ladder,
) -> Result<(&'a Prestige, Bill), Refusal> {
    let refusal = |state| move |notice| Refusal { state, notice };
    let prestige = ladder.prestige.as_ref();
    let prestige =
        prestige.ok_or_else(|| refusal("disabled")(notice("rankup.prestige.disabled")))?;
    if ladder.ranks.is_empty()
        || climb::height(world, player, ladder).ok() != Some(ladder.ranks.len())
    {
        return Err(refusal("not_top")(notice("rankup.prestige.not-top")));
    }
    if player.count(world, PRESTIGE) >= prestige.max_level.unwrap_or(i64::MAX) {
        return Err(refusal("maxed")(notice("rankup.prestige.maxed")));
    }
    prestige
        .reward
        .check(world)
        .map_err(refusal("unavailable"))?;
    match prestige.gate.check(world, player, Terms::default()) {
        Ok(bill) => Ok((prestige, bill)),
        Err(gate::Refusal::Short(lack)) => Err(refusal("short")(lack)),
        Err(other) => Err(refusal("unavailable")(other.into())),
    }
}

pub(super) fn take(world: &mut World, player: Player, ladder: &Ladder) -> Outcome {
    let (prestige, bill) = check(world, player, ladder).map_err(|refusal| refusal.notice)?;
    bill.charge(world, player, "prestige")?;
    player.remove(world, RANK);
    player.add(world, PRESTIGES_TAKEN, 1);
    let level = player.add(world, PRESTIGE, 1);
    let tokens = Tokens::new().with("level", level);
    outbox::confirm(world, player);
    notice("rankup.prestige.done")
        .with_all(&tokens)
        .send(world, player);
    prestige
        .reward
        .run(world, player, Cause::new("prestige", tokens));
    emit(world, PrestigeEvent { player, level });
    Ok(())
}
