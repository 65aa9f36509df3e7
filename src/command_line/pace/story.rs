//! What became of the model player. Every time is time played.

use std::sync::Arc;
use std::time::Duration;

use indexmap::IndexMap;
use rungstone_core::goods::money::{Currency, Money};

#[derive(Default)]
pub(super) struct Story {
    pub(super) length: Duration,
    /// The default one, in whose smallest unit every amount here is.
    pub(super) currency: Option<Arc<Currency>>,
    pub(super) steps: Vec<Step>,
    /// What the player was still working towards at the end, and what they lacked for it.
    pub(super) unreached: Option<(String, Vec<String>)>,
    /// Each with what gave it.
    pub(super) keys: Vec<(Duration, String)>,
    pub(super) upgrades: Vec<(Duration, String)>,
    /// For each source, one sum for each currency.
    pub(super) income: IndexMap<String, Vec<Money>>,
    /// What each minute of play earned.
    pub(super) minutes: Vec<i64>,
    pub(super) places: Vec<PlaceRecord>,
}

/// A rank-up or a prestige.
pub(super) struct Step {
    pub(super) at: Duration,
    /// The time since the step before.
    pub(super) gap: Duration,
    pub(super) name: String,
    /// The reason of its payment in the audit trail.
    pub(super) reason: String,
    pub(super) price: Vec<Money>,
    /// From 1. A prestige ends its lap.
    pub(super) lap: usize,
    pub(super) is_prestige: bool,
    /// The ids of the places that it opened.
    pub(super) opened: Vec<String>,
    /// What earnings are multiplied by now, if that rose.
    pub(super) multiplier: Option<f64>,
}

pub(super) struct PlaceRecord {
    pub(super) id: String,
    /// `None` if it never opened.
    pub(super) opened_at: Option<Duration>,
    /// What a minute there paid when it opened.
    pub(super) first_income: f64,
    /// The place that was open before, and paid more even then.
    pub(super) beaten_by: Option<String>,
    pub(super) time_spent: Duration,
}

impl Story {
    /// Without its fraction, since it is an estimate.
    pub(super) fn show_money(&self, minor: f64) -> String {
        self.currency.as_ref().map_or("0".to_owned(), |currency| {
            show_rounded(&currency.of(minor as i64))
        })
    }

    /// Each source's share of the income in the default currency, the largest first.
    pub(super) fn shares(&self) -> Vec<(&String, f64)> {
        let total = self
            .minutes
            .iter()
            .map(|&it| it as f64)
            .sum::<f64>()
            .max(1.0);
        let share = |sums: &[Money]| {
            let own = sums
                .iter()
                .find(|sum| Some(&sum.currency) == self.currency.as_ref());
            own.map_or(0.0, |sum| sum.minor as f64 / total)
        };
        let mut shares: Vec<_> = self
            .income
            .iter()
            .map(|(source, sums)| (source, share(sums)))
            .collect();
        shares.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        shares
    }

    /// How long each finished lap took.
    pub(super) fn laps(&self) -> Vec<Duration> {
        let mut start = Duration::ZERO;
        let ends = self.steps.iter().filter(|step| step.is_prestige);
        ends.map(|end| end.at - std::mem::replace(&mut start, end.at))
            .collect()
    }
}

pub(super) fn show_rounded(money: &Money) -> String {
    let show = money.show();
    match show
        .rsplit_once('.')
        .filter(|_| money.currency.decimals > 0)
    {
        Some((whole, rest)) => format!(
            "{whole}{}",
            rest.trim_start_matches(|it: char| it.is_ascii_digit())
        ),
        None => show,
    }
}

/// Such as `1:05:30`.
pub(super) fn show_time(time: Duration) -> String {
    let seconds = time.as_secs();
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}
