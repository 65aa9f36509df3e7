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
    let now = clock::now(world);
    match ThisServer.number(world, NEXT_DAILY).map(Timestamp) {
        _ if !clock::is_date_trusted(world) => {}
        None => ThisServer.set(world, NEXT_DAILY, now.after(DAY).0),
        // It was planned while the clock was ahead.
        Some(due) if due > now.after(DAY) => ThisServer.set(world, NEXT_DAILY, now.after(DAY).0),
        Some(due) if due <= now && saving::is_leader(world) => {
            ThisServer.set(world, NEXT_DAILY, now.after(RETRY_AFTER).0);
            _ = saving::ask(
                world,
                query(world, "daily", DAILIES_KEPT),
                move |world, answer| match answer {
                    Ok(Answer::Backup(path)) => {
                        ThisServer.set(world, NEXT_DAILY, now.after(DAY).0);
                        tracing::info!("backed up to {path}");
                    }
                    other => tracing::error!(
                        "the daily backup failed: {}",
                        other.err().unwrap_or_default()
                    ),
                },
            );
        }
        Some(_) => {}
    }
}
