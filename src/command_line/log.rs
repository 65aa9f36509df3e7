//! The log: on the console, and for a server, in a file a day.

use std::io::IsTerminal;
use std::path::Path;

use anyhow::Context;
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_appender::rolling::{Builder, Rotation};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use crate::console::{Screen, TRANSCRIPT};

const DAYS_KEPT: usize = 30;
const MAX_UNWRITTEN_LINES: usize = 8192;

/// Dropping the guard writes the last lines of the file.
pub(super) fn start(server_folder: Option<&Path>) -> anyhow::Result<Option<WorkerGuard>> {
    // Valence warns of every malformed packet, which would let a client flood the log.
    let levels = Targets::new().with_default(Level::ERROR).with_target("rungstone", Level::INFO);
    let (file, guard) = server_folder.map(open).transpose()?.unzip();
    let file = file.map(|it| fmt::layer().with_target(false).with_ansi(false).with_writer(it));
    let screen = fmt::layer().with_target(false).with_ansi(std::io::stdout().is_terminal());
    // The writer leaves out the transcript. A filter on the layer would also drop whatever follows
    // a notice from PostgreSQL.
    let screen =
        screen.log_internal_errors(false).with_writer((|| Screen).with_max_level(Level::INFO));
    let levels = levels.with_target(TRANSCRIPT, Level::DEBUG);
    tracing_subscriber::registry().with(screen).with(file).with(levels).init();
    Ok(guard)
}

fn open(
    folder: &Path,
) -> anyhow::Result<(tracing_appender::non_blocking::NonBlocking, WorkerGuard)> {
    let logs = folder.join("logs");
    let failed = || format!("cannot write to {}", logs.display());
    std::fs::create_dir_all(&logs).with_context(failed)?;
    let days =
        Builder::new().rotation(Rotation::DAILY).filename_suffix("log").max_log_files(DAYS_KEPT);
    let file = days.build(&logs).with_context(failed)?;
    Ok(NonBlockingBuilder::default().buffered_lines_limit(MAX_UNWRITTEN_LINES).finish(file))
}
