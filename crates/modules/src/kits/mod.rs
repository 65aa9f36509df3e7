//! Kits that each stand alone: a gate and a reward block.
//!
//! - `config` reads `kits.yml`.
//! - `claim` decides whether a player may have a kit, and gives it.
//! - `menus` lists the kits, and shows what one holds.
//! - `creating` writes a kit from what a player carries.
//! - `commands` has `/kit` and `/kitadmin`.

mod claim;
mod commands;
mod config;
mod creating;
mod menus;

use rungstone_core::prelude::*;

pub(crate) struct KitsPlugin;

impl Plugin for KitsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("kits")
            .add_progress("kits", &["kits."])
            .add_config::<config::Kits>()
            .add_commands(commands::all())
            .add_placeholders(claim::placeholders())
            .add_counters(claim::counters)
            .add_menu(menus::list())
            .add_menu(menus::preview());
    }
}
