//! Paying one vote.

use rungstone_core::commands::args;
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::calendar::next_streak;
use rungstone_core::runtime::clock::{self, Clock};
use rungstone_core::saving;
use rungstone_core::view::outbox;

use super::config::Votes;
use super::party;

pub(super) const TOTAL: &str = "votes.total";
const STREAK: &str = "votes.streak";
const BEST_STREAK: &str = "votes.best-streak";
const LAST_DAY: &str = "votes.last-day";

pub(super) fn counters(_: &World) -> Vec<String> {
    args::words(&[TOTAL, BEST_STREAK])
}

fn day_of(world: &World, time: Timestamp) -> i64 {
    world.resource::<Clock>().day_number(time)
}

/// How many days in a row the player has voted. It is 0 once they have missed a day.
pub(super) fn streak(world: &World, player: Player) -> i64 {
    match day_of(world, clock::now(world)) - player.count(world, LAST_DAY) {
        ..=1 => player.count(world, STREAK),
        _ => 0,
    }
}

/// A refusal changes nothing, and lasts until the owner has fixed the reward.
pub(super) fn pay(world: &mut World, player: Player, site: &str, cast_at: Timestamp) -> Outcome {
    let votes = world.config::<Votes>();
    let day = day_of(world, cast_at);
    let grown = next_streak(
        player.count(world, STREAK),
        player.number(world, LAST_DAY),
        day,
    );
    let reached = votes
        .streaks
        .iter()
        .filter(|(days, _)| Some(*days) == grown);
    let rewards: Vec<_> = [&votes.reward]
        .into_iter()
        .chain(reached.map(|(_, it)| it))
        .collect();
    for reward in &rewards {
        reward.check(world)?;
    }

    if let Some(streak) = grown {
        player.set(world, LAST_DAY, day);
        player.set(world, STREAK, streak);
        player.set(
            world,
            BEST_STREAK,
            streak.max(player.count(world, BEST_STREAK)),
        );
    }
    let total = player.add(world, TOTAL, 1);
    party::count_vote(world);
    saving::audit(world, player, "vote", site, 1, "vote");
    outbox::confirm(world, player);

    let tokens = Tokens::new()
        .with("service", site)
        .with("streak", player.count(world, STREAK))
        .with("total", total);
    notice("votes.thanks").with_all(&tokens).send(world, player);
    for reward in rewards {
        reward.run(
            world,
            player,
            Cause::new(format!("vote on {site}"), tokens.clone()),
        );
    }
    Ok(())
}
