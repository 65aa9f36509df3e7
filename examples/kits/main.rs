//! A whole module on the public interface: kits with a YAML file, gates, rewards, a menu, messages
//! and a placeholder. It runs in Rungstone's world, and does not authenticate players.
//!
//! `cargo run --example kits -- [folder] [address]`

mod commands;
mod config;
mod menu;

use rungstone::Rungstone;
use rungstone::module::{Extend, Placeholder};
use valence::inventory::InventoryPlugin;
use valence::prelude::{App, ConnectionMode, DefaultPlugins, PluginGroup};

fn kits(app: &mut App) {
    app.add_messages("kits")
        .add_progress("kits", &["kits."])
        .add_config::<config::Kits>()
        .add_commands(commands::all())
        .add_menu(menu::menu())
        .add_placeholders([Placeholder::of_player(
            "kits_ready",
            "How many kits the player can claim now",
            |world, player, _| Some(commands::count_ready(world, player)),
        )]);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let rungstone = Rungstone::new(arguments.next().unwrap_or("server".to_owned()))
        .with_world()
        .with_console()
        .module("kits", kits)
        .file(config::PATH, include_str!("kits.yml"))
        .file(menu::PATH, include_str!("menu.yml"))
        .file("modules/kits/messages.yml", include_str!("messages.yml"));
    rungstone.write_defaults()?;

    let address = arguments.next().unwrap_or("127.0.0.1:25565".to_owned());
    let plugins = DefaultPlugins.build().disable::<InventoryPlugin>();
    let mut app = App::new();
    app.add_plugins(rungstone::every_version(
        plugins,
        address.parse()?,
        ConnectionMode::Offline,
    )?);
    for warning in rungstone.install(&mut app)? {
        println!("{warning}");
    }
    app.run();
    Ok(())
}
