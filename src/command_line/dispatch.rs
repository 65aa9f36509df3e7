//! Parses the command line, and does what it says.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use clap::Parser;
use rungstone_core::text::Locale;

use super::arguments::Command;
use super::output::say;
use super::settings::{Flags, Settings};
use super::{database, editors, folder, import, languages, log, map, pace, reference, server};
use crate::Rungstone;

/// Runs the program with these arguments. `after_tick` is told how long each tick of a server took.
pub fn run(words: impl Iterator<Item = OsString>, after_tick: fn(Duration)) -> anyhow::Result<()> {
    let command = Command::parse_from(words);
    let server_folder = match &command {
        Command::Run { folder, .. } => Some(folder.dir.as_path()),
        _ => None,
    };
    log::start(server_folder)?;
    let outcome = dispatch(command, after_tick);
    log::finish();
    outcome
}

fn dispatch(command: Command, after_tick: fn(Duration)) -> anyhow::Result<()> {
    match command {
        Command::Run { folder, flags } => server::run(&folder.dir, flags, after_tick),
        Command::Init(folder) => init(&folder.dir),
        Command::Check { folder, language } => check(&folder.dir, language),
        Command::Backup {
            folder,
            file,
            database,
        } => database::backup(&folder.dir, &file, database),
        Command::Restore {
            folder,
            file,
            database,
        } => database::restore(&folder.dir, &file, database),
        Command::Transfer { folder, from, url } => database::transfer(&folder.dir, from, &url),
        Command::Pace { folder, flags } => pace::run(&folder.dir, &flags),
        Command::Import(source) => import::run(source),
        Command::Reference(folder) => {
            let plugins = Rungstone::new(folder.dir).with_world();
            say(reference::markdown(&plugins).trim_end());
            Ok(())
        }
    }
}

fn init(dir: &Path) -> anyhow::Result<()> {
    let files = folder::write_defaults(dir)?;
    say(format!("wrote {files} files to {}", dir.display()));
    let schemas = editors::write_schemas(dir)?;
    say(format!("wrote {schemas} schemas for editors"));
    Ok(())
}

fn check(dir: &Path, language: Option<Locale>) -> anyhow::Result<()> {
    folder::require_existing(dir)?;
    let (settings, mut problems) = Settings::read(dir, Flags::default());
    if let Some(locale) = language {
        return languages::print_blank_pairs(dir, &settings, locale);
    }
    problems.extend(settings.plugins(dir).check());
    problems.extend(languages::problems_in_unused_files(dir, &settings));
    let map = map::check(&settings.plugins(dir))?;
    for line in map.lines {
        say(line);
    }
    problems.extend(map.problems);
    let warnings = folder::report(dir, problems)?;
    languages::list_untranslated(dir, &settings);
    let plural = if warnings == 1 { "" } else { "s" };
    say(format!("no errors, {warnings} warning{plural}"));
    Ok(())
}
