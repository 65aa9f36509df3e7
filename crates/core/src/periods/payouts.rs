//! Pays a board's prizes when its period ends.

use std::collections::HashSet;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::board::{PeriodBoard, are_same_kind};
use super::prizes::{LAST_POSITION, Prize};
use super::registry;
use crate::commands::{self, Arg, Outcome, Sender, args};
use crate::model::duration::to_millis;
use crate::model::time::Timestamp;
use crate::rules::actions::Cause;
use crate::runtime::clock;
use crate::runtime::events::emit;
use crate::saving::{self, Answer, Question, RankedPlayer};
use crate::state::changes;
use crate::state::holder::{Holder, Network};
use crate::state::player::Player;
use crate::stats::rankings;
use crate::text::Tokens;

pub const POSITION: Arg<i64> = Arg::new("position", |_, text| {
    args::between(text, 1, LAST_POSITION.into())
});

/// On a network a period is paid this late, so that every server's last gains are in.
const GRACE_MILLIS: i64 = 10_000;

/// A period has just been paid, by this server.
pub struct ClosedEvent {
    pub board: Arc<PeriodBoard>,
    /// The best first.
    pub winners: Vec<RankedPlayer>,
}

/// The boards whose final standings the store has been asked for.
#[derive(Resource, Default)]
pub(super) struct AwaitingWinners(HashSet<String>);

/// Ends the current period now. What is left of it becomes a period of its own.
pub fn close_early(world: &mut World, board: &PeriodBoard) -> Outcome {
    check_prizes(world, &board.prizes)?;
    let calendar_id = board.calendar.id_at(world, board.period, clock::now(world));
    let key = board.closes_key(&calendar_id);
    // It is set and not added to, so that two servers that close it at once close it once.
    Network.set(world, &key, Network.count(world, &key) + 1);
    Ok(())
}

/// This also closes a period that ended while the server was down.
pub(super) fn close_ended_periods(world: &mut World) {
    if !saving::is_leader(world) || !clock::is_date_trusted(world) {
        return;
    }
    for board in registry::all(world) {
        if let Some(period_id) = ended_period(world, &board) {
            ask_for_winners(world, board, period_id);
        }
    }
}

/// The id of an open period that is over. If the file's `period` has been changed, one that began
/// under the old setting is never paid.
fn ended_period(world: &World, board: &PeriodBoard) -> Option<String> {
    let is_alone = saving::peers(world).is_empty();
    let grace = if is_alone { 0 } else { GRACE_MILLIS };
    let ago = |millis: i64| Timestamp(clock::now(world).0 - millis);
    let current = board.id_at(
        world,
        ago(grace.max(to_millis(board.close_delay))),
        ago(grace),
    );
    let mut open = board.open_periods(world).into_iter();
    let ended = open.find(|open| are_same_kind(open, &current) && *open < current.as_str());
    ended.map(str::to_owned)
}

/// A period whose prizes cannot all be paid stays open until they can.
fn ask_for_winners(world: &mut World, board: Arc<PeriodBoard>, period_id: String) {
    let Some(question) = winners_question(world, &board, &period_id) else {
        return;
    };
    let key = board.last_paid_key();
    if world.resource::<AwaitingWinners>().0.contains(&key)
        || check_prizes(world, &board.prizes).is_err()
    {
        return;
    }
    let asked = rankings::ask_store(world, question, move |world, answer| {
        on_answer(world, board, &period_id, answer);
    });
    if asked.is_ok() {
        world.resource_mut::<AwaitingWinners>().0.insert(key);
    }
}

fn check_prizes<'a>(world: &World, prizes: impl IntoIterator<Item = &'a Prize>) -> Outcome {
    prizes
        .into_iter()
        .try_for_each(|prize| prize.actions.check(world))
}

/// Asks for the gains in the first counter, down to the last position that is paid.
fn winners_question(world: &World, board: &PeriodBoard, period_id: &str) -> Option<Question> {
    let last_positions = board.prizes.iter().map(|prize| *prize.positions.end());
    Some(Question::Rows {
        board: board.ranking_of(world, period_id, board.counters.first()?)?,
        skip: 0,
        limit: last_positions.fold(board.least_winners, u32::max),
    })
}

/// If there has been a reload since the question, it is asked again in the next second.
fn on_answer(
    world: &mut World,
    board: Arc<PeriodBoard>,
    period_id: &str,
    answer: Result<Answer, String>,
) {
    world
        .resource_mut::<AwaitingWinners>()
        .0
        .remove(&board.last_paid_key());
    let is_unchanged = registry::all(world)
        .iter()
        .any(|current| Arc::ptr_eq(current, &board));
    if let Ok(Answer::Rows(mut winners)) = answer
        && is_unchanged
        && saving::is_leader(world)
    {
        winners.retain(|winner| winner.value > 0);
        close_period(world, board, period_id, winners);
    }
}

/// The mark, the prizes and the old rows go in one checkpoint, so a period is paid exactly once.
fn close_period(
    world: &mut World,
    board: Arc<PeriodBoard>,
    period_id: &str,
    winners: Vec<RankedPlayer>,
) {
    Network.remove(world, &board.open_key(period_id));
    if !is_paid(world, &board, period_id) {
        Network.set(world, &board.last_paid_key(), period_id);
        reward_winners(world, &board, &winners);
        emit(
            world,
            ClosedEvent {
                board: board.clone(),
                winners,
            },
        );
    }
    for name in board.stored_names(world) {
        saving::purge(world, &board.gain_key(period_id, &name));
    }
}

/// A server that was cut off may reopen the last period that was paid, or one before it.
fn is_paid(world: &World, board: &PeriodBoard, period_id: &str) -> bool {
    let last_paid = Network
        .text(world, &board.last_paid_key())
        .unwrap_or_default();
    let current = board.current_id(world);
    // A last payment in the future was made while the clock was wrong, and does not count.
    are_same_kind(last_paid, period_id) && (period_id..=current.as_str()).contains(&last_paid)
}

/// The prizes go through a command, because a command can reach a player who is offline.
fn reward_winners(world: &mut World, board: &PeriodBoard, winners: &[RankedPlayer]) {
    for (winner, position) in winners.iter().zip(1..) {
        if board
            .prizes
            .iter()
            .any(|prize| prize.positions.contains(&position))
        {
            let line = format!(
                "{} {} {} {position}",
                board.names.pay_command, winner.uuid, board.id
            );
            commands::run(world, Sender::Script(None), &line);
        }
    }
}

/// Gives a winner all of `prizes`, or none. What they pay counts towards no board.
pub fn pay(
    world: &mut World,
    player: Player,
    board: &PeriodBoard,
    prizes: &[&Prize],
    tokens: &Tokens,
) -> Outcome {
    check_prizes(world, prizes.iter().copied())?;
    for prize in prizes {
        let cause = Cause::new(
            format!("{} {}", board.names.reason, board.id),
            tokens.clone(),
        );
        changes::unearned(world, |world| prize.actions.run(world, player, cause));
    }
    Ok(())
}
