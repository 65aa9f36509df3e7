//! Who is ahead. The store ranks off the tick, and everything here reads what it last said. Reading
//! is what asks for a newer answer, so a ranking that nobody looks at costs nothing.

use std::sync::Mutex;
use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use uuid::Uuid;

use crate::access::grants::{self, Grant};
use crate::access::{groups, permissions};
use crate::runtime::clock;
use crate::runtime::events::{SecondEvent, TickEvent, listen};
use crate::runtime::manifest::Manifest;
use crate::saving::{
    self, Answer, Board, Exclusions, Question, RANKED_ANYWAY, RankedPlayer, UNRANKED,
};
use crate::state::events::{JoinEvent, PermissionsEvent};
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::messages::Notice;

/// Counting further takes longer than a page does, and nobody turns that many.
pub const MOST_COUNTED: u32 = 10_000;
const HIDDEN: &str = "rungstone.leaderboards.hidden";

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
        let world = &mut app.world;
        world.init_resource::<Cache>();
        listen(world, ask_for_wanted);
        listen(world, forget);
        listen(world, |world, &JoinEvent(player)| mark_staff(world, player));
        listen(world, |world, &PermissionsEvent(player)| {
            mark_staff(world, player)
        });
    }
}

#[derive(Resource, Default)]
struct Cache {
    known: FxHashMap<Question, CachedAnswer>,
    /// Read while missing or old. A placeholder has only `&World`.
    wanted: Mutex<FxHashSet<Question>>,
    /// While true, every read counts as wanted.
    is_probing: bool,
    positions_asked: usize,
}

#[derive(Default)]
struct CachedAnswer {
    answer: Option<Answer>,
    asked_at: Duration,
    is_on_its_way: bool,
}

/// Gives the last answer to a question, and has it asked again if that is missing or old.
fn read(world: &World, question: Question) -> Option<&Answer> {
    let cache = world.resource::<Cache>();
    let known = cache.known.get(&question);
    let is_position = matches!(question, Question::Position { .. });
    let fresh_for = if is_position {
        POSITION_FRESH_FOR
    } else {
        FRESH_FOR
    };
    let is_old = |known: &CachedAnswer| {
        !known.is_on_its_way && clock::uptime(world) >= known.asked_at + fresh_for
    };
    if cache.is_probing || known.is_none_or(is_old) {
        cache.wanted.lock().ok()?.insert(question);
    }
    known?.answer.as_ref()
}

/// Some of a board's rows, or `None` until the store has first answered.
pub fn rows(world: &World, board: Board, skip: u32, limit: u32) -> Option<&[RankedPlayer]> {
    if let Answer::Rows(rows) = read(world, Question::Rows { board, skip, limit })? {
        Some(rows)
    } else {
        None
    }
}

/// How many players are on a board, up to [`MOST_COUNTED`]. `None` until the store has answered.
pub fn size(world: &World, board: Board) -> Option<u32> {
    let limit = MOST_COUNTED;
    let size = number(world, Question::Size { board, limit }).flatten()?;
    size.try_into().ok()
}

/// A player's place on a board, from 1. The outer `None` means that the store has yet to answer,
/// and the inner one that the player is not on the board.
pub fn position(world: &World, board: Board, player: Uuid) -> Option<Option<i64>> {
    let counted = number(
        world,
        Question::Position {
            board: board.clone(),
            player,
        },
    );
    // Positions are asked less often than rows, and the two must not be seen to disagree.
    let leaders = rows(world, board, 0, BLOCK_ROWS as u32)?;
    match leaders.iter().position(|row| row.uuid == player) {
        Some(index) => Some(Some(index as i64 + 1)),
        None if leaders.len() < BLOCK_ROWS => Some(None),
        None => Some(counted?.map(|position| position.max(BLOCK_ROWS as i64 + 1))),
    }
}

fn number(world: &World, question: Question) -> Option<Option<i64>> {
    if let Answer::Number(number) = read(world, question)? {
        Some(*number)
    } else {
        None
    }
}

