//! `%survivalcore_playtime…%`

use std::time::Duration;

use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::text::messages;

use super::config::{Reward, Rewards};
use super::progress::played;

pub(super) fn all() -> [Placeholder; 7] {
    [
        of_time("", "Time played: 1h 5m 3s", duration::show),
        of_time("_seconds", "Time played, in seconds", |time| {
            time.as_secs().to_string()
        }),
        of_time("_millis", "Time played, in milliseconds", |time| {
            time.as_millis().to_string()
        }),
        of_time("_hours", "Time played, in whole hours", |time| {
            (time.as_secs() / 3600).to_string()
        }),
        of_next_reward(
            "_next_reward",
            "The first unclaimed reward",
            |_, next, _| next.card.name.clone(),
        ),
        of_next_reward(
            "_next_reward_remaining",
            "Time until it unlocks, or Now",
            |world, next, played| messages::time_left(world, next.time.saturating_sub(played)),
        ),
        Placeholder::of_player(
            "survivalcore_playtime_rewards_claimed",
            "Rewards claimed",
            |world, player, _| Some(count_claimed(world, player)),
        ),
    ]
}

fn of_time(ending: &str, description: &'static str, show: fn(Duration) -> String) -> Placeholder {
    let pattern = format!("survivalcore_playtime{ending}");
    Placeholder::of_player(pattern, description, move |world, player, _| {
        Some(show(played(world, player)))
    })
}

/// `show` is given the first unclaimed reward and the time played.
fn of_next_reward(
    ending: &str,
    description: &'static str,
    show: fn(&World, &Reward, Duration) -> Styled,
) -> Placeholder {
    let pattern = format!("survivalcore_playtime{ending}");
    Placeholder::of_player(pattern, description, move |world, player, _| {
        let rewards = world.config::<Rewards>();
        let is_unclaimed = |reward: &&Reward| !reward.is_claimed(world, player);
        Some(match rewards.all.iter().find(is_unclaimed) {
            Some(next) => show(world, next, played(world, player)),
            None => messages::dash(world),
        })
    })
}

fn count_claimed(world: &World, player: Player) -> usize {
    let rewards = world.config::<Rewards>();
    rewards
        .all
        .iter()
        .filter(|reward| reward.is_claimed(world, player))
        .count()
}
