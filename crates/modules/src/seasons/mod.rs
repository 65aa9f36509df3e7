//! Rankings that last a day, a week or a month, and pay their winners. They run on
//! [`rungstone_core::periods`].
//!
//! - `config` reads the seasons.
//! - `standings` says who leads, and `results` who won last time.
//! - `menus`, `commands` and `placeholders` are what players meet.

mod commands;
mod config;
mod menus;
mod placeholders;
mod results;
mod standings;

use rungstone_core::periods;
use rungstone_core::prelude::*;

pub(crate) struct SeasonsPlugin;

impl Plugin for SeasonsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("seasons")
            .add_progress("seasons", &["seasons."])
            .add_config::<config::Seasons>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_menu(menus::list())
            .add_menu(menus::board())
            .on(results::record)
            .on(results::follow_other_servers);
        periods::add_source(app, config::NAMES, config::boards);
    }
}
