//! Warps, homes, and teleports to other players and back.
//!
//! - `settings` reads `config.yml`.
//! - `spot` is a stored place, and `journey` is the one way in which all of these move a player.
//! - `warps` reads `warps.yml`, and `warp_commands` has `/warp`, `/setwarp` and `/delwarp`.
//! - `homes` has `/home`, `/sethome` and `/delhome`.
//! - `requests` has `/tpa`, `/tpaccept` and `/tpdeny`, and `back` has `/back`.

mod back;
mod homes;
mod journey;
mod requests;
mod settings;
mod spot;
mod warp_commands;
mod warps;

use rungstone_core::prelude::*;

pub(crate) struct TravelPlugin;

impl Plugin for TravelPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("travel")
            .add_progress("travel", &["travel."])
            .add_config::<settings::Settings>()
            .add_config::<warps::Warps>()
            .add_commands(warp_commands::all())
            .add_commands(homes::commands())
            .add_commands(requests::commands())
            .add_commands(back::commands())
            .add_placeholders(homes::placeholders())
            .add_counters(warps::counters)
            .add_menu(warps::menu())
            .on(back::remember)
            .on(requests::forget_on_quit);
    }
}
