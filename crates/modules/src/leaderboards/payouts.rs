//! Panels that rank what was gained in a day, a week or a month, and pay when it ends.

use std::collections::HashSet;
use std::sync::Arc;

use bevy_ecs::system::Resource;
use rungstone_core::clock::{self, Clock, Timestamp};
use rungstone_core::commands::{self, Sender, args};
use rungstone_core::events::{ReloadEvent, SecondEvent, StartEvent, WipeEvent};
use rungstone_core::player::{self, ChangeEvent, Network};
use rungstone_core::prelude::*;
use rungstone_core::rankings;
use rungstone_core::saving::{self, Answer, Question, Ranked};

use super::commands::PANEL;
use super::config::{Panel, Panels};

const POSITION: Arg<i64> = Arg::new("position", |_, text| args::between(text, 1, 100));

/// Under this are a panel's id, a dot and a period, as in the name of a gain.
const OPEN: &str = "leaderboards.open.";

/// On a network a period is paid this late, so that every server's last gains are in.
const GRACE_MILLIS: i64 = 10_000;

pub(super) struct PeriodsPlugin;

impl Plugin for PeriodsPlugin {
    fn build(&self, app: &mut App) {
        let pay = command("leaderboardadmin reward <player> <panel> <position>", pay);
        app.init_resource::<Closing>()
            .add_commands([pay.arg(PANEL).arg(POSITION).changes()])
            .on(|world, _: &StartEvent| watch(world))
            .on(|world, _: &ReloadEvent| watch(world))
            .on(|world, _: &SecondEvent| turn(world))
            .on(count_gain)
            .on(forget_gains);
    }
}

