//! Going back to a backup.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use sqlx::{Connection as _, query_scalar};

use crate::database::{Database, Kind, runtime};
use crate::error::Error;
use crate::live_file::side_files;
use crate::{backup, transfer};

/// Puts a copy of `backup` in the place of a database that no server is using. What was there is
/// kept among the backups, under the name that is returned. A PostgreSQL database must be unused.
pub fn restore(database: &Database, backup: &Path, stamp: &str) -> Result<Option<PathBuf>, Error> {
    let from = Database::file(backup.to_owned());
    from.require_existing()?;
    let Kind::Sqlite(path) = &database.kind else {
        return transfer(&from, database).map(|_| None);
    };
    let _lock = database.lock()?;
    let draft = path.with_added_extension("restoring");
    ignore_missing(fs::remove_file(&draft))?;
    let copied = runtime()?.block_on(copy_if_valid(&from, &draft));
    copied.map_err(|error| match error {
        Error::Sql(_) => Error::NotABackup(backup.to_owned()),
        other => other,
    })?;

    let kept = database.backups.join(format!(
        "{}before-restore-{stamp}.db",
        database.backup_prefix()
    ));
    let is_worth_keeping = fs::metadata(path).is_ok_and(|file| file.len() > 0);
    let [log, index] = side_files(path);
    if is_worth_keeping {
        fs::create_dir_all(&database.backups)?;
        keep_copy(path, &kept)?;
        ignore_missing(keep_copy(&log, &side_files(&kept)[0]))?;
    }
    ignore_missing(fs::remove_file(log))?;
    ignore_missing(fs::remove_file(index))?;
    fs::rename(draft, path)?;
    Ok(is_worth_keeping.then_some(kept))
}

async fn copy_if_valid(from: &Database, to: &Path) -> Result<(), Error> {
    let mut connection = from.connect_unchanged().await?;
    // Both fail on a file that is not ours, or is not whole.
    query_scalar::<_, String>("SELECT id FROM server")
        .fetch_one(&mut connection)
        .await?;
    backup::copy(&mut connection, from, to).await?;
    Ok(connection.close().await?)
}

/// A copy, since the backups may be on another disk, and so that there is a database at all times.
fn keep_copy(from: &Path, to: &Path) -> std::io::Result<()> {
    let mut original = fs::File::open(from)?;
    let mut copy = fs::File::create_new(to)?;
    std::io::copy(&mut original, &mut copy)?;
    copy.sync_all()
}

fn ignore_missing(result: std::io::Result<()>) -> std::io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
