//! Starting and finishing the log.

use std::io::IsTerminal;
use std::panic::PanicHookInfo;
use std::path::Path;
use std::sync::Mutex;

use anyhow::Context;
use tracing::Level;
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_appender::rolling::{Builder, Rotation};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use super::repeats::RepeatLimit;
use crate::console::{self, Screen, TRANSCRIPT};

const DAYS_KEPT: usize = 30;
const MAX_UNWRITTEN_LINES: usize = 8192;
/// What Rust exits with after a panic on the main thread.
const PANIC_STATUS: i32 = 101;

/// Dropping it writes the last lines of the file.
static FILE_GUARD: Mutex<Option<WorkerGuard>> = Mutex::new(None);

pub(crate) fn start(server_folder: Option<&Path>) -> anyhow::Result<()> {
    // Valence warns of every malformed packet, which would let a client flood the log.
    let levels = Targets::new()
        .with_default(Level::ERROR)
        .with_target("rungstone", Level::INFO);
    let mut file = None;
    if let Some(folder) = server_folder {
        let (writer, guard) = open_file(folder)?;
        file = Some(
            fmt::layer()
                .with_target(false)
                .with_ansi(false)
                .with_writer(writer),
        );
        if let Ok(mut kept) = FILE_GUARD.lock() {
            *kept = Some(guard);
        }
    }

    let screen = fmt::layer()
        .with_target(false)
        .with_ansi(std::io::stdout().is_terminal());
    // The writer leaves out the transcript. A filter on the layer would also drop whatever follows
    // a notice from PostgreSQL.
    let screen = screen
        .log_internal_errors(false)
        .with_writer((|| Screen).with_max_level(Level::INFO));
    let levels = levels.with_target(TRANSCRIPT, Level::DEBUG);
    tracing_subscriber::registry()
        .with(screen)
        .with(file)
        .with(levels)
        .with(RepeatLimit::default())
        .init();
    std::panic::set_hook(Box::new(exit_on_panic));
    Ok(())
}

/// Writes out the last lines.
pub(crate) fn finish() {
    let guard = FILE_GUARD.lock().map(|mut guard| guard.take());
    drop(guard);
    Screen::finish();
}

/// Without one of its threads a server would stay up, and never save or load a chunk. Ending it is
/// as safe as any crash.
fn exit_on_panic(panic: &PanicHookInfo) {
    console::restore_terminal();
    let thread = std::thread::current();
    tracing::error!(
        "the thread '{}' {panic}",
        thread.name().unwrap_or("without a name")
    );
    finish();
    std::process::exit(PANIC_STATUS);
}

fn open_file(folder: &Path) -> anyhow::Result<(NonBlocking, WorkerGuard)> {
    let logs = folder.join("logs");
    let failed = || format!("cannot write to {}", logs.display());
    std::fs::create_dir_all(&logs).with_context(failed)?;
    let days = Builder::new()
        .rotation(Rotation::DAILY)
        .filename_suffix("log")
        .max_log_files(DAYS_KEPT);
    let file = days.build(&logs).with_context(failed)?;
    Ok(NonBlockingBuilder::default()
        .buffered_lines_limit(MAX_UNWRITTEN_LINES)
        .finish(file))
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    const FOLDER: &str = "RUNGSTONE_PANIC_IN";

    /// It runs itself again in a process of its own, which then panics.
    #[test]
    fn a_panic_on_another_thread_is_logged_and_ends_the_process_with_a_failure() {
        if let Some(folder) = std::env::var_os(FOLDER) {
            start(Some(folder.as_ref())).unwrap();
            _ = std::thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let folder = tempfile::tempdir().unwrap();
        let mut again = Command::new(std::env::current_exe().unwrap());
        again
            .arg("a_panic_on_another_thread")
            .env(FOLDER, folder.path());
        assert_eq!(again.output().unwrap().status.code(), Some(PANIC_STATUS));

        let mut logs = std::fs::read_dir(folder.path().join("logs")).unwrap();
        let log = std::fs::read_to_string(logs.next().unwrap().unwrap().path()).unwrap();
        assert!(log.contains("ERROR") && log.contains("on purpose"), "{log}");
    }
}
