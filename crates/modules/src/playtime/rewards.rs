//! Unlocking and claiming rewards.

use std::time::Duration;

use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::saving;
use rungstone_core::state::events::ClaimEvent;
use rungstone_core::view::outbox;

use super::config::{Reward, Rewards};
use super::meter;
use super::progress::{CLAIMED_PREFIX, TOTAL_CLAIMS, played};

impl Reward {
    fn claimed_variable(&self) -> String {
        format!("{CLAIMED_PREFIX}{}", self.id)
    }

    pub(super) fn is_claimed(&self, world: &World, player: Player) -> bool {
        player.has(world, &self.claimed_variable())
    }

    pub(super) fn claim(&self, world: &mut World, player: Player) -> Outcome {
        let tokens = Tokens::new().with("reward", &self.card.name);
        if self.is_claimed(world, player) {
            return Err(notice("playtime.already-claimed").with_all(&tokens));
        }
        let left = self.time.saturating_sub(played(world, player));
        if !left.is_zero() {
            return Err(notice("playtime.locked")
                .with_all(&tokens)
                .with("time", duration::show_left(left)));
        }
        self.actions.check(world)?;

        player.set(world, &self.claimed_variable(), 1);
        player.add(world, TOTAL_CLAIMS, 1);
        outbox::confirm(world, player);
        notice("playtime.claimed")
            .with_all(&tokens)
            .send(world, player);
        let cause = Cause::new(format!("playtime {}", self.id), tokens);
        self.actions.run(world, player, cause);
        let event = ClaimEvent {
            player,
            module: "playtime",
            id: self.id.clone(),
        };
        emit(world, event);
        Ok(())
    }
}

/// Tells a player who joins how many rewards they could claim.
pub(super) fn remind(world: &mut World, player: Player) {
    let rewards = world.config::<Rewards>();
    let played = played(world, player);
    let waiting = rewards
        .all
        .iter()
        .filter(|reward| reward.time <= played && !reward.is_automatic)
        .filter(|reward| !reward.is_claimed(world, player))
        .count();
    if rewards.notify_on_login && waiting > 0 {
        notice("playtime.waiting")
            .with("count", waiting)
            .send(world, player);
    }
}

/// Stores the time that has been measured, and unlocks what it reaches.
pub(super) fn advance(world: &mut World, player: Player) {
    let before = played(world, player);
    meter::collect(world, player);
    unlock(world, player, before);
}

/// Claims the automatic rewards, and announces any other that has unlocked since `before`.
pub(super) fn unlock(world: &mut World, player: Player, before: Duration) {
    let rewards = world.config::<Rewards>();
    let played = played(world, player);
    let reached = rewards
        .all
        .iter()
        .take_while(|reward| reward.time <= played);
    for reward in reached {
        if reward.is_automatic && !saving::is_stalled(world) {
            // It is refused if it was claimed before, which needs no message.
            _ = reward.claim(world, player);
        } else if rewards.notify_on_unlock
            && reward.time > before
            && !reward.is_claimed(world, player)
        {
            let unlocked = notice("playtime.unlocked").with("reward", &reward.card.name);
            unlocked.with("id", &reward.id).send(world, player);
        }
    }
}
