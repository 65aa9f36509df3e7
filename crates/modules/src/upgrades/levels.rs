//! The levels that a player has, and buying the next.

use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, PriceMultiplier, Terms};
use rungstone_core::view::outbox;

use super::config::{Upgrade, Upgrades, upgrade_ids};

const BOUGHT: &str = "upgrades.bought";

/// `what` is `level`, `off` or `last`.
fn variable(id: &str, what: &str) -> String {
    format!("upgrades.{id}.{what}")
}

pub(super) fn counters(world: &World) -> Vec<String> {
    let levels = upgrade_ids(world)
        .into_iter()
        .map(|id| variable(&id, "level"));
    levels.chain([BOUGHT.to_owned()]).collect()
}

pub(super) fn placeholder() -> Placeholder {
    let level = |world: &World, player, id: &str| {
        Some(world.config::<Upgrades>().get(id)?.level(world, player))
    };
    Placeholder::of_player(
        "rungstone_upgrade_level_<upgrade>",
        "The player's level of an upgrade",
        level,
    )
    .with_ids(upgrade_ids)
}

impl Upgrade {
    /// A level above the file's `max-level` stays stored, and counts as that.
    pub(super) fn level(&self, world: &World, player: Player) -> i64 {
        player
            .count(world, &variable(&self.offer.id, "level"))
            .min(self.max_level)
            .max(0)
    }

    pub(super) fn set_level(&self, world: &mut World, player: Player, level: i64) {
        player.set(world, &variable(&self.offer.id, "level"), level);
    }

    pub(super) fn is_on(&self, world: &World, player: Player) -> bool {
        !player.has(world, &variable(&self.offer.id, "off"))
    }

    pub(super) fn toggle(&self, world: &mut World, player: Player) {
        let off = variable(&self.offer.id, "off");
        if !player.remove(world, &off) {
            player.set(world, &off, 1);
        }
    }

    /// What makes the price that of the player's next level.
    pub(super) fn next_price(&self, world: &World, player: Player) -> PriceMultiplier {
        PriceMultiplier {
            multiplier: self.price_multiplier,
            level: self.level(world, player),
        }
    }

    /// Changes nothing.
    pub(super) fn check(&self, world: &World, player: Player) -> Result<Bill, Notice> {
        if self.level(world, player) >= self.max_level {
            return Err(notice("upgrades.maxed"));
        }
        self.reward.check(world)?;
        let terms = Terms {
            cooldown_variable: &variable(&self.offer.id, "last"),
            multiplier: self.next_price(world, player),
        };
        Ok(self.offer.gate.check(world, player, terms)?)
    }

    pub(super) fn buy(&self, world: &mut World, player: Player) -> Outcome {
        let level = self.level(world, player) + 1;
        let reason = format!("upgrade {} {level}", self.offer.id);
        self.check(world, player)?.charge(world, player, &reason)?;
        self.set_level(world, player, level);
        player.add(world, BOUGHT, 1);
        outbox::confirm(world, player);
        Ok(())
    }
}
