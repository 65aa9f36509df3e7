//! The figures, for people and as JSON.

use std::time::Duration;

use serde::Serialize;

use crate::arguments::Load;
use crate::folder::Counts;
use crate::trial::Measured;
use crate::version::Version;

#[derive(Serialize)]
pub(crate) struct Report {
    players: u32,
    client: Version,
    crowd: bool,
    /// Our mean tick over the bare server's.
    ratio: Option<f64>,
    #[serde(flatten)]
    real: Figures,
    bare: Option<Figures>,
    #[serde(flatten)]
    counts: Counts,
    menus: u64,
    chat_lines: u64,
    equipment_updates: u64,
    sidebar_updates: u64,
    teleports: u64,
    caught_in_mine: u64,
    left_in_rock: u64,
    confirm_p99_ms: f64,
    costs: String,
}

#[derive(Serialize)]
struct Figures {
    mean_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    joining_max_ms: f64,
    ticks_per_s: f64,
    /// Of one core.
    cpu_percent: f64,
    ready_ms: f64,
    rss_mib: f64,
    rss_mib_by_minute: Vec<f64>,
    bytes_per_s: u64,
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn millis(time: Duration) -> f64 {
    rounded(time.as_secs_f64() * 1000.0)
}

/// The time that `percent` of them do not exceed.
fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
    times.get(rank).copied().map_or(0.0, millis)
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len().max(1) as u32
}

impl From<&Measured> for Figures {
    fn from(measured: &Measured) -> Self {
        let seconds = measured.lasted.as_secs_f64();
        let rss: Vec<_> = measured.rss_mib.iter().copied().map(rounded).collect();
        Self {
            mean_ms: millis(mean(&measured.ticks)),
            p99_ms: percentile(&measured.ticks, 99),
            max_ms: percentile(&measured.ticks, 100),
            joining_max_ms: percentile(&measured.joining_ticks, 100),
            ticks_per_s: rounded(measured.ticks.len() as f64 / seconds / measured.servers as f64),
            cpu_percent: rounded(100.0 * measured.cpu_time.as_secs_f64() / seconds),
            ready_ms: millis(measured.ready),
            rss_mib: rss.last().copied().unwrap_or_default(),
            rss_mib_by_minute: rss,
            bytes_per_s: (measured.tally.bytes as f64 / seconds) as u64,
        }
    }
}

impl Report {
    pub(crate) fn new(load: Load, real: Measured, bare: Option<Measured>) -> Self {
        let ratio =
            |bare: &Measured| rounded(mean(&real.ticks).div_duration_f64(mean(&bare.ticks)));
        Self {
            players: load.players,
            client: load.client,
            crowd: load.crowd,
            ratio: bare.as_ref().map(ratio),
            real: Figures::from(&real),
            bare: bare.as_ref().map(Figures::from),
            counts: real.counts,
            chat_lines: real.tally.chat_lines,
            menus: real.tally.menus,
            equipment_updates: real.tally.equipment_updates,
            sidebar_updates: real.tally.sidebar_updates,
            teleports: real.tally.teleports,
            caught_in_mine: real.tally.caught_in_mine,
            left_in_rock: real.tally.left_in_rock,
            confirm_p99_ms: percentile(&real.tally.confirmations, 99),
            costs: real.costs,
        }
    }

    pub(crate) fn print(&self) {
        let rows: [(&str, fn(&Figures) -> f64); 9] = [
            ("mean tick, ms", |figures| figures.mean_ms),
            ("p99 tick, ms", |figures| figures.p99_ms),
            ("longest tick, ms", |figures| figures.max_ms),
            ("longest while joining, ms", |figures| {
                figures.joining_max_ms
            }),
            ("ticks a second", |figures| figures.ticks_per_s),
            ("process, % of a core", |figures| figures.cpu_percent),
            ("ready after, ms", |figures| figures.ready_ms),
            ("memory, MiB", |figures| figures.rss_mib),
            ("sent, MB a second", |figures| {
                figures.bytes_per_s as f64 / 1e6
            }),
        ];
        println!(
            "{:<28}{:>10}{:>10}",
            format!("{} players", self.players),
            "Rungstone",
            "bare"
        );
        for (name, figure) in rows {
            let bare = self
                .bare
                .as_ref()
                .map_or("-".to_owned(), |figures| format!("{:.2}", figure(figures)));
            println!("{name:<28}{:>10.2}{bare:>10}", figure(&self.real));
        }
        if let Some(ratio) = self.ratio {
            println!("ratio: {ratio}");
        }
        let Counts {
            harvests,
            crates,
            commits,
        } = self.counts;
        println!(
            "{harvests} harvests, {crates} crates, {} menus, {commits} commits",
            self.menus
        );
        println!(
            "from action to confirmation, p99: {} ms",
            self.confirm_p99_ms
        );
        if self.caught_in_mine > 0 {
            println!(
                "{} times a player was in the mine at a refill, and {} times left in rock",
                self.caught_in_mine, self.left_in_rock
            );
        }
        println!("ms a tick: {}", self.costs);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_nearest_rank() {
        let times: Vec<_> = (1..=200).rev().map(Duration::from_millis).collect();
        assert_eq!(
            [99, 100].map(|percent| percentile(&times, percent)),
            [198.0, 200.0]
        );
        assert_eq!(percentile(&[], 99), 0.0);
    }
}
