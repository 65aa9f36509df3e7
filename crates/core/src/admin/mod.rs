//! The commands that are there whichever modules are on.

mod audit;
mod backups;
mod inbox;
mod last_run;
mod papi;
mod reload;
mod reset;

use bevy_app::prelude::*;
use bevy_ecs::world::World;

pub use self::reload::{await_files, is_reloading, reload};
pub(crate) use self::reload::{awaited_reloads, finish_reload};
pub(crate) use self::reset::Resettable;
use crate::commands::{self, Call, Outcome, command};
use crate::manifest::Manifest;
use crate::messages::notice;
use crate::text::Template;
use crate::{Extend, pace, player, saving};

pub(crate) struct AdminPlugin;

impl Plugin for AdminPlugin {
    fn build(&self, app: &mut App) {
        app.add_commands([
            command("help [command]", help),
            command("stop", stop),
            command("rungstone reload", reload),
            command("rungstone status", status),
        ])
        .add_commands(reset::commands())
        .add_commands(papi::commands())
        .add_commands(audit::commands())
        .add_commands(inbox::commands())
        .init_resource::<reload::Reloads>()
        .on(last_run::recall)
        .on(last_run::remember)
        .on(backups::daily);
    }
}

fn help(world: &mut World, call: &Call) -> Outcome {
    let name = call.text("command").trim_start_matches('/');
    if !name.is_empty() {
        call.reply(world, commands::usage(world, call.sender, &[name]));
        return Ok(());
    }
    call.reply(world, notice("core.help.header"));
    for name in commands::available(world, call.sender) {
        let entry = world.resource::<Manifest>().commands.get(name);
        let description = entry.map_or("", |entry| &entry.description);
        let description = Template::translated(description, world).fixed();
        let line = notice("core.help.line")
            .with("command", name)
            .with("description", description);
        call.reply(world, line);
    }
    Ok(())
}

fn stop(world: &mut World, call: &Call) -> Outcome {
    call.reply(world, notice("core.stopping"));
    saving::stop(world);
    Ok(())
}

fn status(world: &mut World, call: &Call) -> Outcome {
    let (mean, longest) = pace::tick_times(world);
    let millis = |time: std::time::Duration| format!("{:.2}", time.as_secs_f64() * 1000.0);
    let manifest = world.resource::<Manifest>();
    let report = notice("core.status.report")
        .with("name", &manifest.name)
        .with("version", &manifest.version)
        .with("mean", millis(mean))
        .with("longest", millis(longest))
        .with("online", player::online(world).len())
        .with("held", player::held(world).len())
        .with("store", saving::status(world).bare(world));
    let mut lines = vec![report];
    let costs = pace::costs(world)
        .into_iter()
        .map(|(name, it)| format!("{name} {}", millis(it)));
    let costs = costs.collect::<Vec<_>>().join(", ");
    lines.push(notice("core.status.costs").with("costs", costs));
    let peers = saving::peers(world).join(", ");
    if !peers.is_empty() {
        let id = saving::server_id(world).to_owned();
        lines.push(
            notice("core.status.network")
                .with("id", id)
                .with("servers", peers),
        );
    }
    // It says why everything else is held, so like a refusal it does not wait for the store.
    for line in lines {
        call.sender.refuse(world, line);
    }
    Ok(())
}
