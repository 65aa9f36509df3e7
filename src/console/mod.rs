//! Standard input, one command a line, and its replies on standard output.

mod screen;
mod terminal;

use std::io::{BufRead, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::{SyncSender, sync_channel};

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use rungstone_core::commands::{self, Sender};
use rungstone_core::runtime::TickSet;
use rungstone_core::saving;
use rungstone_core::view::output::{ReplyEvent, To};

pub(crate) use self::screen::Screen;
pub(crate) use self::terminal::restore as restore_terminal;

/// The target of log events that are only for the log file, since the console has shown them.
pub(crate) const TRANSCRIPT: &str = "transcript";
/// A script that pipes in more waits its turn, instead of stalling a tick.
const LINES_PER_TICK: usize = 100;

enum Request {
    Run(String),
    /// What the last word could become.
    Complete(String, SyncSender<Vec<String>>),
}

pub(crate) fn attach(app: &mut App) {
    let (sender, requests) = sync_channel(LINES_PER_TICK);
    if !terminal::attach(app, sender.clone()) {
        std::thread::spawn(move || {
            let lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
            let mut lines = lines.map(|line| String::from_utf8_lossy(&line).into_owned());
            _ = lines.try_for_each(|line| sender.send(Request::Run(line)));
        });
    }
    let requests = Mutex::new(requests);
    let obey = move |world: &mut World| {
        let Ok(requests) = requests.lock() else {
            return;
        };
        for _ in 0..LINES_PER_TICK {
            // The line after a reload expects the new files.
            if rungstone_core::admin::is_reloading(world) {
                return;
            }
            let Ok(request) = requests.try_recv() else {
                return;
            };
            match request {
                // The last checkpoint may have gone, and nothing can be confirmed after it.
                Request::Run(_) if saving::is_stopping(world) => {}
                Request::Run(line) => {
                    tracing::debug!(target: TRANSCRIPT, "> {line}");
                    commands::run(world, Sender::Console, line.trim_start_matches('\u{feff}'));
                }
                Request::Complete(line, to) => {
                    _ = to.send(commands::complete(world, Sender::Console, &line))
                }
            }
        }
    };
    app.add_systems(Update, obey.in_set(TickSet::Input));
}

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
