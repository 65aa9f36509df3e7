//! A ladder of ranks, each with requirements and a reward, and prestige for starting it again.
//!
//! - `keys` declares what its files may hold.
//! - `config` reads the ladder.
//! - `progress` names what is stored for each player.
//! - `climb` says where a player stands, and takes them up a rank.
//! - `prestige` trades the top rank for a prestige level.
//! - `lookups` answers other modules' questions about ranks.
//! - `automatic` reminds and promotes players without a command.
//! - `menu` shows the ladder.
//! - `commands` has `/rankup` and `/rankupadmin`.
//! - `placeholders` has `%survivalcore_rankup_…%`.

mod automatic;
mod climb;
mod commands;
mod config;
mod keys;
mod lookups;
mod menu;
mod placeholders;
mod prestige;
mod progress;

use rungstone_core::access::multipliers;
use rungstone_core::prelude::*;

pub(crate) struct RankupPlugin;

impl Plugin for RankupPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("rankup")
            .add_progress("rankup", &["rankup."])
            .add_config::<config::Ladder>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_menu(menu::ladder())
            .add_menu(menu::confirmation())
            .add_counters(progress::counters)
            .insert_resource(lookups::ranks())
            .on(automatic::remind)
            .on(automatic::promote)
            .on(automatic::announce);
        multipliers::add_source(&mut app.world, lookups::rank_multiplier);
        multipliers::add_source(&mut app.world, lookups::prestige_multiplier);
    }
}
