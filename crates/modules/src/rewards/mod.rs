//! Rewards that can be claimed once a day, a week or a month, with streaks, and rewards for levels.
//!
//! - `config` reads `rewards.yml`.
//! - `claim` says whether a reward is ready, and pays it.
//! - `levels` pays for each new level.
//! - `menu` lists the rewards, and `commands` has `/rewards`.

mod claim;
mod commands;
mod config;
mod levels;
mod menu;

use rungstone_core::prelude::*;

pub(crate) struct RewardsPlugin;

impl Plugin for RewardsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("rewards")
            .add_progress("rewards", &["rewards."])
            .add_config::<config::Rewards>()
            .add_commands(commands::all())
            .add_placeholders(claim::placeholders())
            .add_counters(claim::counters)
            .add_menu(menu::rewards())
            .on(claim::remind)
            .on(levels::pay);
    }
}
