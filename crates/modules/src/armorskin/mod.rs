//! Skins that change how worn armor looks, the wardrobe and its shop, and the crate that gives
//! them.

mod admin;
mod crates;
mod items;
mod ownership;
mod placeholders;
mod settings;
mod shop;
mod skins;
mod wardrobe;
mod wearing;

use rungstone_core::prelude::*;

pub(crate) struct ArmorSkinPlugin;

impl Plugin for ArmorSkinPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("armorskin")
            .add_progress("armorskin", &["armorskin.", "crates."])
            .add_config::<settings::Settings>()
            .add_config::<skins::Catalogue>()
            .add_commands(wardrobe::commands())
            .add_commands(shop::commands())
            .add_commands(admin::commands())
            .add_placeholders(placeholders::all())
            .add_menu(wardrobe::menu())
            .add_menu(shop::menu())
            .add_item_use(items::use_on_piece)
            .add_plugins((wearing::WearingPlugin, crates::CratePlugin));
    }
}
