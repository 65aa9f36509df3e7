//! Pays a panel's rewards when its period ends.

use std::collections::HashSet;
use std::sync::Arc;

use bevy_ecs::system::Resource;
use rungstone_core::commands::{self, Form, Sender, args};
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::saving::{self, Answer, Question, RankedPlayer};
use rungstone_core::state::changes;
use rungstone_core::state::holder::Network;
use rungstone_core::stats::rankings;

use super::boards::{self, gain_key};
use super::commands::PANEL;
use super::config::{Panel, Panels, PositionReward};
use super::gains::{open_key, open_periods, stored_names};
use super::period::are_same_kind;

const POSITION: Arg<i64> = Arg::new("position", |_, text| args::between(text, 1, 100));

/// On a network a period is paid this late, so that every server's last gains are in.
const GRACE_MILLIS: i64 = 10_000;

/// The ids of the panels whose final standings the store has been asked for.
#[derive(Resource, Default)]
pub(super) struct AwaitingWinners(HashSet<String>);

pub(super) fn commands() -> [Form; 1] {
    let reward = command("leaderboardadmin reward <player> <panel> <position>", pay);
    [reward.arg(PANEL).arg(POSITION).changes()]
}

/// This also closes a period that ended while the server was down.
pub(super) fn close_ended_periods(world: &mut World) {
    if !saving::is_leader(world) || !clock::is_date_trusted(world) {
        return;
    }
    let is_alone = saving::peers(world).is_empty();
    let grace = if is_alone { 0 } else { GRACE_MILLIS };
    let cutoff = Timestamp(clock::now(world).0 - grace);

    for panel in world.config::<Panels>().all.values() {
        if let Some(period_id) = ended_period(world, panel, cutoff) {
            ask_for_winners(world, panel, period_id);
        }
    }
}

/// The id of an open period that was over by `cutoff`. If the file's `period` has been changed,
/// one that began under the old setting is never paid.
fn ended_period(world: &World, panel: &Panel, cutoff: Timestamp) -> Option<String> {
    let current = panel.period?.id_at(world, cutoff);
    open_periods(world, panel)
        .into_iter()
        .find(|open| are_same_kind(open, &current) && *open < current.as_str())
        .map(str::to_owned)
}

/// A period whose rewards cannot all be paid stays open until they can.
fn ask_for_winners(world: &mut World, panel: &Arc<Panel>, period_id: String) {
    let Some(question) = winners_question(world, panel, &period_id) else {
        return;
    };
    let is_asked = world.resource::<AwaitingWinners>().0.contains(&panel.id);
    let can_pay = |reward: &PositionReward| reward.actions.check(world).is_ok();
    if is_asked || !panel.rewards.iter().all(can_pay) {
        return;
    }

    let asked_about = panel.clone();
    let asked = rankings::ask_store(world, question, move |world, answer| {
        on_answer(world, &asked_about, &period_id, answer);
    });
    if asked.is_ok() {
        let mut awaiting = world.resource_mut::<AwaitingWinners>();
        awaiting.0.insert(panel.id.clone());
    }
}

/// Asks for the gains in the panel's first variable, down to the last position that is rewarded.
fn winners_question(world: &World, panel: &Panel, period_id: &str) -> Option<Question> {
    let stored = boards::variable(world, panel, 0)?.ranked_as()?;
    let board = boards::board_of(world, panel, gain_key(panel, period_id, &stored))?;
    let last_positions = panel.rewards.iter().map(|reward| *reward.positions.end());
    Some(Question::Rows {
        board,
        skip: 0,
        limit: last_positions.max().unwrap_or(0),
    })
}

/// If there has been a reload since the question, it is asked again in the next second.
fn on_answer(
    world: &mut World,
    panel: &Arc<Panel>,
    period_id: &str,
    answer: Result<Answer, String>,
) {
    world.resource_mut::<AwaitingWinners>().0.remove(&panel.id);
    let panels = world.config::<Panels>();
    let is_unchanged = panels
        .all
        .get(&panel.id)
        .is_some_and(|current| Arc::ptr_eq(current, panel));
    if let Ok(Answer::Rows(winners)) = answer
        && is_unchanged
        && saving::is_leader(world)
    {
        close_period(world, panel, period_id, &winners);
    }
}

/// The mark, the rewards and the old rows go in one checkpoint, so a period is paid exactly once.
fn close_period(world: &mut World, panel: &Panel, period_id: &str, winners: &[RankedPlayer]) {
    Network.remove(world, &open_key(panel, period_id));
    if !is_paid(world, panel, period_id) {
        Network.set(world, &last_paid_key(panel), period_id);
        reward_winners(world, panel, winners);
    }
    for name in stored_names(world, panel) {
        saving::purge(world, &gain_key(panel, period_id, &name));
    }
}

/// A server that was cut off may reopen the last period that was paid, or one before it.
fn is_paid(world: &World, panel: &Panel, period_id: &str) -> bool {
    let last_paid = Network
        .text(world, &last_paid_key(panel))
        .unwrap_or_default();
    let current = panel
        .period
        .map(|period| period.current_id(world))
        .unwrap_or_default();
    // A last payment in the future was made while the clock was wrong, and does not count.
    are_same_kind(last_paid, period_id) && (period_id..=current.as_str()).contains(&last_paid)
}

fn last_paid_key(panel: &Panel) -> String {
    format!("leaderboards.paid.{}", panel.id)
}

/// The rewards go through a command, because a command can reach a player who is offline.
fn reward_winners(world: &mut World, panel: &Panel, winners: &[RankedPlayer]) {
    for (winner, position) in winners.iter().zip(1..) {
        if winner.value > 0 {
            let line = format!(
                "leaderboardadmin reward {} {} {position}",
                winner.uuid, panel.id
            );
            commands::run(world, Sender::Script(None), &line);
        }
    }
}

fn pay(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let panel = call.get(&PANEL)?;
    let position = call.get(&POSITION)? as u32;
    let rewards: Vec<_> = panel
        .rewards
        .iter()
        .filter(|reward| reward.positions.contains(&position))
        .collect();
    for reward in &rewards {
        reward.actions.check(world)?;
    }

    let tokens = Tokens::new()
        .with("position", position)
        .with("panel", &panel.title);
    for reward in &rewards {
        let cause = Cause::new(format!("leaderboard {}", panel.id), tokens.clone());
        changes::unearned(world, |world| reward.actions.run(world, player, cause));
    }
    let reply = notice("leaderboards.admin.rewarded").with("count", rewards.len());
    call.reply(world, reply);
    Ok(())
}
