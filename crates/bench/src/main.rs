//! Drives a bare Valence server and then Rungstone with the same clients, and compares them.
//!
//! - `version`, `online` and `wire` speak the protocol, and `client` is one player.
//! - `hills` generates a map, and `mine` is the workload of a large mine.
//! - `upgrades` is what `--upgrades` adds to the fields.
//! - `layout` says where everyone is, and `folder` makes Rungstone's files to match.
//! - `child` runs a server in its own process, and `bare` is the server to compare with.
//! - `arguments` has the flags.
//! - `trial` measures one server, and `report` prints the figures.

mod arguments;
mod bare;
mod child;
mod client;
mod folder;
mod hills;
mod layout;
mod mine;
mod online;
mod report;
mod trial;
mod upgrades;
mod version;
mod wire;

use clap::Parser;

use self::arguments::{Cli, Role};
use self::folder::Folder;
use self::layout::{Layout, Scene};
use self::report::Report;
use self::version::Version;

/// The width of the map of `--full`, which is 3,328 blocks.
const FULL_MAP_CHUNKS: i32 = 208;

/// That of the `rungstone` program, for both servers.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> anyhow::Result<()> {
    let Cli {
        mut load,
        database,
        json,
        role,
    } = Cli::parse();
    if load.full {
        load.client = Version::Newest;
        load.map.get_or_insert(FULL_MAP_CHUNKS);
    }
    let layout = Layout {
        players: load.players,
        is_crowd: load.crowd,
        has_upgrades: load.upgrades,
        is_full: load.full,
        servers: load.servers,
        scene: match load.map {
            Some(chunks) => Scene::Map { chunks },
            None if load.mine => Scene::Mine,
            None => Scene::Fields,
        },
    };
    match role {
        Some(Role::Bare) => return bare::serve(layout),
        Some(Role::Real { flags }) => return child::serve_real(flags),
        None => {}
    }
    let bare = if load.no_bare || layout.scene != Scene::Fields || layout.servers > 1 {
        None
    } else {
        Some(trial::run(load, layout, None)?)
    };
    let folder = Folder::prepare(layout, load.stored, database)?;
    let real = trial::run(load, layout, Some(&folder))?;
    let report = Report::new(load, real, bare);
    report.print();
    if json {
        println!("{}", serde_json::to_string(&report)?);
    }
    Ok(())
}
