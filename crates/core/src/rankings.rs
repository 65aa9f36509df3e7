//! Who is ahead. The store ranks off the tick, and everything here reads what it last said. Reading
//! is what asks for a newer answer, so a ranking that nobody looks at costs nothing.

use std::sync::Mutex;
use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use uuid::Uuid;

use crate::commands::Sender;
use crate::events::{JoinEvent, PermissionsEvent, SecondEvent, TickEvent};
use crate::messages::notice;
use crate::player::{Holder, Player};
use crate::saving::{self, Answer, Board, Question, Ranked, UNRANKED};
use crate::text::Styled;
use crate::{Extend, clock, permissions};

/// Counting further takes longer than a page does, and nobody turns that many.
pub const MOST_COUNTED: u32 = 10_000;
const PRINTED_ROWS: u32 = 10;
/// Placeholders read rows in blocks of this many.
const BLOCK_ROWS: usize = 100;
const FRESH_FOR: Duration = Duration::from_secs(3);
const POSITION_FRESH_FOR: Duration = Duration::from_secs(10);
const FORGOTTEN_AFTER: Duration = Duration::from_secs(30);
/// A position deep in a large table takes long, and pages must not queue behind many.
const POSITIONS_AT_ONCE: usize = 4;

pub(crate) struct RankingsPlugin;

impl Plugin for RankingsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Cache>()
            .on(ask_for_wanted)
            .on(forget)
            .on(|world, &JoinEvent(player)| mark_staff(world, player))
            .on(|world, &PermissionsEvent(player)| mark_staff(world, player));
    }
}

#[derive(Resource, Default)]
struct Cache {
    known: FxHashMap<Question, Known>,
    /// Read while missing or old. A placeholder has only `&World`.
    wanted: Mutex<FxHashSet<Question>>,
    /// While true, every read counts as wanted.
    is_probing: bool,
    positions_asked: usize,
}

#[derive(Default)]
struct Known {
    answer: Option<Answer>,
    asked_at: Duration,
    is_on_its_way: bool,
}

fn read(world: &World, question: Question) -> Option<&Answer> {
    let cache = world.resource::<Cache>();
    let known = cache.known.get(&question);
    let is_position = matches!(question, Question::Position { .. });
    let fresh_for = if is_position { POSITION_FRESH_FOR } else { FRESH_FOR };
    let is_old = |it: &Known| !it.is_on_its_way && clock::uptime(world) >= it.asked_at + fresh_for;
    if cache.is_probing || known.is_none_or(is_old) {
        cache.wanted.lock().ok()?.insert(question);
    }
    known?.answer.as_ref()
}

/// Each of these three is `None` until the store has first answered.
pub fn rows(world: &World, board: Board, skip: u32, limit: u32) -> Option<&[Ranked]> {
    if let Answer::Rows(rows) = read(world, Question::Rows { board, skip, limit })? {
        Some(rows)
    } else {
        None
    }
}

/// Up to [`MOST_COUNTED`].
pub fn size(world: &World, board: Board) -> Option<u32> {
    number(world, Question::Size { board, limit: MOST_COUNTED })??.try_into().ok()
}

/// From 1. The inner `None` is a player who is not on the board.
pub fn position(world: &World, board: Board, player: Uuid) -> Option<Option<i64>> {
    number(world, Question::Position { board, player })
}

fn number(world: &World, question: Question) -> Option<Option<i64>> {
    if let Answer::Number(number) = read(world, question)? { Some(*number) } else { None }
}

/// The row at `index`, from 0.
pub fn top(world: &World, board: Board, index: usize) -> Option<&Ranked> {
    let skip =
        u32::try_from(index - index % BLOCK_ROWS).ok().filter(|&skip| skip < MOST_COUNTED)?;
    rows(world, board, skip, BLOCK_ROWS as u32)?.get(index % BLOCK_ROWS)
}

