//! The stand-alone server: Valence, the plugins, and the loop that ticks them.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use bevy_ecs::schedule::ExecutorKind;
use bevy_tasks::{ComputeTaskPool, TaskPool};
use rungstone_core::admin::overview::FileWarnings;
use rungstone_core::runtime::clock::Clock;
use rungstone_core::saving::login::LoginRules;
use rungstone_core::saving::{self, StopOutcome};
use rungstone_core::text::translations::translate_plain;
use rungstone_core::text::{Styled, Template};
use rungstone_host::{MaxViewDistance, ServerList};
use rungstone_protocol::{Authentication, Network};
use rungstone_store::Database;
use signal_hook::consts::{SIGINT, SIGTERM};
use valence::entity::hitbox::HitboxPlugin;
use valence::inventory::InventoryPlugin;
use valence::prelude::*;

use super::settings::{Flags, Settings};
use super::{folder, open_files, rcon, votifier, web};
use crate::{Error, Problem, console};

const TICK: Duration = Duration::from_millis(50);
/// After a stall the loop runs at most this far behind, instead of racing to make it all up.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

pub(super) fn run(dir: &Path, flags: Flags, after_tick: fn(Duration)) -> anyhow::Result<()> {
    folder::write_defaults(dir)?;
    let (settings, mut problems) = Settings::read(dir, flags);
    // The server will not start, so the owner may as well hear of every other problem now.
    if problems.iter().any(Problem::is_error) {
        problems.extend(settings.plugins(dir).check());
    }
    folder::report(dir, problems)?;
    serve(dir, settings, after_tick)
}

fn serve(dir: &Path, settings: Settings, after_tick: fn(Duration)) -> anyhow::Result<()> {
    let is_signalled = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up_signal()) {
        signal_hook::flag::register(signal, is_signalled.clone())?;
    }
    let (mut app, address) = build_app(dir, settings)?;
    // Connections wait for the first tick.
    app.update();
    tracing::info!("listening on {address}");
    console::attach(&mut app);

    let ending = tick_until_stopped(&mut app, &is_signalled, after_tick);
    console::restore_terminal();
    match ending {
        StopOutcome::Saved => tracing::info!("saved and stopped"),
        StopOutcome::TakenOver => {
            bail!("taken over: this server was silent for too long, or another has its server-id")
        }
        StopOutcome::Broken => {
            // Closing the store would write into the file that has taken the database's place.
            std::mem::forget(app);
            bail!("stopped, since nothing more could be saved; the log says why");
        }
        StopOutcome::Unsaved => {
            // Closing the store would wait for a database that is not answering.
            std::mem::forget(app);
            bail!("the last changes could not be saved; nothing that was confirmed is lost");
        }
    }
    Ok(())
}

fn tick_until_stopped(
    app: &mut App,
    is_signalled: &AtomicBool,
    after_tick: fn(Duration),
) -> StopOutcome {
    let mut next_tick = Instant::now();
    loop {
        if is_signalled.swap(false, Ordering::Relaxed) {
            saving::stop(&mut app.world);
        }
        let began = Instant::now();
        app.update();
        let took = began.elapsed();
        after_tick(took);
        web::after_tick(&mut app.world, took);

        if let Some(ending) = saving::stop_outcome(&app.world)
            && rungstone_host::is_deserted(&mut app.world)
        {
            return ending;
        }
        next_tick = (next_tick + TICK).max(Instant::now() - MAX_CATCH_UP);
        std::thread::sleep(next_tick.saturating_duration_since(Instant::now()));
    }
}

/// SIGHUP, unless the server was started to ignore it, as `nohup` does. Linux says so in a mask.
#[cfg(unix)]
fn hang_up_signal() -> Option<i32> {
    use signal_hook::consts::SIGHUP;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask
        .and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
        .unwrap_or(0);
    let is_ignored = ignored & (1 << (SIGHUP - 1)) != 0;
    if is_ignored { None } else { Some(SIGHUP) }
}

#[cfg(not(unix))]
fn hang_up_signal() -> Option<i32> {
    None
}

fn build_app(dir: &Path, settings: Settings) -> anyhow::Result<(App, SocketAddr)> {
    let mut app = App::new();
    let problems = match settings.plugins(dir).install(&mut app) {
        Ok(problems) | Err(Error::Files(problems)) => problems,
        Err(error) => return Err(error.into()),
    };
    app.insert_resource(FileWarnings(problems.clone()));
    folder::report(dir, problems)?;

    let Settings {
        mut network,
        max_players,
        motd,
        icon,
        view_distance,
        zone,
        rcon,
        votifier,
        web,
        database,
        ..
    } = settings;
    app.world.resource_mut::<Clock>().zone = zone;
    app.insert_resource(MaxViewDistance(view_distance))
        .insert_resource(LoginRules {
            max_players,
            names_are_identity: network.authentication == Authentication::Offline,
        });
    if let Some(rcon) = rcon {
        rcon::attach(&mut app, rcon)?;
    }
    if let Some(votifier) = votifier {
        votifier::attach(&mut app, dir, votifier)?;
    }
    if let Some(web) = web {
        web::attach(&mut app, web, Database::parse(&database, dir)?)?;
    }

    let mut server_list = ServerList::default();
    server_list.motd = translated_motd(&app.world, &motd).to_text();
    server_list.max_players = max_players;
    server_list.icon = icon;
    network.limits.connections = open_files::raise_limit(network.limits.connections);
    if network.limits.connections < max_players {
        let room = network.limits.connections;
        tracing::warn!("the limit on open files leaves room for {room} players; see `ulimit -n`");
    }
    let bind = network.address;
    let network = Network::bind(network).with_context(|| format!("cannot listen on {bind}"))?;
    let address = network.address();
    let plugins = DefaultPlugins
        .build()
        .disable::<InventoryPlugin>()
        .disable::<HitboxPlugin>();
    app.insert_resource(server_list)
        .add_plugins(rungstone_host::replace_network(plugins, network));

    // Nearly every system here needs the whole world, so a pool of threads only adds hand-overs.
    ComputeTaskPool::init(TaskPool::new);
    for (_, schedule) in app.world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor_kind(ExecutorKind::SingleThreaded);
    }
    app.finish();
    app.cleanup();
    Ok((app, address))
}

/// Each line has its own translation, but a colour goes on from one line to the next.
fn translated_motd(world: &World, motd: &str) -> Styled {
    let lines: Vec<_> = motd
        .split('\n')
        .map(|line| translate_plain(world, line).plain())
        .collect();
    Template::translated(&lines.join("\n"), world).fixed()
}
