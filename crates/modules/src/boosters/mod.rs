//! Multipliers on money and experience, for one player or for everyone, that run for a time.
//!
//! - `config` reads the settings.
//! - `booster` is one booster, and how it is stored.
//! - `multiplier` combines those that are running, and the lasting multipliers.
//! - `expiry` removes and announces those that have ended.
//! - `boss_bar` and `menu` show them.
//! - `commands` has `/boosters` and `/boostersadmin`.
//! - `placeholders` has `%survivalcore_boosters_…%`.

mod booster;
mod boss_bar;
mod commands;
mod config;
mod expiry;
mod menu;
mod multiplier;
mod placeholders;

use rungstone_core::access::multipliers::BoostLimit;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::state::holder::Network;
use rungstone_core::view::output::To;

pub(crate) struct BoostersPlugin;

impl Plugin for BoostersPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("boosters")
            .add_progress("boosters", &["boosters."])
            .add_config::<config::Settings>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_menu(menu::boosters())
            .insert_resource(BoostLimit(|world| {
                world.config::<config::Settings>().max_multiplier
            }))
            .add_boost(multiplier::of_player)
            .on(|world, _: &SecondEvent| expiry::remove_ended(world, Network, To::Everyone))
            .on(expiry::follow_other_servers)
            .on(|world, &PlayerSecondEvent(player)| {
                expiry::remove_ended(world, player, player.into());
                boss_bar::draw(world, player);
            });
    }
}