/// Calls `then` once all that `probe` reads has been asked anew and answered: at once if it reads
/// no ranking, or if the store cannot be asked.
pub fn afresh(
    world: &mut World,
    probe: impl FnOnce(&World),
    then: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    // What others wanted they will read, and so want, again.
    take_wanted(world);
    world.resource_mut::<Cache>().is_probing = true;
    probe(world);
    world.resource_mut::<Cache>().is_probing = false;
    let mut questions = take_wanted(world);
    let Some(last) = questions.pop().filter(|_| saving::has_room_for(world, questions.len() + 1))
    else {
        return then(world);
    };
    // The store answers in order.
    questions.into_iter().for_each(|question| ask(world, question, |_| ()));
    ask(world, last, then);
}

fn take_wanted(world: &mut World) -> Vec<Question> {
    let mut cache = world.resource_mut::<Cache>();
    cache.wanted.get_mut().map(|wanted| wanted.drain().collect()).unwrap_or_default()
}

fn ask(
    world: &mut World,
    question: Question,
    then: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    let (key, is_position) = (question.clone(), matches!(question, Question::Position { .. }));
    let asked = saving::ask(world, question.clone(), move |world, answer| {
        let mut cache = world.resource_mut::<Cache>();
        cache.positions_asked -= usize::from(is_position);
        let known = cache.known.entry(key).or_default();
        known.is_on_its_way = false;
        match answer {
            Ok(answer) => known.answer = Some(answer),
            Err(cause) => tracing::warn!("a ranking could not be read: {cause}"),
        }
        then(world);
    });
    if asked.is_ok() {
        let (now, mut cache) = (clock::uptime(world), world.resource_mut::<Cache>());
        cache.positions_asked += usize::from(is_position);
        let known = cache.known.entry(question).or_default();
        (known.asked_at, known.is_on_its_way) = (now, true);
    }
}

fn ask_for_wanted(world: &mut World, _: &TickEvent) {
    let mut wanted = take_wanted(world);
    let known = &world.resource::<Cache>().known;
    wanted.sort_by_cached_key(|question| known.get(question).map(|known| known.asked_at));
    for question in wanted {
        let is_full = world.resource::<Cache>().positions_asked >= POSITIONS_AT_ONCE;
        if is_full && matches!(question, Question::Position { .. }) {
            _ = world
                .resource_mut::<Cache>()
                .wanted
                .get_mut()
                .map(|wanted| wanted.insert(question));
        } else if !saving::is_stopping(world) {
            ask(world, question, |_| ());
        }
    }
}

fn forget(world: &mut World, _: &SecondEvent) {
    let now = clock::uptime(world);
    world
        .resource_mut::<Cache>()
        .known
        .retain(|_, it| it.is_on_its_way || now < it.asked_at + FORGOTTEN_AFTER);
}

/// The store cannot work out permissions, so the node is kept as a variable.
fn mark_staff(world: &mut World, player: Player) {
    if permissions::holds(world, player, "rungstone.leaderboards.hidden") {
        player.set(world, UNRANKED, 1);
    } else {
        player.remove(world, UNRANKED);
    }
}

/// Prints one page, with each value as `show` words it.
pub fn print(
    world: &mut World,
    sender: Sender,
    title: Styled,
    board: Board,
    page: i64,
    show: impl Fn(&World, i64) -> String + Send + Sync + 'static,
) {
    let (skip, probed) = ((page - 1) as u32 * PRINTED_ROWS, board.clone());
    afresh(
        world,
        |world| _ = rows(world, probed, skip, PRINTED_ROWS),
        move |world| {
            let Some(rows) = rows(world, board, skip, PRINTED_ROWS).map(<[_]>::to_vec) else {
                return sender.refuse(world, notice("core.store.busy"));
            };
            sender.reply(
                world,
                notice("core.ranking.header").with("title", title).with("page", page),
            );
            if rows.is_empty() {
                sender.reply(world, notice("core.ranking.empty"));
            }
            for (position, row) in (skip + 1..).zip(rows) {
                let line =
                    notice("core.ranking.row").with("position", position).with("name", row.name);
                sender.reply(world, line.with("value", show(world, row.value)));
            }
        },
    );
}
