//! The command line.

mod console;
mod server;
mod settings;

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, Parser};
use rungstone_store::Database;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::settings::{Flags, Settings};
use crate::{Problem, Rungstone};

/// A Minecraft 1.20.1 server with ranks, farming and rewards built in.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Write any missing default file, then serve
    Run {
        #[command(flatten)]
        folder: FolderFlag,
        #[command(flatten)]
        flags: Flags,
    },
    /// Only write the missing default files
    Init(FolderFlag),
    /// Load every file and print every problem; exit 1 if one is an error
    Check(FolderFlag),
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
    /// Copy a SQLite database into a new PostgreSQL one, while its server is stopped
    Transfer {
        #[command(flatten)]
        folder: FolderFlag,
        /// The file to read, such as a backup, instead of the database in server.yml
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        /// postgres://<user>:<password>@<host>/<database>
        url: String,
    },
}

#[derive(Args)]
struct FolderFlag {
    /// The server folder
    #[arg(long, default_value = "server")]
    dir: PathBuf,
}

/// `after_tick` is told how long each tick of a server took.
pub fn run(words: impl Iterator<Item = OsString>, after_tick: fn(Duration)) -> anyhow::Result<()> {
    let command = Command::parse_from(words);
    // Valence warns of every malformed packet, which would let a client flood the log.
    let levels = Targets::new().with_default(Level::ERROR).with_target("rungstone", Level::INFO);
    let format = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_ansi(std::io::stdout().is_terminal());
    tracing_subscriber::registry().with(format.log_internal_errors(false)).with(levels).init();
    obey(command, after_tick).inspect_err(|error| {
        if let Some(crate::Error::Files(problems)) = error.downcast_ref() {
            print(problems);
        }
    })
}

fn obey(command: Command, after_tick: fn(Duration)) -> anyhow::Result<()> {
    match command {
        Command::Run { folder: FolderFlag { dir }, flags } => {
            write_defaults(&dir)?;
            let (settings, mut problems) = Settings::read(&dir, flags);
            if problems.iter().any(Problem::is_error) {
                problems.extend(Rungstone::new(&dir).with_world().check());
            }
            report(problems)?;
            server::serve(&dir, settings, after_tick)?;
        }
        Command::Init(FolderFlag { dir }) => {
            println!("wrote {} files to {}", write_defaults(&dir)?, dir.display());
        }
        Command::Check(FolderFlag { dir }) => {
            anyhow::ensure!(
                dir.is_dir(),
                "{} is not a folder; `rungstone init` makes one",
                dir.display()
            );
            let (_, problems) = Settings::read(&dir, Flags::default());
            let count = report([problems, Rungstone::new(&dir).with_world().check()].concat())?;
            println!("no errors, {count} warning{}", if count == 1 { "" } else { "s" });
        }
        Command::Backup { folder: FolderFlag { dir }, file, database } => {
            let url = database.map_or_else(|| configured_database(&dir), Ok)?;
            rungstone_store::backup(&Database::parse(&url, &dir)?, &file)?;
            println!("wrote {}", file.display());
        }
        Command::Transfer { folder: FolderFlag { dir }, from, url } => {
            let from = match from {
                Some(file) => Database::file(file),
                None => Database::parse(&configured_database(&dir)?, &dir)?,
            };
            for (table, rows) in rungstone_store::transfer(&from, &Database::parse(&url, &dir)?)? {
                println!("{table}: {rows}");
            }
            println!("copied every row; now set `database` in server.yml to the new URL");
        }
    }
    Ok(())
}

fn configured_database(dir: &Path) -> anyhow::Result<String> {
    let (settings, problems) = Settings::read(dir, Flags::default());
    report(problems)?;
    Ok(settings.database)
}

fn write_defaults(dir: &Path) -> anyhow::Result<usize> {
    Ok(Rungstone::new(dir).write_defaults()? + Settings::folder(dir).write_missing()?)
}

/// Fails if one is an error, and otherwise prints and counts them.
fn report(problems: Vec<Problem>) -> Result<usize, crate::Error> {
    if problems.iter().any(Problem::is_error) {
        return Err(crate::Error::Files(problems));
    }
    print(&problems);
    Ok(problems.len())
}

fn print(problems: &[Problem]) {
    problems.iter().for_each(|problem| println!("{problem}"));
}
