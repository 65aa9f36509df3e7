//! `/rungstone reload`. The files are read and parsed on a thread, and then take effect in one
//! tick.

use std::thread::JoinHandle;

use bevy_ecs::prelude::*;

use super::overview::FileWarnings;
use crate::commands::{self, Call, Outcome, Sender};
use crate::config::{self, Folder, Problem, Sources};
use crate::runtime::action;
use crate::runtime::events::{ReloadEvent, emit};
use crate::text::messages::notice;

/// More than this would scroll out of a player's chat. `rungstone check` prints them all.
const MAX_PROBLEMS_SHOWN: usize = 20;

/// The reload that is under way, and who is waiting for it.
#[derive(Resource, Default)]
pub(super) struct Reloads {
    reading: Option<JoinHandle<Sources>>,
    read: Option<Sources>,
    /// Who waits for the files that are being read.
    senders: Vec<Sender>,
    /// Who asked after that began, and may have saved a file since.
    next: Vec<Sender>,
}

/// The handler of `/rungstone reload`, for a module that offers it under its own name.
pub fn reload(world: &mut World, call: &Call) -> Outcome {
    world.resource_mut::<Reloads>().next.push(call.sender);
    commands::reply_later(world);
    begin_next(world);
    Ok(())
}

pub fn is_reloading(world: &World) -> bool {
    let reloads = world.resource::<Reloads>();
    !reloads.senders.is_empty() || !reloads.next.is_empty()
}

/// Blocks until the files of a reload have been read, so that it finishes in the next tick.
pub fn await_files(world: &mut World) {
    let mut reloads = world.resource_mut::<Reloads>();
    if let Some(reading) = reloads.reading.take() {
        reloads.read = Some(reading.join().unwrap_or_default());
    }
}

fn begin_next(world: &mut World) {
    let reloads = world.resource::<Reloads>();
    if reloads.senders.is_empty() && !reloads.next.is_empty() {
        let folder = world.resource::<Folder>().clone();
        let mut reloads = world.resource_mut::<Reloads>();
        reloads.senders = std::mem::take(&mut reloads.next);
        reloads.reading = Some(std::thread::spawn(move || Sources::read_all(&folder)));
    }
}

/// Applies the new files once they have been read. It is called once a tick.
pub(crate) fn finish_reload(world: &mut World) {
    if world
        .resource::<Reloads>()
        .reading
        .as_ref()
        .is_some_and(JoinHandle::is_finished)
    {
        await_files(world);
    }
    let Some(sources) = world.resource_mut::<Reloads>().read.take() else {
        return;
    };
    let senders = std::mem::take(&mut world.resource_mut::<Reloads>().senders);
    action::run(world, |world| {
        let mut problems = config::reload(world, sources);
        if !problems.iter().any(Problem::is_error) {
            world.insert_resource(FileWarnings(problems.clone()));
            emit(world, ReloadEvent);
        }
        problems.sort_by_key(|problem| !problem.is_error());
        for sender in senders {
            report(world, sender, &problems);
        }
    });
    begin_next(world);
}

fn report(world: &mut World, sender: Sender, problems: &[Problem]) {
    for problem in problems.iter().take(MAX_PROBLEMS_SHOWN) {
        let line = match problem.is_error() {
            true => notice("core.reload.error"),
            false => notice("core.reload.warning"),
        };
        sender.reply(world, line.with("problem", problem.to_string()));
    }
    match problems.iter().filter(|problem| problem.is_error()).count() {
        0 => sender.reply(
            world,
            notice("core.reload.done").with("count", problems.len()),
        ),
        errors => sender.refuse(world, notice("core.reload.failed").with("count", errors)),
    }
}
