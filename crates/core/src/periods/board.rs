//! One ranking that starts afresh, and the names under which it is stored.

use std::time::Duration;

use bevy_ecs::world::World;

use super::prizes::Prize;
use crate::model::time::Timestamp;
use crate::runtime::calendar::{Calendar, Period};
use crate::runtime::clock;
use crate::saving::Board;
use crate::state::holder::{Holder, Network};
use crate::stats::counters::Counter;

/// Orders and filters the player variable of this name. `None` is an empty ranking.
pub type Ranking = Box<dyn Fn(&World, String) -> Option<Board> + Send + Sync>;

/// What a module calls its boards.
#[derive(Clone, Copy)]
pub struct BoardNames {
    /// Its stored variables start with this.
    pub module: &'static str,
    /// A prize's reason in the audit trail starts with this.
    pub reason: &'static str,
    /// It is run with a player, a board and a position, and calls [`super::pay`].
    pub pay_command: &'static str,
}

pub struct PeriodBoard {
    pub names: BoardNames,
    pub id: String,
    pub period: Period,
    pub calendar: Calendar,
    /// The gains in each are counted. The first decides the winners.
    pub counters: Vec<Counter>,
    pub ranking: Ranking,
    pub prizes: Vec<Prize>,
    /// How many winners are looked up, even if fewer are paid.
    pub least_winners: u32,
    /// How long after its end a period is paid.
    pub close_delay: Duration,
}

impl PeriodBoard {
    /// The ranking of the gains in `counter` in the current period.
    pub fn current(&self, world: &World, counter: &Counter) -> Option<Board> {
        self.ranking_of(world, &self.current_id(world), counter)
    }

    pub(super) fn ranking_of(
        &self,
        world: &World,
        period_id: &str,
        counter: &Counter,
    ) -> Option<Board> {
        let stored = counter.find(world)?.ranked_as()?;
        (self.ranking)(world, self.gain_key(period_id, &stored))
    }

    pub(super) fn current_id(&self, world: &World) -> String {
        let id = self.calendar.id_at(world, self.period, clock::now(world));
        let closes = Network.count(world, &self.closes_key(&id));
        with_closes(id, closes)
    }

    /// The id of the period that `time` is in, without a close that came after `closed_by`.
    pub(super) fn id_at(&self, world: &World, time: Timestamp, closed_by: Timestamp) -> String {
        let id = self.calendar.id_at(world, self.period, time);
        let key = self.closes_key(&id);
        let is_recent = Network
            .entry(world, &key)
            .is_some_and(|it| it.updated > closed_by);
        with_closes(id, Network.count(world, &key) - i64::from(is_recent))
    }

    /// The names that its counters are stored under, each once.
    pub(super) fn stored_names(&self, world: &World) -> Vec<String> {
        let counters = self.counters.iter();
        let mut names: Vec<_> = counters
            .filter_map(|it| it.find(world)?.ranked_as())
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// The ids of the periods that have yet to be paid. One is open from its first gain.
    pub(super) fn open_periods<'w>(&self, world: &'w World) -> Vec<&'w str> {
        Network.under(world, &self.open_key(""))
    }

    /// The player variable that holds how much the variable `stored` grew in one period.
    pub(super) fn gain_key(&self, period_id: &str, stored: &str) -> String {
        [self.names.module, &self.id, period_id, stored].join(".")
    }

    /// The network variable that marks a period as open.
    pub(super) fn open_key(&self, period_id: &str) -> String {
        [self.names.module, "open", &self.id, period_id].join(".")
    }

    /// The network variable that counts how often staff have closed a period early.
    pub(super) fn closes_key(&self, calendar_id: &str) -> String {
        [self.names.module, "closes", &self.id, calendar_id].join(".")
    }

    pub(super) fn last_paid_key(&self) -> String {
        [self.names.module, "paid", &self.id].join(".")
    }
}

/// What is left of a period after an early close has an id that sorts after it, and before the next.
fn with_closes(id: String, closes: i64) -> String {
    if closes > 0 {
        format!("{id}-{closes:06}")
    } else {
        id
    }
}

/// Whether two ids are both of days, both of weeks or both of months.
pub(super) fn are_same_kind(first_id: &str, second_id: &str) -> bool {
    first_id.get(..1) == second_id.get(..1)
}
