//! Standard input, one command a line.

use std::io::BufRead;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use rungstone_core::commands::{self, Sender};
use rungstone_core::{TickSet, saving};

/// A script that pipes in more waits its turn, instead of stalling a tick.
const LINES_PER_TICK: usize = 100;

pub(super) fn attach(app: &mut App) {
    let (sender, lines) = sync_channel(LINES_PER_TICK);
    std::thread::spawn(move || {
        let mut lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
        _ = lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()));
    });
    let lines = Mutex::new(lines);
    let run = move |world: &mut World| {
        for line in lines.lock().iter().flat_map(|lines| lines.try_iter()).take(LINES_PER_TICK) {
            // The last checkpoint may have gone, and nothing can be confirmed after it.
            if !saving::is_stopping(world) {
                commands::run(world, Sender::Console, line.trim_start_matches('\u{feff}'));
            }
        }
    };
    app.add_systems(Update, run.in_set(TickSet::Input));
}
