//! The command line.

pub mod declared_keys;
mod editors;
mod import;
mod log;
mod open_files;
mod output;
mod rcon;
mod reference;
mod server;
mod settings;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, Parser};
use rungstone_store::Database;

use self::output::say;
use self::settings::{Flags, Settings};
use crate::{Problem, Rungstone};

/// A Minecraft server with ranks, farming and rewards built in.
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
    /// Write the missing default files, and schemas for editors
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
    /// Make a file from another plugin's, and list what did not carry over
    #[command(subcommand)]
    Import(import::Source),
    /// Print the tables of commands, permissions, placeholders and tokens
    Reference(FolderFlag),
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
    let server_folder = if let Command::Run { folder, .. } = &command {
        Some(&*folder.dir)
    } else {
        None
    };
    log::start(server_folder)?;
    let outcome = obey(command, after_tick);
    log::finish();
    outcome
}

fn obey(command: Command, after_tick: fn(Duration)) -> anyhow::Result<()> {
    match command {
        Command::Run {
            folder: FolderFlag { dir },
            flags,
        } => {
            write_defaults(&dir)?;
            let (settings, mut problems) = Settings::read(&dir, flags);
            if problems.iter().any(Problem::is_error) {
                problems.extend(settings.plugins(&dir).check());
            }
            report(&dir, problems)?;
            server::serve(&dir, settings, after_tick)?;
        }
        Command::Init(FolderFlag { dir }) => {
            say(format!(
                "wrote {} files to {}",
                write_defaults(&dir)?,
                dir.display()
            ));
            say(format!(
                "wrote {} schemas for editors",
                editors::write_schemas(&dir)?
            ));
        }
        Command::Check(FolderFlag { dir }) => {
            require_folder(&dir)?;
            let (settings, problems) = Settings::read(&dir, Flags::default());
            let count = report(&dir, [problems, settings.plugins(&dir).check()].concat())?;
            say(format!(
                "no errors, {count} warning{}",
                if count == 1 { "" } else { "s" }
            ));
        }
        Command::Backup {
            folder: FolderFlag { dir },
            file,
            database,
        } => {
            let url = database.map_or_else(|| configured_database(&dir), Ok)?;
            rungstone_store::backup(&Database::parse(&url, &dir)?, &file)?;
            say(format!("wrote {}", file.display()));
        }
        Command::Restore {
            folder: FolderFlag { dir },
            file,
            database,
        } => {
            require_folder(&dir)?;
            let url = database.map_or_else(|| configured_database(&dir), Ok)?;
            let stamp = jiff::Timestamp::now()
                .strftime("%Y-%m-%d-%H%M%S%.3f")
                .to_string();
            let kept = rungstone_store::restore(&Database::parse(&url, &dir)?, &file, &stamp)?;
            say(format!(
                "restored {} for the server in {}",
                file.display(),
                dir.display()
            ));
            if let Some(kept) = kept {
                say(format!(
                    "the database that was there is now {}",
                    kept.display()
                ));
            }
        }
        Command::Transfer {
            folder: FolderFlag { dir },
            from,
            url,
        } => {
            let from = match from {
                Some(file) => Database::file(file),
                None => Database::parse(&configured_database(&dir)?, &dir)?,
            };
            for (table, rows) in rungstone_store::transfer(&from, &Database::parse(&url, &dir)?)? {
                say(format!("{table}: {rows}"));
            }
            say("copied every row; now set `database` in server.yml to the new URL");
        }
        Command::Import(source) => source.import()?,
        Command::Reference(FolderFlag { dir }) => {
            say(reference::markdown(&Rungstone::new(dir).with_world()).trim_end())
        }
    }
    Ok(())
}

fn require_folder(dir: &Path) -> anyhow::Result<()> {
    let name = dir.display();
    anyhow::ensure!(
        dir.is_dir(),
        "{name} is not a folder; name the server's with --dir, or make one with `rungstone init`"
    );
    Ok(())
}

fn configured_database(dir: &Path) -> anyhow::Result<String> {
    let (settings, problems) = Settings::read(dir, Flags::default());
    report(dir, problems)?;
    Ok(settings.database)
}

fn write_defaults(dir: &Path) -> anyhow::Result<usize> {
    Ok(Rungstone::new(dir).write_defaults()? + Settings::folder(dir).write_missing()?)
}

/// Prints each with its line of the file. Fails if one is an error, and otherwise counts them.
fn report(dir: &Path, problems: Vec<Problem>) -> Result<usize, crate::Error> {
    for of_file in problems.chunk_by(|a, b| a.file == b.file) {
        // That one holds passwords.
        let path = Some(&of_file[0].file)
            .filter(|it| *it != "server.yml")
            .map(|it| dir.join(it));
        let text = path
            .and_then(|path| std::fs::read_to_string(path).ok())
            .unwrap_or_default();
        let lines: Vec<_> = text.trim_start_matches('\u{feff}').lines().collect();
        for problem in of_file {
            let shown = problem
                .line
                .and_then(|at| Some(format!("\n{at:>6} | {:.120}", lines.get(at - 1)?)));
            say(format!("{problem}{}", shown.unwrap_or_default()));
        }
    }
    if problems.iter().any(Problem::is_error) {
        return Err(crate::Error::Files(problems));
    }
    Ok(problems.len())
}
