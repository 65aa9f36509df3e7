//! Claiming a reward, and what is stored of that.

use rungstone_core::commands::args;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, Terms};
use rungstone_core::runtime::calendar::{is_far_ahead, next_streak};
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{ClaimEvent, JoinEvent};
use rungstone_core::view::outbox;

use super::config::{Reward, Rewards, reward_ids};

const TOTAL: &str = "rewards.claimed";

/// A claim that the player may make now.
pub(super) struct Claim<'a> {
    bill: Bill,
    period_number: i64,
    streak: i64,
    /// The reward itself, and what its streak adds.
    parts: Vec<&'a Actions>,
}

pub(super) fn counters(_: &World) -> Vec<String> {
    args::words(&[TOTAL])
}

impl Reward {
    /// `what` is `period`, `streak` or `last`.
    fn variable(&self, what: &str) -> String {
        format!("rewards.{}.{what}", self.offer.id)
    }

    /// The number of the current period, and of the last in which the player claimed.
    fn periods(&self, world: &World, player: Player) -> (i64, Option<i64>) {
        let now = world
            .config::<Rewards>()
            .calendar
            .number(world, self.period);
        let last = player.number(world, &self.variable("period"));
        (now, last.filter(|&last| !is_far_ahead(last, now)))
    }

    /// How many periods in a row the player has claimed it. It is 0 once they have missed one.
    pub(super) fn streak(&self, world: &World, player: Player) -> i64 {
        match self.periods(world, player) {
            (now, Some(last)) if now - last <= 1 => player.count(world, &self.variable("streak")),
            _ => 0,
        }
    }

    /// Changes nothing.
    pub(super) fn check(&self, world: &World, player: Player) -> Result<Claim<'_>, Notice> {
        let (now, last) = self.periods(world, player);
        let Some(streak) = next_streak(self.streak(world, player), last, now) else {
            let left = world
                .config::<Rewards>()
                .calendar
                .show_time_left(world, self.period);
            return Err(notice("rewards.wait").with("time", left));
        };
        if !clock::is_date_trusted(world) {
            return Err(notice("rewards.date-in-doubt"));
        }
        let last_claim = self.variable("last");
        let bill = self
            .offer
            .gate
            .check(world, player, Terms::with_cooldown(&last_claim))?;
        let reached = self
            .streaks
            .iter()
            .filter(|(length, _)| *length == self.place_in_cycle(streak));
        let mut parts = vec![&self.actions];
        parts.extend(reached.map(|(_, actions)| actions));
        for part in &parts {
            part.check(world)?;
        }
        Ok(Claim {
            bill,
            period_number: now,
            streak,
            parts,
        })
    }

    pub(super) fn claim(&self, world: &mut World, player: Player) -> Outcome {
        let claim = self.check(world, player)?;
        let reason = format!("reward {}", self.offer.id);
        claim.bill.charge(world, player, &reason)?;
        player.set(world, &self.variable("period"), claim.period_number);
        player.set(world, &self.variable("streak"), claim.streak);
        player.add(world, TOTAL, 1);
        outbox::confirm(world, player);

        let tokens = Tokens::new()
            .with("reward", &self.offer.card.name)
            .with("streak", claim.streak);
        let contents = claim.parts.iter().map(|part| part.summary(world, player));
        let contents = Styled::join(contents.filter(|it| !it.is_empty()), ", ");
        notice("rewards.claimed")
            .with_all(&tokens)
            .with("rewards", contents)
            .send(world, player);
        for part in claim.parts {
            part.run(world, player, Cause::new(&reason, tokens.clone()));
        }
        emit(
            world,
            ClaimEvent {
                player,
                module: "rewards",
                id: self.offer.id.clone(),
            },
        );
        Ok(())
    }
}

fn ready_count(world: &World, player: Player) -> usize {
    let rewards = world.config::<Rewards>();
    rewards
        .all
        .iter()
        .filter(|reward| reward.check(world, player).is_ok())
        .count()
}

pub(super) fn remind(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let count = ready_count(world, player);
    if count > 0 {
        notice("rewards.waiting")
            .with("count", count)
            .send(world, player);
    }
}

pub(super) fn placeholders() -> [Placeholder; 2] {
    let streak = |world: &World, player, id: &str| {
        Some(world.config::<Rewards>().get(id)?.streak(world, player))
    };
    [
        Placeholder::of_player(
            "rungstone_rewards_ready",
            "How many rewards can be claimed now",
            |world, player, _| Some(ready_count(world, player)),
        ),
        Placeholder::of_player(
            "rungstone_rewards_streak_<reward>",
            "How many times in a row it has been claimed",
            streak,
        )
        .with_ids(reward_ids),
    ]
}
