//! Drives a bare Valence server and then Rungstone with the same clients, and compares them.
//!
//! - `version` and `wire` speak the protocol, and `client` is one player.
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

/// That of the `rungstone` program, for both servers.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> anyhow::Result<()> {
    let Cli { load, json, role } = Cli::parse();
    let layout = Layout {
        players: load.players,
        is_crowd: load.crowd,
        has_upgrades: load.upgrades,
        scene: match load.map {
            Some(chunks) => Scene::Map { chunks },
            None if load.mine => Scene::Mine,
            None => Scene::Fields,
        },
    };
    match role {
        Some(Role::Bare) => return bare::serve(layout),
        Some(Role::Real { folder }) => return child::serve_real(&folder),
        None => {}
    }
    let bare = if load.no_bare || layout.scene != Scene::Fields {
        None
    } else {
        Some(trial::run(load, layout, None)?)
    };
    let folder = Folder::prepare(layout, load.stored)?;
    let real = trial::run(load, layout, Some(&folder))?;
    let report = Report::new(load, real, bare);
    report.print();
    if json {
        println!("{}", serde_json::to_string(&report)?);
    }
    Ok(())
}