/// The row at `index`, from 0.
pub fn top(world: &World, board: Board, index: usize) -> Option<&RankedPlayer> {
    let skip = u32::try_from(index - index % BLOCK_ROWS)
        .ok()
        .filter(|&skip| skip < MOST_COUNTED)?;
    rows(world, board, skip, BLOCK_ROWS as u32)?.get(index % BLOCK_ROWS)
}

/// Calls `then` once all that `probe` reads has been asked anew and answered: at once if it reads
/// no ranking, or if the store cannot be asked.
pub fn refresh_then(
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
    let Some(last) = questions
        .pop()
        .filter(|_| saving::has_room_for_lookups(world, questions.len() + 1))
    else {
        return then(world);
    };
    // The store answers in order.
    for question in questions {
        ask(world, question, |_| ());
    }
    ask(world, last, then);
}

fn take_wanted(world: &mut World) -> Vec<Question> {
    let mut cache = world.resource_mut::<Cache>();
    cache
        .wanted
        .get_mut()
        .map(|wanted| wanted.drain().collect())
        .unwrap_or_default()
}

fn ask(
    world: &mut World,
    question: Question,
    then: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    let key = question.clone();
    let is_position = matches!(question, Question::Position { .. });
    let asked = ask_store(world, question.clone(), move |world, answer| {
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
        let now = clock::uptime(world);
        let mut cache = world.resource_mut::<Cache>();
        cache.positions_asked += usize::from(is_position);
        let known = cache.known.entry(question).or_default();
        known.asked_at = now;
        known.is_on_its_way = true;
    }
}

fn ask_for_wanted(world: &mut World, _: &TickEvent) {
    let mut wanted = take_wanted(world);
    let known = &world.resource::<Cache>().known;
    wanted.sort_by_cached_key(|question| known.get(question).map(|known| known.asked_at));
    for question in wanted {
        let is_full = world.resource::<Cache>().positions_asked >= POSITIONS_AT_ONCE;
        if is_full && matches!(question, Question::Position { .. }) {
            if let Ok(wanted) = world.resource_mut::<Cache>().wanted.get_mut() {
                wanted.insert(question);
            }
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
        .retain(|_, known| known.is_on_its_way || now < known.asked_at + FORGOTTEN_AFTER);
}

/// Asks about a board, leaving out those who are banned or hidden.
pub fn ask_store(
    world: &mut World,
    mut question: Question,
    then: impl FnOnce(&mut World, Result<Answer, String>) + Send + Sync + 'static,
) -> Result<(), Notice> {
    if let Question::Rows { board, .. }
    | Question::Size { board, .. }
    | Question::Position { board, .. } = &mut question
    {
        let hidden = hidden_groups(world);
        let variables = hidden.iter().map(|group| Grant::Group(group).variables());
        let (memberships, timed_memberships) = variables.unzip();
        let has_bans = world.resource::<Manifest>().is_on("moderation");
        board.exclusions = Exclusions {
            now: clock::now(world),
            has_bans,
            memberships,
            timed_memberships,
        };
    }
    saving::ask(world, question, then)
}

/// The groups whose members are left off boards. `default` is not one, since nobody is stored as a
/// member of it.
fn hidden_groups(world: &World) -> Vec<String> {
    let mut all = groups::all(world);
    all.retain(|group| group != groups::DEFAULT && permissions::gives(world, group, HIDDEN));
    all
}

/// The store knows who is in a hidden group. Whatever else decides the node is kept as a variable.
fn mark_staff(world: &mut World, player: Player) {
    let is_hidden = permissions::has(world, player, HIDDEN);
    let own_groups = grants::groups(world, player);
    let is_hidden_by_group = hidden_groups(world)
        .iter()
        .any(|group| own_groups.contains(group));
    let is_exception =
        is_hidden != is_hidden_by_group || Grant::Node(HIDDEN).value(world, player).is_some();
    for (mark, applies) in [(UNRANKED, is_hidden), (RANKED_ANYWAY, !is_hidden)] {
        if is_exception && applies {
            player.set(world, mark, 1);
        } else {
            player.remove(world, mark);
        }
    }
}
