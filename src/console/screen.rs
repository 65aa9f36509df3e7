//! A server's standard output. A thread writes it, so a console that nobody reads holds up nothing:
//! its lines are dropped, and the log file still has them.

use std::io::{IsTerminal, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

use bevy_ecs::world::World;
use rungstone_core::view::output::{ReplyEvent, To};

use super::terminal;

/// The target of log events that are only for the log file, since the console has shown them.
pub(crate) const TRANSCRIPT: &str = "transcript";

const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// Prints a reply to the console, or a message to everyone.
pub(crate) fn print(_: &mut World, ReplyEvent { to, text }: &ReplyEvent) {
    if let To::Console | To::Everyone = to {
        tracing::debug!(target: TRANSCRIPT, "{}", text.plain());
        let line = if std::io::stdout().is_terminal() {
            text.ansi()
        } else {
            text.plain()
        };
        _ = Screen.write_all(format!("{line}\n").as_bytes());
    }
}

enum Job {
    Print(Vec<u8>),
    /// Says that all before it has been printed.
    Report(SyncSender<()>),
}

static JOBS: LazyLock<SyncSender<Job>> = LazyLock::new(|| {
    let (sender, jobs) = sync_channel(terminal::MAX_UNPRINTED);
    std::thread::spawn(move || {
        for job in jobs {
            match job {
                Job::Print(lines) => {
                    _ = std::io::stdout().write_all(&lines);
                }
                Job::Report(done) => {
                    _ = done.send(());
                }
            }
        }
    });
    sender
});

/// Standard output, above the line that is being typed. Each write is of whole lines.
pub(crate) struct Screen;

impl Screen {
    /// Waits a moment for the lines that are not yet out, before the program ends.
    pub(crate) fn finish() {
        let (report, done) = sync_channel(1);
        _ = JOBS.try_send(Job::Report(report));
        _ = done.recv_timeout(FLUSH_TIMEOUT);
    }
}

impl Write for Screen {
    fn write(&mut self, lines: &[u8]) -> std::io::Result<usize> {
        if !terminal::print(&String::from_utf8_lossy(lines)) {
            _ = JOBS.try_send(Job::Print(lines.to_vec()));
        }
        Ok(lines.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
