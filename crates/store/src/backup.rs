use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::database::{Connection, Database, runtime};

/// Writes a consistent copy of the database to a new file, whether or not a server is using it.
pub fn backup(database: &Database, to: &Path) -> Result<(), Error> {
    if !database.path.try_exists()? {
        return Err(Error::Missing(database.path.clone()));
    }
    runtime()?.block_on(async { copy(&mut database.connect(false).await?, to).await })
}

async fn copy(connection: &mut Connection, to: &Path) -> Result<(), Error> {
    if to.try_exists()? {
        return Err(Error::Exists(to.to_owned()));
    }
    // Only a whole copy ever has the name of a backup.
    let draft = to.with_added_extension("part");
    fs::File::create(&draft)?;
    sqlx::query("VACUUM INTO $1").bind(draft.to_string_lossy()).execute(connection).await?;
    fs::File::options().write(true).open(&draft)?.sync_all()?;
    Ok(fs::rename(draft, to)?)
}

/// Adds a copy to the folder `backups` beside the database, and keeps the newest of its series.
pub(crate) async fn add_to_series(
    connection: &mut Connection,
    database: &Database,
    series: &str,
    stamp: &str,
    keep: usize,
) -> Result<PathBuf, Error> {
    let folder = database.folder().join("backups");
    fs::create_dir_all(&folder)?;
    let stem = format!("{}-{series}-", database.path.file_stem().unwrap_or_default().display());
    let path = folder.join(format!("{stem}{stamp}.db"));
    copy(connection, &path).await?;

    let names = fs::read_dir(&folder)?.flatten().filter_map(|it| it.file_name().into_string().ok());
    let mut names: Vec<_> =
        names.filter(|it| it.starts_with(&stem) && it.ends_with(".db")).collect();
    names.sort();
    names.iter().rev().skip(keep).try_for_each(|name| fs::remove_file(folder.join(name)))?;
    Ok(path)
}
