//! The commands that are there whichever modules are on.
//!
//! - `backups` makes the daily backup, and `last_run` remembers when the server last ran.
//! - `deliveries`, `help`, `papi` and `stop` are the commands of those names.
//! - `overview` is what the dashboard is told.
//! - `audit`, `inbox`, `reload`, `reset`, `status` and `web` are the parts of `/rungstone`.

mod audit;
mod backups;
mod deliveries;
mod help;
mod inbox;
mod last_run;
pub mod overview;
mod papi;
mod reload;
mod reset;
mod status;
mod stop;
pub mod web;

use bevy_app::{App, Plugin};

pub(crate) use self::reload::finish_reload;
pub use self::reload::{await_files, is_reloading, reload};
use crate::commands::{self, command};
use crate::runtime::events::listen;

pub(crate) struct AdminPlugin;

impl Plugin for AdminPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        world.init_resource::<reload::Reloads>();
        world.init_resource::<overview::FileWarnings>();
        commands::add(
            world,
            [
                command("deliveries", deliveries::deliveries).changes(),
                command("help [command]", help::help),
                command("stop", stop::stop),
                command("rungstone reload", reload),
                command("rungstone status", status::status),
            ],
        );
        commands::add(world, reset::commands());
        commands::add(world, papi::commands());
        commands::add(world, audit::commands());
        commands::add(world, inbox::commands());
        commands::add(world, web::commands());
        listen(world, last_run::recall);
        listen(world, last_run::remember);
        listen(world, backups::daily);
    }
}
