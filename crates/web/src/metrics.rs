//! `/metrics`, in Prometheus' text format.

use std::time::Duration;

use prometheus::{
    Gauge, GaugeVec, Histogram, HistogramOpts, IntCounter, Opts, Registry, TextEncoder,
};
use rungstone_core::admin::overview::Overview;
use rungstone_core::model::time::Timestamp;

/// In seconds. A tick has 0.05.
const TICK_BUCKETS: [f64; 9] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0];

/// The lengths of all ticks. Adding one takes no lock.
pub(crate) struct Ticks(Histogram);

impl Ticks {
    pub(crate) fn new() -> prometheus::Result<Self> {
        let options = HistogramOpts::new("rungstone_tick_seconds", "How long each tick took.");
        Histogram::with_opts(options.buckets(TICK_BUCKETS.into())).map(Self)
    }

    pub(crate) fn add(&self, took: Duration) {
        self.0.observe(took.as_secs_f64());
    }
}

pub(crate) fn text(
    overview: &Overview,
    ticks: &Ticks,
    last_backup: Option<Timestamp>,
) -> prometheus::Result<String> {
    let registry = Registry::new();
    registry.register(Box::new(ticks.0.clone()))?;
    let gauge = |name: &str, help: &str, value: f64| {
        let gauge = Gauge::new(format!("rungstone_{name}"), help)?;
        gauge.set(value);
        registry.register(Box::new(gauge))
    };
    let store = &overview.store;
    gauge(
        "players_online",
        "The players on this server.",
        overview.online.len() as f64,
    )?;
    gauge(
        "store_stalled",
        "1 while nothing can be saved.",
        store.is_stalled.into(),
    )?;
    gauge(
        "last_checkpoint_seconds",
        "How long the last checkpoint took to be confirmed.",
        store.last_commit_took.as_secs_f64(),
    )?;
    gauge(
        "file_warnings",
        "The warnings about the files in use.",
        overview.catalogue.warnings.len() as f64,
    )?;
    if let Some(time) = last_backup {
        gauge(
            "last_backup_timestamp_seconds",
            "When the newest backup in this server's folder was made.",
            time.0 as f64 / 1000.0,
        )?;
    }

    let commits = IntCounter::new("rungstone_checkpoints_total", "Checkpoints committed.")?;
    commits.inc_by(store.commits);
    registry.register(Box::new(commits))?;

    let options = Opts::new(
        "rungstone_tick_part_seconds",
        "Each part of the mean tick, over the last ten seconds.",
    );
    let parts = GaugeVec::new(options, &["part"])?;
    for (part, cost) in &overview.costs {
        parts.with_label_values(&[part]).set(cost.as_secs_f64());
    }
    registry.register(Box::new(parts))?;
    TextEncoder::new().encode_to_string(&registry.gather())
}
