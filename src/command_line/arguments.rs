//! The subcommands and their flags. Their doc comments are what `--help` prints.

use std::path::PathBuf;

use clap::{Args, Parser, value_parser};
use rungstone_core::text::Locale;

use super::languages;
use super::settings::Flags;

/// A Minecraft server with ranks, farming and rewards built in.
#[derive(Parser)]
#[command(version)]
pub(super) enum Command {
    /// Write any missing default file, then serve
    Run {
        #[command(flatten)]
        folder: FolderFlag,
        #[command(flatten)]
        flags: Flags,
    },
    /// Write the missing default files, and schemas for editors
    Init(FolderFlag),
    /// Load every file, read the map, and print every problem; exit 1 if one is an error
    Check {
        #[command(flatten)]
        folder: FolderFlag,
        /// Instead, print a blank pair for each text that this language lacks
        #[arg(long, value_name = "CODE", value_parser = languages::parse_code)]
        language: Option<Locale>,
    },
    /// Play the game with a model player, and report how long each rank, prestige and key takes
    Pace {
        #[command(flatten)]
        folder: FolderFlag,
        #[command(flatten)]
        flags: PaceFlags,
    },
    /// Copy the database, even while a server is using it
    Backup {
        #[command(flatten)]
        folder: FolderFlag,
        /// The new file to write
        file: PathBuf,
        /// The database to copy, instead of the one in server.yml
        #[arg(long, value_name = "URL")]
        database: Option<String>,
    },
    /// Go back to a backup, while the server is stopped; the database that it replaces is kept
    Restore {
        #[command(flatten)]
        folder: FolderFlag,
        /// The backup
        file: PathBuf,
        /// The database to replace, instead of the one in server.yml
        #[arg(long, value_name = "URL")]
        database: Option<String>,
    },
    /// Copy a SQLite database into a new PostgreSQL one, while its server is stopped
    Transfer {
        #[command(flatten)]
        folder: FolderFlag,
        /// The file to read, such as a backup, instead of the database in server.yml
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        /// postgres://USER:PASSWORD@HOST/DATABASE
        url: String,
    },
    /// Bring over another server or plugin, and list what did not carry over
    #[command(subcommand)]
    Import(ImportSource),
    /// Print the tables of commands, permissions, placeholders and tokens
    Reference(FolderFlag),
}

#[derive(Args)]
pub(super) struct FolderFlag {
    /// The server folder
    #[arg(long, default_value = "server")]
    pub(super) dir: PathBuf,
}

#[derive(Args)]
pub(super) struct PaceFlags {
    /// How many times a second the player swings, from 0.1 to 20
    #[arg(long, default_value = "3", value_name = "N", value_parser = parse_speed)]
    pub(super) crops_per_second: f64,
    /// How long they play each day
    #[arg(long, default_value = "60", value_name = "N", value_parser = value_parser!(u32).range(1..=1440))]
    pub(super) minutes_a_day: u32,
    /// Stop after this many hours of play, if a second prestige has not come by then
    #[arg(long, default_value = "24", value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    pub(super) hours: u32,
    /// Also write the report, with charts, to this file
    #[arg(long, value_name = "FILE")]
    pub(super) html: Option<PathBuf>,
}

/// A client breaks at most one block in a tick.
fn parse_speed(text: &str) -> Result<f64, &'static str> {
    let speed = text
        .parse()
        .ok()
        .filter(|speed| (0.1..=20.0).contains(speed));
    speed.ok_or("write a number from 0.1 to 20, such as 2.5")
}

#[derive(clap::Subcommand)]
pub(super) enum ImportSource {
    /// Bring over the settings, world, players and plugins of a Paper server
    Server {
        #[command(flatten)]
        folder: FolderFlag,
        /// The old server's folder, which is only read
        old_server: PathBuf,
        /// Print the report, and write nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Make ranks.yml from Rankup3's rankups.yml
    Rankup3 {
        #[command(flatten)]
        folder: FolderFlag,
        file: PathBuf,
    },
    /// Make groups.yml from LuckPerms' storage or export
    Luckperms {
        #[command(flatten)]
        folder: FolderFlag,
        /// yaml-storage, its groups folder, or the file of /lp export
        groups: PathBuf,
    },
}
