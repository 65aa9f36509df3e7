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

pub(crate) use self::reload::finish_reload;
pub use self::reload::{await_files, is_reloading, reload};
use crate::commands::{self, Call, Outcome, command};
use crate::goods::inventory;
use crate::runtime::events::listen;
use crate::runtime::manifest::Manifest;
use crate::runtime::profiler;
use crate::saving;
use crate::state::player;
use crate::text::Template;
use crate::text::messages::notice;

pub(crate) struct AdminPlugin;

impl Plugin for AdminPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        world.init_resource::<reload::Reloads>();
        commands::add(
            world,
            [
                command("deliveries", deliveries).changes(),
                command("help [command]", help),
                command("stop", stop),
                command("rungstone reload", reload),
                command("rungstone status", status),
            ],
        );
        commands::add(world, reset::commands());
        commands::add(world, papi::commands());
        commands::add(world, audit::commands());
        commands::add(world, inbox::commands());
        listen(world, last_run::recall);
        listen(world, last_run::remember);
        listen(world, backups::daily);
    }
}

fn deliveries(world: &mut World, call: &Call) -> Outcome {
    inventory::collect_deliveries(world, call.sender()?)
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
    let (mean, longest) = profiler::tick_times(world);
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
    let costs = profiler::costs(world)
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
