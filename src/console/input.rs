//! Reads the console on a thread, and runs its lines in the tick.

use std::io::BufRead;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use rungstone_core::commands::{self, Sender};
use rungstone_core::runtime::TickSet;
use rungstone_core::{admin, saving};

use super::request::Request;
use super::screen::TRANSCRIPT;
use super::terminal;

/// A script that pipes in more waits its turn, instead of stalling a tick.
const LINES_PER_TICK: usize = 100;

pub(crate) fn attach(app: &mut App) {
    let (sender, requests) = sync_channel(LINES_PER_TICK);
    let has_prompt = terminal::attach(app, sender.clone());
    if !has_prompt {
        std::thread::spawn(move || read_piped_lines(&sender));
    }

    let requests = Mutex::new(requests);
    let system = move |world: &mut World| {
        if let Ok(requests) = requests.lock() {
            handle_requests(world, &requests);
        }
    };
    app.add_systems(Update, system.in_set(TickSet::Input));
}

fn read_piped_lines(requests: &SyncSender<Request>) {
    for bytes in std::io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&bytes).into_owned();
        if requests.send(Request::Run(line)).is_err() {
            return;
        }
    }
}

fn handle_requests(world: &mut World, requests: &Receiver<Request>) {
    for _ in 0..LINES_PER_TICK {
        // The line after a reload expects the new files.
        if admin::is_reloading(world) {
            return;
        }
        match requests.try_recv() {
            Err(_) => return,
            // The last checkpoint may have gone, and nothing can be confirmed after it.
            Ok(Request::Run(_)) if saving::is_stopping(world) => {}
            Ok(Request::Run(line)) => {
                tracing::debug!(target: TRANSCRIPT, "> {line}");
                commands::run(world, Sender::Console, line.trim_start_matches('\u{feff}'));
            }
            Ok(Request::Complete(line, reply_to)) => {
                let candidates = commands::complete(world, Sender::Console, &line);
                _ = reply_to.send(candidates);
            }
        }
    }
}
