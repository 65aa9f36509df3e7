//! Drives a bare Valence server and then Rungstone with the same clients, and compares them.

mod bare;
mod child;
mod client;
mod folder;
mod layout;
mod report;
mod trial;
mod version;
mod wire;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use self::folder::Folder;
use self::layout::Layout;
use self::report::Report;
use self::version::Version;

/// That of the `rungstone` program, for both servers.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(about)]
struct Cli {
    #[command(flatten)]
    load: Load,
    /// End with one line of JSON
    #[arg(long)]
    json: bool,
    #[command(subcommand)]
    role: Option<Role>,
}

#[derive(Args, Clone, Copy)]
struct Load {
    /// They join at 100 a second
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(..=2000))]
    players: u32,
    /// How long each server is measured, once all have joined
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// The version that Rungstone's clients speak. The bare server knows only 1.20.1
    #[arg(long, value_name = "VERSION", default_value = "1.20.1")]
    client: Version,
    /// Stand together, instead of spread over 1000 x 1000 blocks
    #[arg(long)]
    crowd: bool,
    /// Each second, one player in a hundred leaves and comes back
    #[arg(long)]
    churn: bool,
    /// How many more profiles the database holds
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=2_000_000))]
    stored: u32,
    /// Leave out the bare server, and so the ratio
    #[arg(long)]
    no_bare: bool,
}

/// Each server is this program again, in a process of its own.
#[derive(Subcommand)]
enum Role {
    #[command(hide = true)]
    Bare,
    #[command(hide = true)]
    Real { folder: PathBuf },
}

fn main() -> anyhow::Result<()> {
    let Cli { load, json, role } = Cli::parse();
    let layout = Layout {
        players: load.players,
        is_crowd: load.crowd,
    };
    match role {
        Some(Role::Bare) => return bare::serve(layout),
        Some(Role::Real { folder }) => return child::serve_real(&folder),
        None => {}
    }
    let bare = (!load.no_bare)
        .then(|| trial::run(load, layout, None))
        .transpose()?;
    let folder = Folder::prepare(layout, load.stored)?;
    let report = Report::new(load, trial::run(load, layout, Some(&folder))?, bare);
    report.print();
    if json {
        println!("{}", serde_json::to_string(&report)?);
    }
    Ok(())
}
