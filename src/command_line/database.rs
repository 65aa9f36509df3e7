//! `rungstone backup`, `restore` and `transfer`.

use std::path::{Path, PathBuf};

use rungstone_store::Database;

use super::folder;
use super::output::say;
use super::settings::{Flags, Settings};

pub(super) fn backup(dir: &Path, file: &Path, url: Option<String>) -> anyhow::Result<()> {
    rungstone_store::backup(&locate(dir, url)?, file)?;
    say(format!("wrote {}", file.display()));
    Ok(())
}

pub(super) fn restore(dir: &Path, file: &Path, url: Option<String>) -> anyhow::Result<()> {
    folder::require_existing(dir)?;
    let database = locate(dir, url)?;
    let stamp = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S%.3f");
    let kept = rungstone_store::restore(&database, file, &stamp.to_string())?;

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
    Ok(())
}

pub(super) fn transfer(dir: &Path, file: Option<PathBuf>, url: &str) -> anyhow::Result<()> {
    let from = match file {
        Some(file) => Database::file(file),
        None => locate(dir, None)?,
    };
    let to = Database::parse(url, dir)?;
    for (table, rows) in rungstone_store::transfer(&from, &to)? {
        say(format!("{table}: {rows}"));
    }
    say("copied every row; now set `database` in server.yml to the new URL");
    Ok(())
}

/// The database at `url`, or else the one in `server.yml`.
fn locate(dir: &Path, url: Option<String>) -> anyhow::Result<Database> {
    if let Some(url) = url {
        return Ok(Database::parse(&url, dir)?);
    }
    let (settings, problems) = Settings::read(dir, Flags::default());
    folder::report(dir, problems)?;
    Ok(Database::parse(&settings.database, dir)?)
}
