//! Making backups. A backup is a SQLite file, whichever kind of database it was made from.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use rungstone_model::time::Timestamp;
use sqlx::{Connection as _, query, raw_sql};

use crate::database::{Connection, Database, Kind, runtime};
use crate::error::Error;
use crate::transfer;

/// Writes a consistent copy of the database to a new file, whether or not servers are using it.
pub fn backup(database: &Database, to: &Path) -> Result<(), Error> {
    database.require_existing()?;
    runtime()?.block_on(async { copy(&mut database.connect().await?, database, to).await })
}

pub(crate) async fn copy(
    connection: &mut Connection,
    database: &Database,
    to: &Path,
) -> Result<(), Error> {
    if to.try_exists()? {
        return Err(Error::Exists(to.to_owned()));
    }
    // Only a whole copy ever has the name of a backup.
    let draft = to.with_added_extension("part");
    fs::File::create(&draft)?;
    let written = match database.kind {
        Kind::Sqlite(_) => {
            let vacuum = query("VACUUM INTO $1").bind(draft.display().to_string());
            vacuum
                .execute(connection)
                .await
                .map(drop)
                .map_err(Error::from)
        }
        Kind::Postgres(_) => copy_snapshot(connection, &draft).await,
    };
    // A disk that filled up is needed for the database.
    if let Err(error) = written {
        _ = fs::remove_file(&draft);
        return Err(error);
    }
    fs::File::options().write(true).open(&draft)?.sync_all()?;
    Ok(fs::rename(draft, to)?)
}

async fn copy_snapshot(connection: &mut Connection, to: &Path) -> Result<(), Error> {
    let mut file = Database::file(to.to_owned()).prepare().await?;
    raw_sql("PRAGMA journal_mode = OFF")
        .execute(&mut file)
        .await?;
    let mut snapshot = connection.begin().await?;
    let mut tx = file.begin().await?;
    let settings = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY;
        SET LOCAL idle_in_transaction_session_timeout = 0";
    raw_sql(settings).execute(&mut *snapshot).await?;
    transfer::copy_tables(&mut snapshot, &mut tx).await?;
    snapshot.commit().await?;
    tx.commit().await?;
    Ok(file.close().await?)
}

/// Adds a copy to the database's folder of backups, and keeps the newest of its series.
pub(crate) async fn add_to_series(
    connection: &mut Connection,
    database: &Database,
    series: &str,
    stamp: &str,
    keep: usize,
) -> Result<PathBuf, Error> {
    let folder = &database.backups;
    fs::create_dir_all(folder)?;
    // A server makes one backup at a time, so these are of one that was killed.
    for name in backup_names(database, "") {
        if name.contains(".db.part") {
            fs::remove_file(folder.join(name))?;
        }
    }
    let name = format!("{}{series}-{stamp}.db", database.backup_prefix());
    copy(connection, database, &folder.join(&name)).await?;

    // The new one stays, even if the clock says that it is the oldest.
    let mut others = backup_names(database, &format!("{series}-"));
    others.retain(|other| other.ends_with(".db") && *other != name);
    for old in others.iter().rev().skip(keep.saturating_sub(1)) {
        fs::remove_file(folder.join(old))?;
    }
    Ok(folder.join(name))
}

impl Database {
    /// When the newest backup in the folder of backups was made.
    pub fn last_backup(&self) -> Option<Timestamp> {
        let mut names = backup_names(self, "");
        names.retain(|name| name.ends_with(".db"));
        let made = |name: &String| fs::metadata(self.backups.join(name)).ok()?.modified().ok();
        let newest = names.iter().filter_map(made).max()?;
        let millis = newest.duration_since(UNIX_EPOCH).ok()?.as_millis();
        Some(Timestamp(millis.try_into().ok()?))
    }
}

/// The sorted names of the database's backups that have `start` straight after its prefix.
fn backup_names(database: &Database, start: &str) -> Vec<String> {
    let entries = fs::read_dir(&database.backups)
        .into_iter()
        .flatten()
        .flatten();
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.retain(|name| name.starts_with(&format!("{}{start}", database.backup_prefix())));
    names.sort();
    names
}

/// A server that started anew beside its backups would replace them, one a day, with empty ones.
pub(crate) async fn refuse_if_emptied(
    connection: &mut Connection,
    database: &Database,
) -> Result<(), Error> {
    let is_used = query("SELECT id FROM server")
        .fetch_optional(connection)
        .await?
        .is_some();
    let names = ["before-", "daily-"]
        .map(|series| backup_names(database, series))
        .concat();
    let paths = names
        .iter()
        .filter(|name| name.ends_with(".db"))
        .map(|name| database.backups.join(name));
    // What a restore replaced is what the owner chose to give up, so it is the last resort.
    let merit = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let made = fs::metadata(path).and_then(|file| file.modified()).ok();
        (!name.contains("before-restore-"), made)
    };
    match paths.max_by_key(merit) {
        Some(newest) if !is_used => Err(Error::Emptied(newest)),
        _ => Ok(()),
    }
}
