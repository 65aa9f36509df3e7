//! Backups. That of either kind of database is a SQLite file.

use std::fs;
use std::path::{Path, PathBuf};

use sqlx::{Connection as _, query, raw_sql};

use crate::database::{Connection, Database, Kind, runtime};
use crate::{Error, transfer};

/// Writes a consistent copy of the database to a new file, whether or not servers are using it.
pub fn backup(database: &Database, to: &Path) -> Result<(), Error> {
    database.require()?;
    runtime()?.block_on(async { copy(&mut database.connect().await?, database, to).await })
}

async fn copy(connection: &mut Connection, database: &Database, to: &Path) -> Result<(), Error> {
    if to.try_exists()? {
        return Err(Error::Exists(to.to_owned()));
    }
    // Only a whole copy ever has the name of a backup.
    let draft = to.with_added_extension("part");
    fs::File::create(&draft)?;
    let written = match database.kind {
        Kind::Sqlite(_) => {
            let vacuum = query("VACUUM INTO $1").bind(draft.display().to_string());
            vacuum.execute(connection).await.map(drop).map_err(Error::from)
        }
        Kind::Postgres(_) => copy_snapshot(connection, &draft).await,
    };
    // A disk that filled up is needed for the database.
    written.inspect_err(|_| _ = fs::remove_file(&draft))?;
    fs::File::options().write(true).open(&draft)?.sync_all()?;
    Ok(fs::rename(draft, to)?)
}

async fn copy_snapshot(connection: &mut Connection, to: &Path) -> Result<(), Error> {
    let mut file = Database::file(to.to_owned()).prepare().await?;
    raw_sql("PRAGMA journal_mode = OFF").execute(&mut file).await?;
    let (mut snapshot, mut tx) = (connection.begin().await?, file.begin().await?);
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
    let stem = match &database.kind {
        Kind::Sqlite(path) => {
            format!("{}-{series}-", path.file_stem().unwrap_or_default().display())
        }
        Kind::Postgres(_) => format!("postgres-{series}-"),
    };
    let path = folder.join(format!("{stem}{stamp}.db"));
    copy(connection, database, &path).await?;

    let names = fs::read_dir(folder)?.flatten().filter_map(|it| it.file_name().into_string().ok());
    let mut names: Vec<_> =
        names.filter(|it| it.starts_with(&stem) && it.ends_with(".db")).collect();
    names.sort();
    names.iter().rev().skip(keep).try_for_each(|name| fs::remove_file(folder.join(name)))?;
    Ok(path)
}
