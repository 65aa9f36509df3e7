//! The commands that are there whichever modules are on.

mod backups;
mod papi;
mod reset;

use bevy_app::prelude::*;
use bevy_ecs::world::World;

pub(crate) use self::reset::Resettable;
use crate::commands::{self, Call, Outcome, command};
use crate::config;
use crate::manifest::Manifest;
use crate::messages::notice;
use crate::text::Template;
use crate::{Extend, pace, player, saving};

/// More than this would scroll out of a player's chat. `rungstone check` prints them all.
const MAX_PROBLEMS_SHOWN: usize = 20;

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
        let line = notice("core.help.line").with("command", name).with("description", description);
        call.reply(world, line);
    }
    Ok(())
}

fn stop(world: &mut World, call: &Call) -> Outcome {
    call.reply(world, notice("core.stopping"));
    saving::stop(world);
    Ok(())
}

/// The handler of `/rungstone reload`, for a module that offers it under its own name.
pub fn reload(world: &mut World, call: &Call) -> Outcome {
    let mut problems = config::reload(world);
    problems.sort_by_key(|problem| !problem.is_error());
    for problem in problems.iter().take(MAX_PROBLEMS_SHOWN) {
        let line = match problem.is_error() {
            true => notice("core.reload.error"),
            false => notice("core.reload.warning"),
        };
        call.reply(world, line.with("problem", problem.to_string()));
    }
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    if errors > 0 {
        return Err(notice("core.reload.failed").with("count", errors));
    }
    call.reply(world, notice("core.reload.done").with("count", problems.len()));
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
    call.reply(world, report);
    let costs = pace::costs(world).into_iter().map(|(name, it)| format!("{name} {}", millis(it)));
    let costs = costs.collect::<Vec<_>>().join(", ");
    call.reply(world, notice("core.status.costs").with("costs", costs));
    let peers = saving::peers(world).join(", ");
    if !peers.is_empty() {
        let id = saving::server_id(world).to_owned();
        call.reply(world, notice("core.status.network").with("id", id).with("servers", peers));
    }
    Ok(())
}
