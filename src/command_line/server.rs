//! The stand-alone server: Valence, the plugins, and the loop that ticks them.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use bevy_ecs::schedule::ExecutorKind;
use bevy_tasks::{ComputeTaskPool, TaskPool};
use rungstone_core::runtime::clock::Clock;
use rungstone_core::saving::login::LoginRules;
use rungstone_core::saving::{self, StopOutcome};
use rungstone_core::text::Template;
use rungstone_host::{MaxViewDistance, ServerList};
use rungstone_protocol::{Authentication, Network};
use signal_hook::consts::{SIGINT, SIGTERM};
use valence::entity::hitbox::HitboxPlugin;
use valence::inventory::InventoryPlugin;
use valence::prelude::*;

use super::settings::Settings;
use crate::{Error, console};

const TICK: Duration = Duration::from_millis(50);
/// After a stall the loop runs at most this far behind, instead of racing to make it all up.
const MOST_CAUGHT_UP: Duration = Duration::from_millis(250);

pub(super) fn serve(
    dir: &Path,
    settings: Settings,
    after_tick: fn(Duration),
) -> anyhow::Result<()> {
    let is_signalled = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
        signal_hook::flag::register(signal, is_signalled.clone())?;
    }
    let (mut app, address) = assemble(dir, settings)?;
    // Connections wait for the first tick.
    app.update();
    tracing::info!("listening on {address}");
    console::attach(&mut app);

    let mut next_tick = Instant::now();
    let ending = loop {
        if is_signalled.swap(false, Ordering::Relaxed) {
            saving::stop(&mut app.world);
        }
        let began = Instant::now();
        app.update();
        after_tick(began.elapsed());
        if let Some(ending) =
            saving::ending(&app.world).filter(|_| rungstone_host::is_deserted(&mut app.world))
        {
            break ending;
        }
        next_tick = (next_tick + TICK).max(Instant::now() - MOST_CAUGHT_UP);
        std::thread::sleep(next_tick.saturating_duration_since(Instant::now()));
    };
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

/// SIGHUP, unless the server was started to ignore it, as `nohup` does. Linux says so in a mask.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    use signal_hook::consts::SIGHUP;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask
        .and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
        .unwrap_or(0);
    (ignored & (1 << (SIGHUP - 1)) == 0).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}

fn assemble(dir: &Path, settings: Settings) -> anyhow::Result<(App, SocketAddr)> {
    let mut app = App::new();
    let problems = match settings.plugins(dir).install(&mut app) {
        Ok(problems) | Err(Error::Files(problems)) => problems,
        Err(error) => return Err(error.into()),
    };
    super::report(dir, problems)?;
    let Settings {
        mut network,
        max_players,
        motd,
        icon,
        view_distance,
        zone,
        rcon,
        ..
    } = settings;
    app.world.resource_mut::<Clock>().zone = zone;
    app.insert_resource(MaxViewDistance(view_distance))
        .insert_resource(LoginRules {
            max_players,
            names_are_identity: network.authentication == Authentication::Offline,
        });
    rcon.map_or(Ok(()), |rcon| rcon.attach(&mut app))?;

    let mut server_list = ServerList::default();
    server_list.motd = Template::translated(&motd, &app.world).fixed().to_text();
    server_list.max_players = max_players;
    server_list.icon = icon;
    network.limits.connections = super::open_files::make_room(network.limits.connections);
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
