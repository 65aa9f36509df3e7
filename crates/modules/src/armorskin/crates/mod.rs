//! The crate. Keys are spent, prizes drawn and the result stored as one change; the reels and the
//! 3D opening only show it afterwards.

mod blocks;
mod keys;
mod odds;
mod opening;
mod reels;
mod screens;
mod settings;
mod show;
mod spatial;
mod stage;

use rungstone_core::commands::args;
use rungstone_core::prelude::*;

pub(super) use self::settings::{CrateSettings, Tier};

pub(super) const KEYS: &str = "armorskin.keys";
pub(super) const PITY: &str = "armorskin.pity";
const OPENED: &str = "crates.opened";

pub(super) struct CratePlugin;

impl Plugin for CratePlugin {
    fn build(&self, app: &mut App) {
        app.add_config::<stage::Scenery>()
            .add_commands(keys::commands())
            .add_commands(screens::commands())
            .add_menu(screens::how_many())
            .add_menu(screens::odds())
            .add_menu(reels::menu())
            .add_counters(|_| args::words(&[OPENED, KEYS]))
            .add_plugins((blocks::BlocksPlugin, show::ShowPlugin))
            .on(keys::give_start_keys)
            .on(spatial::press);
    }
}
