//! Who is ahead. The store ranks off the tick, and placeholders read what it last said.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use uuid::Uuid;

use crate::Extend;
use crate::clock::{self, TICKS_PER_SECOND};
use crate::commands::{Outcome, Sender};
use crate::events::{SecondEvent, StartEvent};
use crate::messages::notice;
use crate::saving::{self, Answer, Question, Ranked};
use crate::text::Styled;

const CACHED_ROWS: u32 = 100;
const REFRESH_SECONDS: u64 = 5;
/// A position deep in a large table takes the store tens of milliseconds.
const POSITIONS_PER_SECOND: usize = 8;
const POSITION_LIFE_SECONDS: u64 = 60;
const PAGE_ROWS: u32 = 10;

pub(crate) struct RankingsPlugin;

impl Plugin for RankingsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Watched>()
            .init_resource::<Cache>()
            .on(|world, _: &StartEvent| refresh_tops(world))
            .on(refresh);
    }
}

#[derive(Resource, Default)]
pub(crate) struct Watched(pub(crate) Vec<fn(&World) -> Vec<String>>);

#[derive(Resource, Default)]
struct Cache {
    tops: HashMap<String, Vec<Ranked>>,
    /// Positions below the top, each with the second in which it was asked for.
    positions: HashMap<(String, Uuid), (Option<i64>, u64)>,
    /// Positions that were read while missing or old. A placeholder has only `&World`.
    wanted: Mutex<HashSet<(String, Uuid)>>,
}

/// The row at `index`, from 0, of a variable that a module watches.
pub fn top<'w>(world: &'w World, variable: &str, index: usize) -> Option<&'w Ranked> {
    world.resource::<Cache>().tops.get(variable)?.get(index)
}

/// From 1. Below the top it is looked up on demand, so the first read has no answer.
pub fn position(world: &World, variable: &str, player: Uuid) -> Option<i64> {
    let cache = world.resource::<Cache>();
    let top = cache.tops.get(variable)?;
    let index = top.iter().position(|row| row.uuid == player);
    if index.is_some() || top.len() < CACHED_ROWS as usize {
        return index.map(|index| index as i64 + 1);
    }
    let key = (variable.to_owned(), player);
    let known = cache.positions.get(&key);
    if known.is_none_or(|(_, asked)| second(world) >= asked + POSITION_LIFE_SECONDS) {
        cache.wanted.lock().ok()?.insert(key);
    }
    known?.0
}

/// Reads one page afresh and prints it, with each value as `show` words it.
pub fn print(
    world: &mut World,
    sender: Sender,
    title: Styled,
    variable: &str,
    page: i64,
    show: impl Fn(&World, i64) -> String + Send + Sync + 'static,
) -> Outcome {
    let skip = (page - 1) as u32 * PAGE_ROWS;
    let question = Question::Top { variable: variable.to_owned(), skip, limit: PAGE_ROWS };
    saving::ask(world, question, move |world, answer| {
        let Ok(Answer::Top(rows)) = answer else {
            return sender.refuse(world, notice("core.store.busy"));
        };
        sender.reply(world, notice("core.ranking.header").with("title", title).with("page", page));
        if rows.is_empty() {
            sender.reply(world, notice("core.ranking.empty"));
        }
        for (position, row) in (skip + 1..).zip(rows) {
            let line = notice("core.ranking.row").with("position", position).with("name", row.name);
            sender.reply(world, line.with("value", show(world, row.value)));
        }
    })
}

fn second(world: &World) -> u64 {
    clock::tick(world) / TICKS_PER_SECOND
}

fn refresh(world: &mut World, _: &SecondEvent) {
    let now = second(world);
    if saving::is_stopping(world) {
        return;
    }
    if now.is_multiple_of(REFRESH_SECONDS) {
        refresh_tops(world);
    }
    let mut cache = world.resource_mut::<Cache>();
    cache.positions.retain(|_, (_, asked)| now < *asked + 10 * POSITION_LIFE_SECONDS);
    let wanted = cache.wanted.get_mut().map(std::mem::take).unwrap_or_default();
    for key in wanted.into_iter().take(POSITIONS_PER_SECOND) {
        world.resource_mut::<Cache>().positions.entry(key.clone()).or_default().1 = now;
        let query = Question::Position { variable: key.0.clone(), player: key.1 };
        _ = saving::ask(world, query, move |world, answer| {
            if let Ok(Answer::Position(position)) = answer {
                world.resource_mut::<Cache>().positions.insert(key, (position, now));
            }
        });
    }
}

fn refresh_tops(world: &mut World) {
    let watched = world.resource::<Watched>().0.iter().flat_map(|variables| variables(world));
    for variable in watched.collect::<HashSet<_>>() {
        let query = Question::Top { variable: variable.clone(), skip: 0, limit: CACHED_ROWS };
        // If the store is busy, the last answer stands until the next round.
        _ = saving::ask(world, query, move |world, answer| {
            if let Ok(Answer::Top(rows)) = answer {
                world.resource_mut::<Cache>().tops.insert(variable, rows);
            }
        });
    }
}
