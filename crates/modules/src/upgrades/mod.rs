//! Levels that a player buys and keeps, which make their harvesting better.
//!
//! - `config` reads `upgrades.yml`.
//! - `levels` has what a player owns, and what the next level costs.
//! - `effects` puts their levels to work.
//! - `autosell` sells for those who have that upgrade.
//! - `menu` lists the upgrades, and `commands` has `/upgrades` and `/upgradesadmin`.

mod autosell;
mod commands;
mod config;
mod effects;
mod levels;
mod menu;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{HarvestEvent, JoinEvent, KillEvent, ResetEvent};

pub(crate) struct UpgradesPlugin;

impl Plugin for UpgradesPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("upgrades")
            .add_progress("upgrades", &["upgrades."])
            .add_config::<config::Upgrades>()
            .add_commands(commands::all())
            .add_placeholders([levels::placeholder()])
            .add_counters(levels::counters)
            .add_menu(menu::upgrades())
            .on(|world, &JoinEvent(player)| effects::apply(world, player))
            .on(|world, &ResetEvent(player)| effects::apply(world, player))
            .on(effects::apply_after_reload)
            .on(effects::roll_chances)
            .on(|world, harvest: &HarvestEvent| autosell::note_work(world, harvest.player))
            .on(|world, kill: &KillEvent| autosell::note_work(world, kill.player))
            .on(autosell::sell_if_due);
    }
}
