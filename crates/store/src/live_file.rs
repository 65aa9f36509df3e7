//! Notices when a running server's SQLite file is replaced, as by an owner who puts a backup in its
//! place. Commits would otherwise go on succeeding, into a file that the next start never sees.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use sqlx::{AssertSqlSafe, raw_sql};

use crate::database::Connection;
use crate::error::Error;

/// In SQLite's header: whether the file has a write-ahead log, which no backup has, and the number
/// that `user_version` sets.
const LOG_MODE: usize = 18;
const USER_VERSION: std::ops::Range<usize> = 60..64;

/// It must outlive every connection, since closing any handle to a file frees all of the process's
/// locks on it.
pub(crate) struct LiveFile {
    path: PathBuf,
    file: File,
    stamp: [u8; 4],
    /// What the file held at the start. A reader can keep the new stamp in the log for a while.
    first_header: [u8; 64],
}

impl LiveFile {
    /// Stamps the file with this run, so that a copy from any other is told from it.
    pub(crate) async fn watch(
        connection: &mut Connection,
        path: &Path,
        epoch: i64,
    ) -> Result<Self, Error> {
        let stamp = epoch as i32;
        let stamping = format!("PRAGMA user_version = {stamp}; PRAGMA wal_checkpoint");
        raw_sql(AssertSqlSafe(stamping)).execute(connection).await?;
        let file = File::open(path)?;
        let first_header = header_of(&file)?;
        Ok(Self {
            path: path.to_owned(),
            file,
            stamp: stamp.to_be_bytes(),
            first_header,
        })
    }

    pub(crate) fn is_replaced(&self) -> bool {
        let is_own = |header: [u8; 64]| {
            let stamp = &header[USER_VERSION];
            header[LOG_MODE] == self.first_header[LOG_MODE]
                && (stamp == self.stamp || stamp == &self.first_header[USER_VERSION])
        };
        self.is_moved() || !header_of(&self.file).is_ok_and(is_own)
    }

    /// Windows lets nobody move or delete a file that is open.
    pub(crate) fn is_moved(&self) -> bool {
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            let identity = |file: fs::Metadata| (file.dev(), file.ino());
            fs::metadata(&self.path).map(identity).ok() != self.file.metadata().map(identity).ok()
        }
        #[cfg(not(unix))]
        false
    }

    /// The next start would play this run's log into the file that is now there, and ruin it.
    pub(crate) fn set_log_aside(&self) -> String {
        let [log, index] = side_files(&self.path);
        let aside = log.with_added_extension("replaced");
        _ = fs::rename(&log, &aside);
        _ = fs::remove_file(index);
        format!(
            "{} was replaced or deleted while the server ran. Stop the server before you put a \
             backup in place, with `rungstone restore`. The old database's last changes are in {}",
            self.path.display(),
            aside.display()
        )
    }
}

fn header_of(mut file: &File) -> io::Result<[u8; 64]> {
    let mut header = [0; 64];
    file.seek(SeekFrom::Start(0))?;
    file.read_exact(&mut header).map(|()| header)
}

/// The write-ahead log of a database, and its index.
pub(crate) fn side_files(database: &Path) -> [PathBuf; 2] {
    ["-wal", "-shm"].map(|ending| {
        let mut name = database.as_os_str().to_owned();
        name.push(ending);
        name.into()
    })
}
