//! The daily backup of the database, and the one before a wipe.

use std::time::Duration;

use bevy_ecs::world::World;

use crate::model::time::Timestamp;
use crate::runtime::clock::{self, Clock};
use crate::runtime::events::SecondEvent;
use crate::saving::{self, Answer, Question};
use crate::state::holder::{Holder, ThisServer};

const NEXT_DAILY: &str = "core.next-backup";
const DAY: Duration = Duration::from_secs(86_400);
const RETRY_AFTER: Duration = Duration::from_secs(3600);
const DAILIES_KEPT: usize = 7;

pub(super) fn query(world: &World, series: &'static str, keep: usize) -> Question {
    let date = world.resource::<Clock>().date(clock::now(world));
    Question::Backup {
        series,
        stamp: date.strftime("%Y-%m-%d-%H%M%S%.3f").to_string(),
        keep,
    }
}

pub(super) fn daily(world: &mut World, _: &SecondEvent) {
    if !clock::is_date_trusted(world) {
        return;
    }
    let now = clock::now(world);
    let tomorrow = now.after(DAY);
    match ThisServer.number(world, NEXT_DAILY).map(Timestamp) {
        None => ThisServer.set(world, NEXT_DAILY, tomorrow.0),
        // It was planned while the clock was ahead.
        Some(due) if due > tomorrow => ThisServer.set(world, NEXT_DAILY, tomorrow.0),
        Some(due) if due <= now && saving::is_leader(world) => back_up(world, now),
        Some(_) => {}
    }
}

/// The retry is planned first, and is put off for a day only when the backup has succeeded.
fn back_up(world: &mut World, now: Timestamp) {
    ThisServer.set(world, NEXT_DAILY, now.after(RETRY_AFTER).0);
    let question = query(world, "daily", DAILIES_KEPT);
    _ = saving::ask(world, question, move |world, answer| match answer {
        Ok(Answer::Backup(path)) => {
            ThisServer.set(world, NEXT_DAILY, now.after(DAY).0);
            tracing::info!("backed up to {path}");
        }
        other => {
            let cause = other.err().unwrap_or_default();
            tracing::error!("the daily backup failed: {}", cause);
        }
    });
}
