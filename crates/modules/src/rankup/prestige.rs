//! Giving up the top rank for a prestige level.

use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{self, Bill, Terms};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::PrestigeEvent;
use rungstone_core::view::outbox;

use super::climb;
use super::config::{Ladder, Prestige};
use super::progress::{PRESTIGE, PRESTIGES_TAKEN, RANK};

/// The states of the menu's button: one for each refusal, and `ready`.
pub(super) const STATES: &[&str] = &[
    "ready",
    "disabled",
    "not_top",
    "maxed",
    "short",
    "unavailable",
];

/// Why a player cannot take prestige.
pub(super) struct Refusal {
    /// One of [`STATES`].
    pub(super) state: &'static str,
    pub(super) notice: Notice,
}

impl Refusal {
    fn new(state: &'static str, notice: Notice) -> Self {
        Self { state, notice }
    }
}

pub(super) fn check<'a>(
    world: &World,
    player: Player,
    ladder: &'a Ladder,
) -> Result<(&'a Prestige, Bill), Refusal> {
    let prestige = &ladder.prestige;
    if !prestige.is_enabled {
        return Err(Refusal::new("disabled", notice("rankup.prestige.disabled")));
    }
    let height = climb::height(world, player, ladder).ok();
    if ladder.ranks.is_empty() || height != Some(ladder.ranks.len()) {
        return Err(Refusal::new("not_top", notice("rankup.prestige.not-top")));
    }
    if player.count(world, PRESTIGE) >= prestige.max_level.unwrap_or(i64::MAX) {
        return Err(Refusal::new("maxed", notice("rankup.prestige.maxed")));
    }
    if let Err(fault) = prestige.reward.check(world) {
        return Err(Refusal::new("unavailable", fault));
    }
    match prestige.gate.check(world, player, Terms::default()) {
        Ok(bill) => Ok((prestige, bill)),
        Err(gate::Refusal::InsufficientFunds(lack)) => Err(Refusal::new("short", lack)),
        Err(other) => Err(Refusal::new("unavailable", other.into())),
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
    if !prestige.bonus.is_zero() {
        let gain = notice("rankup.prestige.multiplier");
        gain.with("multiplier", prestige.multiplier(level))
            .send(world, player);
    }
    prestige
        .reward
        .run(world, player, Cause::new("prestige", tokens));
    emit(world, PrestigeEvent { player, level });
    Ok(())
}
