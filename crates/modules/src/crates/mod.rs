//! The owner's own crates, with any prizes. They run on [`rungstone_core::crates`].
//!
//! - `tiers` reads `tiers.yml`, and `prizes` reads what a crate can give.
//! - `wiring` names what the engine stores, says and shows for a crate.
//! - `config` reads `crates.yml`.
//! - `menu` lists the crates.
//! - `commands` has `/crates` and `/keys`, and `admin` has `/cratesadmin`.

mod admin;
mod commands;
mod config;
mod menu;
mod prizes;
mod tiers;
mod wiring;

use rungstone_core::crates::{self, keys};
use rungstone_core::prelude::*;

pub(crate) struct CratesPlugin;

impl Plugin for CratesPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("crates")
            .add_progress("crates", &["crate.", "crates."])
            .add_config::<tiers::Tiers>()
            .add_config::<config::Crates>()
            .add_commands(commands::all())
            .add_commands(admin::all())
            .add_placeholders([keys_placeholder()])
            .add_counters(config::counters)
            .add_menu(menu::crate_list());
        for menu in wiring::menus() {
            app.add_menu(menu);
        }
        crates::add_source(app, |world| world.config::<config::Crates>().0.clone());
    }
}

fn keys_placeholder() -> Placeholder {
    let balance = |world: &World, player, id: &str| {
        Some(keys::balance(world, player, &*crates::find(world, id)?))
    };
    Placeholder::of_player("rungstone_keys_<crate>", "Virtual keys of a crate", balance)
        .with_ids(commands::crate_ids)
}