/// How a date in it is written, which is the same for the whole period and differs in the next.
#[derive(Clone, Copy)]
pub(super) struct Period(&'static str);

impl Period {
    /// An ISO week begins on Monday.
    pub(super) const ALL: [(&str, Self); 3] = [
        ("daily", Self("d%Y%m%d")),
        ("weekly", Self("w%G%V")),
        ("monthly", Self("m%Y%m")),
    ];

    pub(super) fn current(self, world: &World) -> String {
        self.at(world, clock::now(world))
    }

    fn at(self, world: &World, time: Timestamp) -> String {
        world
            .resource::<Clock>()
            .date(time)
            .strftime(self.0)
            .to_string()
    }
}

/// The panels whose final standings the store has been asked for.
#[derive(Resource, Default)]
struct Closing(HashSet<String>);

/// Under this, each period of a panel that has yet to be paid for.
fn open_periods(panel: &Panel) -> String {
    format!("{OPEN}{}.", panel.id)
}

/// The last period that was paid. A server that was cut off may reopen it, or one before it.
fn last_paid(panel: &Panel) -> String {
    format!("leaderboards.paid.{}", panel.id)
}

fn stored_names(world: &World, panel: &Panel) -> Vec<String> {
    let mut names: Vec<_> = (0..panel.variables.len())
        .filter_map(|it| panel.variable(world, it)?.ranked_as())
        .collect();
    names.sort();
    names.dedup();
    names
}

fn watch(world: &mut World) {
    let panels = world.config::<Panels>();
    let periodic = panels.all.values().filter(|panel| panel.period.is_some());
    player::watch(
        world,
        "leaderboards",
        periodic
            .flat_map(|it| stored_names(world, it))
            .collect::<Vec<_>>(),
    );
}

/// A loss counts against a gain, so that buying and selling again earns nothing.
fn count_gain(world: &mut World, change: &ChangeEvent) {
    let Some(player) = change.player else { return };
    for panel in world.config::<Panels>().all.values() {
        let Some(period) = panel.period else { continue };
        if !stored_names(world, panel).contains(&change.name) {
            continue;
        }
        if change.after.is_none() {
            for key in unpaid_gain_keys(world, panel, &change.name) {
                player.remove(world, &key);
            }
        } else if change.gain() != 0 {
            let period = period.current(world);
            player.add(world, &panel.gain_key(&period, &change.name), change.gain());
            Network.start(world, &format!("{}{period}", open_periods(panel)), 1);
        }
    }
}

fn unpaid_gain_keys(world: &World, panel: &Panel, stored: &str) -> Vec<String> {
    let periods = Network.under(world, &open_periods(panel)).into_iter();
    periods
        .map(|period| panel.gain_key(period, stored))
        .collect()
}

/// Gains go with the variable that they were made in, even while their panel is not in the file.
fn forget_gains(world: &mut World, wipe: &WipeEvent) {
    if wipe.prefix.starts_with("leaderboards.") {
        return;
    }
    let open = Network.under(world, OPEN).into_iter();
    let gains: Vec<_> = open
        .map(|period| format!("leaderboards.{period}.{}", wipe.prefix))
        .collect();
    for gain in gains {
        if wipe.is_exact {
            saving::purge(world, &gain);
        } else {
            saving::wipe(world, &gain);
        }
    }
}

/// Also closes a period that ended while the server was down. One whose rewards cannot all be paid
/// stays open until they can.
fn turn(world: &mut World) {
    if !saving::is_steward(world) || !clock::is_sure(world) {
        return;
    }
    let grace = if saving::peers(world).is_empty() {
        0
    } else {
        GRACE_MILLIS
    };
    let settled = Timestamp(clock::now(world).0 - grace);
    for panel in world.config::<Panels>().all.values() {
        let Some(current) = panel.period.map(|period| period.at(world, settled)) else {
            continue;
        };
        // After `period` is changed in the file, what was begun under the old one is not paid.
        let has_ended = |open: &&str| open.get(..1) == current.get(..1) && *open < current.as_str();
        let Some(ended) = Network
            .under(world, &open_periods(panel))
            .into_iter()
            .find(has_ended)
        else {
            continue;
        };
        let stored = panel.variable(world, 0).and_then(|first| first.ranked_as());
        let Some(board) = stored.and_then(|it| panel.board_of(world, panel.gain_key(ended, &it)))
        else {
            continue;
        };
        if world.resource::<Closing>().0.contains(&panel.id)
            || panel.rewards.iter().any(|(_, it)| it.check(world).is_err())
        {
            continue;
        }
        let limit = panel
            .rewards
            .iter()
            .map(|(positions, _)| *positions.end())
            .max()
            .unwrap_or(0);
        let (closed, ended) = (panel.clone(), ended.to_owned());
        let asked = rankings::ask_store(
            world,
            Question::Rows {
                board,
                skip: 0,
                limit,
            },
            move |world, answer| {
                world.resource_mut::<Closing>().0.remove(&closed.id);
                let is_unchanged = world
                    .config::<Panels>()
                    .all
                    .get(&closed.id)
                    .is_some_and(|it| Arc::ptr_eq(it, &closed));
                if let (Ok(Answer::Rows(winners)), true) =
                    (answer, is_unchanged && saving::is_steward(world))
                {
                    close(world, &closed, &ended, &winners);
                }
            },
        );
        if asked.is_ok() {
            world.resource_mut::<Closing>().0.insert(panel.id.clone());
        }
    }
}

/// The mark, the rewards and the old rows go in one checkpoint, so a period is paid exactly once.
fn close(world: &mut World, panel: &Panel, period: &str, winners: &[Ranked]) {
    Network.remove(world, &format!("{}{period}", open_periods(panel)));
    let paid = Network.text(world, &last_paid(panel)).unwrap_or_default();
    // A period that has yet to come was paid while the clock was wrong.
    let current = panel.period.map(|it| it.current(world)).unwrap_or_default();
    let is_paid = paid.get(..1) == period.get(..1) && (period..=current.as_str()).contains(&paid);
    if !is_paid {
        Network.set(world, &last_paid(panel), period);
    }
    let winners = if is_paid { &[] } else { winners };
    for (winner, position) in winners
        .iter()
        .zip(1..)
        .filter(|(winner, _)| winner.value > 0)
    {
        let line = format!(
            "leaderboardadmin reward {} {} {position}",
            winner.uuid, panel.id
        );
        commands::run(world, Sender::Script(None), &line);
    }
    stored_names(world, panel)
        .iter()
        .for_each(|name| saving::purge(world, &panel.gain_key(period, name)));
}

fn pay(world: &mut World, call: &Call) -> Outcome {
    let (player, panel, position) = (
        call.player()?,
        call.get(&PANEL)?,
        call.get(&POSITION)? as u32,
    );
    let tokens = Tokens::new()
        .with("position", position)
        .with("panel", &panel.title);
    let rewards: Vec<_> = panel
        .rewards
        .iter()
        .filter(|(positions, _)| positions.contains(&position))
        .collect();
    rewards
        .iter()
        .try_for_each(|(_, reward)| reward.check(world))?;
    for (_, reward) in &rewards {
        let cause = Cause::new(format!("leaderboard {}", panel.id), tokens.clone());
        player::unearned(world, |world| reward.run(world, player, cause));
    }
    call.reply(
        world,
        notice("leaderboards.admin.rewarded").with("count", rewards.len()),
    );
    Ok(())
}
