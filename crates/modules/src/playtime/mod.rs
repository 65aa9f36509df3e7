//! Counts the time that a player is at the keyboard, and unlocks rewards with it.

mod commands;
mod meter;
mod rewards;

use std::time::Duration;

use rungstone_core::commands::args;
use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::state::events::{ActivityEvent, JoinEvent, PlayerSecondEvent, QuitEvent};
use rungstone_core::text::messages::{dash, fraction_done, progress_bar};

use self::rewards::{Reward, Rewards};

const MILLIS: &str = "playtime.millis";
const REWARDS_CLAIMED: &str = "playtime.rewards";

pub(crate) struct PlaytimePlugin;

impl Plugin for PlaytimePlugin {
    fn build(&self, app: &mut App) {
        let menu = Menu::new("playtime", "modules/playtime/menus/rewards.yml");
        app.add_messages("playtime")
            .add_progress("playtime", &["playtime."])
            .add_config::<Rewards>()
            .add_commands(commands::all())
            .add_placeholders(placeholders())
            .add_menu(menu.paged_list("rewards", &["claimed", "ready", "locked"], entries))
            .add_counters(|_| args::words(&[MILLIS, REWARDS_CLAIMED]))
            .on(|world, &JoinEvent(player)| {
                meter::start(world, player);
                rewards::greet(world, player);
            })
            .on(|world, &ActivityEvent(player)| meter::wake(world, player))
            .on(|world, &PlayerSecondEvent(player)| {
                let before = played(world, player);
                meter::collect(world, player);
                rewards::unlock(world, player, before);
            })
            .on(|world, &QuitEvent(player)| meter::collect(world, player));
    }
}

fn played(world: &World, player: Player) -> Duration {
    duration::from_millis(player.count(world, MILLIS))
}

fn entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let played = played(world, viewer.player);
    let entry = |reward: &Reward| {
        let state = match reward.is_claimed(world, viewer.player) {
            true => "claimed",
            false if played >= reward.time => "ready",
            false => "locked",
        };
        let share = fraction_done(
            duration::to_millis(played),
            duration::to_millis(reward.time),
        );
        let tokens = Tokens::new()
            .with("required", duration::show(reward.time))
            .with(
                "remaining",
                duration::show_left(reward.time.saturating_sub(played)),
            )
            .with("progress_bar", progress_bar(world, share));
        reward.card.entry(world, viewer, &reward.id, state, tokens)
    };
    page.of(&world.config::<Rewards>().all).map(entry).collect()
}

fn placeholders() -> [Placeholder; 7] {
    let of_time = |name: &str, description, show: fn(Duration) -> String| {
        let pattern = format!("survivalcore_playtime{name}");
        Placeholder::of_player(pattern, description, move |world, player, _| {
            Some(show(played(world, player)))
        })
    };
    let of_next = |name: &str, description, show: fn(&World, &Reward, Duration) -> Styled| {
        Placeholder::of_player(
            format!("survivalcore_playtime{name}"),
            description,
            move |world, player, _| {
                let rewards = world.config::<Rewards>();
                let next = rewards.unclaimed(world, player).next();
                Some(next.map_or_else(
                    || dash(world),
                    |next| show(world, next, played(world, player)),
                ))
            },
        )
    };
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
        of_next(
            "_next_reward",
            "The first unclaimed reward",
            |_, next, _| next.card.name.clone(),
        ),
        of_next(
            "_next_reward_remaining",
            "Time until it unlocks, or Now",
            |world, next, played| {
                rungstone_core::text::messages::time_left(world, next.time.saturating_sub(played))
            },
        ),
        Placeholder::of_player(
            "survivalcore_playtime_rewards_claimed",
            "Rewards claimed",
            |world, player, _| {
                Some(
                    world
                        .config::<Rewards>()
                        .all
                        .iter()
                        .filter(|it| it.is_claimed(world, player))
                        .count(),
                )
            },
        ),
    ]
}
