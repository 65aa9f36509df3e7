//! A mission that a player has been handed. It is stored as the text variable
//! `missions.held.<pool>.<number of the day or week>.<id>`, holding
//! `<stage> <target> <what the counter read at first> <counter>`.

use rungstone_core::prelude::*;
use rungstone_core::runtime::calendar::Period;
use rungstone_core::stats::counters::Counter;

use super::config::{Mission, POOLS};

const PREFIX: &str = "missions.held.";
const STAGES: [(&str, Stage); 3] = [
    ("open", Stage::Open),
    ("done", Stage::Done),
    ("paid", Stage::Paid),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Open,
    /// It stays done even if its counter falls again.
    Done,
    Paid,
}

#[derive(Debug, PartialEq)]
pub(super) struct Held {
    pub(super) id: String,
    pub(super) pool: Period,
    pub(super) number: i64,
    pub(super) stage: Stage,
    pub(super) target: i64,
    baseline: i64,
    /// It is kept here, so that a change to the file cannot finish a mission.
    counter: Counter,
}

/// The daily ones first.
pub(super) fn all(world: &World, player: Player) -> Vec<Held> {
    let read = |rest: &str| Held::decode(rest, player.text(world, &[PREFIX, rest].concat())?);
    player
        .under(world, PREFIX)
        .into_iter()
        .filter_map(read)
        .collect()
}

fn value_of(world: &World, player: Player, counter: &Counter) -> Option<i64> {
    Some(counter.find(world)?.value(world, Some(player)).unwrap_or(0))
}

impl Held {
    /// `None` while the mission's counter does not exist, since there is then no value to start from.
    pub(super) fn new(
        world: &World,
        player: Player,
        mission: &Mission,
        number: i64,
        target: i64,
    ) -> Option<Self> {
        Some(Self {
            id: mission.id.clone(),
            pool: mission.pool,
            number,
            stage: Stage::Open,
            target,
            baseline: value_of(world, player, &mission.stat)?,
            counter: mission.stat.clone(),
        })
    }

    /// From 0 to the target.
    pub(super) fn progress(&self, world: &World, player: Player) -> i64 {
        if self.stage != Stage::Open {
            return self.target;
        }
        let value = value_of(world, player, &self.counter).unwrap_or(self.baseline);
        value.saturating_sub(self.baseline).min(self.target).max(0)
    }

    pub(super) fn is_finished(&self, world: &World, player: Player) -> bool {
        self.progress(world, player) == self.target
    }

    pub(super) fn is_claimable(&self, world: &World, player: Player) -> bool {
        self.stage != Stage::Paid && self.is_finished(world, player)
    }

    /// An amount of its counter, such as a sum of money or a time.
    pub(super) fn show(&self, world: &World, amount: i64) -> String {
        let counter = self.counter.find(world);
        counter.map_or(amount.to_string(), |counter| counter.show(world, amount))
    }

    pub(super) fn save(&self, world: &mut World, player: Player) {
        let (stage, _) = STAGES[self.stage as usize];
        let text = format!(
            "{stage} {} {} {}",
            self.target, self.baseline, self.counter.0
        );
        player.set(world, &self.variable(), text);
    }

    pub(super) fn delete(&self, world: &mut World, player: Player) {
        player.remove(world, &self.variable());
    }

    fn variable(&self) -> String {
        format!("{PREFIX}{}.{}.{}", self.pool.name(), self.number, self.id)
    }

    fn decode(name: &str, text: &str) -> Option<Self> {
        let mut parts = name.splitn(3, '.');
        let mut words = text.split(' ');
        let pool = parts.next()?;
        let stage = words.next()?;
        Some(Self {
            pool: POOLS.into_iter().find(|(name, _)| *name == pool)?.1,
            number: parts.next()?.parse().ok()?,
            id: parts.next()?.to_owned(),
            stage: STAGES.into_iter().find(|(name, _)| *name == stage)?.1,
            target: words.next()?.parse().ok()?,
            baseline: words.next()?.parse().ok()?,
            counter: Counter(words.next()?.to_owned()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_stays_readable() {
        let held = Held::decode("weekly.2976.dig", "done 300 41 mines.blocks").unwrap();
        let expected = Held {
            id: "dig".to_owned(),
            pool: Period::Weekly,
            number: 2976,
            stage: Stage::Done,
            target: 300,
            baseline: 41,
            counter: Counter("mines.blocks".to_owned()),
        };
        assert_eq!(held, expected);
        assert_eq!(held.variable(), "missions.held.weekly.2976.dig");
    }
}
