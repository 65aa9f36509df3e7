//! Skins that change how worn armor looks, the wardrobe and its shop, and the crate that gives
//! them. The crate runs on [`rungstone_core::crates`].
//!
//! Each file uses only those above it:
//!
//! - `settings`: `config.yml`.
//! - `skins`: what a skin is, and the files that declare them.
//! - `access`: who may use the wardrobe and the shop.
//! - `ownership`: which skins a player may wear.
//! - `items`: skin items and removers.
//! - `frames`: the leather that is shown in place of skinned armor.
//! - `wearing`: which skin each worn piece shows, drawn in every tick.
//! - `unlocks`: granting and revoking a skin.
//! - `wardrobe`: the commands that choose a skin.
//! - `shop`: buying a skin.
//! - `wardrobe_menu`: the wardrobe's screen.
//! - `fitting_room`: the wardrobe in 3D.
//! - `admin`: the staff commands, apart from the crate's.
//! - `skin_crate`: the crate, described for the engine.
//! - `crate_commands`: the commands of the crate, for players and for staff.
//! - `placeholders`: `%exyliaarmorskin_…%`.

mod access;
mod admin;
mod crate_commands;
mod fitting_room;
mod frames;
mod items;
mod ownership;
mod placeholders;
mod settings;
mod shop;
mod skin_crate;
mod skins;
mod unlocks;
mod wardrobe;
mod wardrobe_menu;
mod wearing;

use rungstone_core::crates;
use rungstone_core::prelude::*;

pub(crate) struct ArmorSkinPlugin;

impl Plugin for ArmorSkinPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("armorskin")
            .add_progress("armorskin", &["armorskin.", "crates."])
            .add_config::<settings::Settings>()
            .add_config::<skins::Catalogue>()
            .add_config::<skin_crate::SkinCrate>()
            .add_commands(wardrobe::commands())
            .add_plugins(fitting_room::FittingRoomPlugin)
            .add_commands(shop::commands())
            .add_commands(admin::commands())
            .add_commands(crate_commands::key_commands())
            .add_commands(crate_commands::opening_commands())
            .add_commands(crate_commands::block_commands())
            .add_placeholders(placeholders::all())
            .add_counters(skin_crate::counters)
            .add_menu(wardrobe_menu::menu())
            .add_menu(shop::menu())
            .add_menu(skin_crate::amounts_menu())
            .add_menu(skin_crate::odds_menu())
            .add_menu(skin_crate::reels_menu())
            .add_item_use(items::use_on_armor)
            .init_resource::<frames::WornArmor>()
            .on(wearing::start_on_join)
            .on(wearing::restart_after_reload)
            .on(wearing::refresh_on_permission_change)
            .on(wearing::animate)
            .on(skin_crate::emit_prize_event);
        crates::add_source(app, |world| vec![skin_crate::current(world)]);
    }
}
